import { expect, onTestFinished, test, vi } from 'vitest';
import { BOT_PAUSE_MS } from '../../api/bots/bots.ts';
import { startFacedown } from '../../api/facedown.ts';
import { unavailableRefusal } from '../../api/platform/database/errors.ts';
import { createLog } from '../../api/platform/log.ts';
import { GRADING_DELAY_MS } from '../../api/review/grader.ts';
import { doTasks, newLesson } from '../support/actors/lessons.ts';
import { PRACTISE } from '../support/actors/practice.ts';
import { STAND, stepsOf } from '../support/actors/twenty-one.ts';
import { apiClient } from '../support/clients/client.ts';
import { useServer } from '../support/server.ts';

// One connection fails while the one that listens stays up, so nothing else tells a process that it is behind.
const server = useServer();

/** The next commit of a move is stored, and its answer lost. */
function loseNextAnswer() {
  const { database } = server.services();
  const { query } = database;
  const spy = vi.spyOn(database, 'query').mockImplementation(async (...statement) => {
    const rows = await query(...statement);
    if (!statement[2]?.includes('appended')) return rows;
    spy.mockRestore();
    throw unavailableRefusal(null);
  });
}

test('a move whose answer the database lost still wakes the bot, and such an end is still graded', async () => {
  const student = await server.person('STUDENT');
  const { id } = await student.get(PRACTISE, { input: { kind: 'TwentyOne', bots: ['CAUTIOUS'] } });
  await server.clock.advance(GRADING_DELAY_MS);
  loseNextAnswer();
  expect(await student.refusal(STAND, { id })).toBe('UNAVAILABLE');
  await server.clock.advance(BOT_PAUSE_MS);
  expect(await stepsOf(student, id)).toEqual(['START by PERSON', 'STAND by PERSON', 'TAKE_CARD by BOT']);

  const other = await student.get(PRACTISE, { input: { kind: 'TwentyOne', bots: ['CAUTIOUS'] } });
  await server.clock.advance(10 * BOT_PAUSE_MS);
  loseNextAnswer();
  expect(await student.refusal(`mutation { gameLeave(gameId: "${other.id}") { id } }`)).toBe('UNAVAILABLE');
  await server.clock.advance(GRADING_DELAY_MS);
  const { game } = server.services().database.prisma;
  expect(await game.findUnique({ where: { id: other.id } })).toMatchObject({ graded: true });
});

test('a monitor counts a game that began and ended while its process could not read', async () => {
  const { clock } = server;
  const far = await startFacedown(
    { ...server.services().config, port: 0 },
    { log: createLog('silent'), clock },
  );
  onTestFinished(() => far.stop());
  const lesson = await newLesson(server);
  const guests = await lesson.guests(2);
  await lesson.start('TWENTY_ONE_IN_PAIRS', { gamesEach: 3 });
  const there = apiClient(() => `http://127.0.0.1:${far.port}`, lesson.teacher.token);
  onTestFinished(() => there.disconnect());
  const screen = there.subscribe(
    `subscription { lesson(id: "${lesson.id}") { latestRound { gamesEnded } } }`,
  );
  await screen.until(({ latestRound }) => latestRound.gamesEnded === 0);

  const reads = ['load', 'catchUp'].map((read) =>
    vi.spyOn(far.services.play.reader, read).mockRejectedValue(unavailableRefusal(null)),
  );
  while ((await lesson.round()).gamesEnded < 2) for (const guest of guests) await doTasks(guest);
  await far.services.database.bus.caughtUp();
  for (const read of reads) read.mockRestore();
  await clock.advance(0);
  await screen.until(({ latestRound }) => latestRound.gamesEnded === 2);
});
