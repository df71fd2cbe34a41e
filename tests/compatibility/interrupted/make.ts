import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../../api/platform/host/paths.ts';
import { JOIN, OPEN, START_ROUND } from '../../support/actors/lessons.ts';
import { STAND, TAKE } from '../../support/actors/twenty-one.ts';
import { startProcess } from '../../support/machine/process.ts';
import { backUp } from '../backups.ts';
import { packDatabase } from '../fixtures.ts';

export const INTERRUPTED_FIXTURES = join(packageRoot, 'tests', 'compatibility', 'interrupted', 'fixtures');

/** Stored beside its answers, so that a later release is asked just what this one was. */
const QUESTION = `query ($id: ID!) { game(id: $id) { id version status actions turn { name }
  ... on TwentyOneGame { seats { cards cardCount standing } } } }`;

/**
 * Kills the server in the middle of a timed round against the teacher's bot, and keeps its data directory and a backup.
 * Ann has not moved, and the bot is about to answer Bo and Cy. `options.command` names an older release's.
 */
export async function makeInterruptedLesson(directory: string, dataDir: string, options = {}): Promise<void> {
  mkdirSync(directory, { recursive: true });
  const database = { dataDir, databaseUrl: null };
  const server = await startProcess(database, {}, options);
  try {
    const teacher = await server.admin();
    const lesson = await teacher.get(OPEN, { input: { title: 'Interrupted', allowGuests: true } });
    const guests = [];
    for (const name of ['Ann', 'Bo', 'Cy'])
      guests.push(await server.as({}).get(JOIN, { code: lesson.code, name }));
    const round = { format: 'TWENTY_ONE_AGAINST_TEACHER', teacherBot: true, gamesEach: 2, turnSeconds: 60 };
    const { games } = await teacher.get(START_ROUND, { input: { lessonId: lesson.id, ...round } });

    const phones = [];
    for (const [index, { token, user }] of guests.entries()) {
      const { id } = games.nodes.find(({ players }) => players.some((player) => player.id === user.id));
      const [guest, move] = [server.as({ token }), [null, TAKE, STAND][index]];
      if (move) await guest.get(move, { id });
      phones.push({ token, game: await guest.get(QUESTION, { id }) });
    }
    const expected = {
      question: QUESTION,
      lesson,
      teacherToken: teacher.token,
      phones,
      killedAt: Date.now(),
    };
    writeFileSync(join(directory, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);
  } finally {
    await server.stop('SIGKILL');
  }
  packDatabase(dataDir, directory);
  await backUp(join(directory, 'lesson.backup'), database, options);
}
