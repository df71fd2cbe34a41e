import { setTimeout as sleep } from 'node:timers/promises';
import { startFacedown } from '../facedown.js';
import { openEmptyLesson } from '../lesson.js';
import { milliseconds, repeated } from '../statistics.js';

const STUDENTS = 1000;
const SECONDS = 30;
const TABLE = `{ number goal seats { name isTeacher points atStake player { id isBot botStyle } }
  game { id version status turn { id } winner { id } } }`;
const BROADCAST = `subscription ($id: ID!) {
  broadcast(lessonId: $id) { tableCount featured ${TABLE} lanes ${TABLE} results ${TABLE} } }`;
const PODIUM = `subscription ($id: ID!) {
  broadcast(lessonId: $id) { podium { mostWins { sharedBy } bestJudgement { sharedBy } } } }`;

/** What a projector is sent while simulated students play, and how long its podium then takes. */
async function once(format) {
  const server = await startFacedown();
  try {
    const { id, startRound } = await openEmptyLesson(server);
    await server.admin.ask(`mutation { lessonRehearse(lessonId: "${id}", count: ${STUDENTS}) { id } }`);
    const round = await startRound(format, 50);
    const frames = [];
    const stop = server.admin.subscribe(BROADCAST, { id }, (frame) => frames.push(frame), console.error);
    await sleep(SECONDS * 1000);
    stop();
    return {
      'frames/s': frames.length / SECONDS,
      'largest frame, KB': Math.max(...frames.map((frame) => JSON.stringify(frame).length)) / 1000,
      'games featured': new Set(frames.map(({ featured }) => featured?.game.id)).size,
      'podium, ms': await milliseconds(async () => {
        await server.admin.ask(`mutation { roundEnd(roundId: "${round.id}") { id } }`);
        await server.admin.ask(PODIUM, { id });
      }),
    };
  } finally {
    await server.remove();
  }
}

export const projector = async ({ runs }) => ({
  'Greed at 250 tables': await repeated(runs, () => once('GREED_TABLES')),
  'Twenty-one at 500': await repeated(runs, () => once('TWENTY_ONE_IN_PAIRS')),
});
