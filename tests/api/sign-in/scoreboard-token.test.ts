import { getNamedType, isObjectType } from 'graphql';
import { expect, onTestFinished, test } from 'vitest';
import { newLesson } from '../../support/actors/lessons.ts';
import { ME, MOVE, reasonOf, REVOKE } from '../../support/actors/roster.ts';
import { eventStream } from '../../support/clients/event-stream.ts';
import { documentFor, OPERATIONS } from '../../support/clients/operations.ts';
import { plainArguments } from '../../support/clients/plain-arguments.ts';
import { bearer, post } from '../../support/clients/http.ts';
import { TRANSPORTS } from '../../support/clients/transports.ts';
import { startTestServer, useServer } from '../../support/server.ts';

const server = useServer();
const CREATE = `mutation ($id: ID!, $withNames: Boolean) {
  scoreboardTokenCreate(lessonId: $id, withNames: $withNames) { token apiToken { id } } }`;
const BOARD = '{ scoreboard { title closed round lines { rank name played wins } } }';

async function boardOf({ id, teacher }, withNames = null, at = server) {
  const { token, apiToken } = await teacher.get(CREATE, { id, withNames });
  return Object.assign(at.client(token), { id: apiToken.id });
}

test('it follows the leaderboard, with or without names', async () => {
  const lesson = await newLesson(server);
  const guests = await lesson.guests(2);
  const [named, nameless] = [await boardOf(lesson), await boardOf(lesson, false)];
  const stream = named.subscribe(`subscription ${BOARD}`);
  expect(await stream.until()).toEqual({ title: 'Chance', closed: false, round: 0, lines: [] });
  await lesson.start('TWENTY_ONE_IN_PAIRS');
  await lesson.playOut(guests);
  const { monitor } = await lesson.read(
    'monitor { leaderboard(wholeLesson: true) { rank name played wins } }',
  );
  expect(monitor.leaderboard).toHaveLength(2);
  await expect.poll(() => stream.latest().lines).toEqual(monitor.leaderboard);
  expect((await nameless.get(BOARD)).lines).toEqual(
    monitor.leaderboard.map((line) => ({ ...line, name: null })),
  );
});

test.for(Object.keys(TRANSPORTS))(
  'over %s, every other operation in the schema is refused',
  async (transport) => {
    const lesson = await newLesson(server);
    const board = await boardOf(lesson);
    const allowed = [];
    for (const [name, { kind, field }] of Object.entries(OPERATIONS)) {
      if (kind === 'subscription' && transport === 'HTTP') continue;
      const args = plainArguments(field.args, () => lesson.id);
      const { errors } = await TRANSPORTS[transport](server, board, documentFor(name), args);
      if (errors?.[0].extensions.reason !== 'SCOREBOARD_TOKEN') allowed.push([field.name, errors]);
    }
    expect(allowed).toEqual(
      Array.from({ length: transport === 'HTTP' ? 1 : 2 }, () => ['scoreboard', undefined]),
    );
  },
);

test('these fields are all that can be reached from it', () => {
  const leaves = (type) =>
    Object.values(type.getFields()).flatMap(({ name, type: of }) =>
      isObjectType(getNamedType(of)) ? leaves(getNamedType(of)) : name,
    );
  const reached = leaves(getNamedType(OPERATIONS['Query.scoreboard'].field.type));
  expect(reached.toSorted()).toEqual(['closed', 'name', 'played', 'rank', 'round', 'title', 'wins']);
});

test('it ends at once when it is revoked, or its maker stops teaching', async () => {
  const lesson = await newLesson(server);
  const [revoked, other] = [await boardOf(lesson), await boardOf(lesson)];
  const events = await eventStream(server, revoked, `subscription ${BOARD}`);
  const [first, second] = [revoked, other].map((board) => board.subscribe(`subscription ${BOARD}`));
  await Promise.all([events.next(), first.until(), second.until()]);

  await lesson.teacher.get(REVOKE, revoked);
  expect(await events.next()).toBeNull();
  await expect.poll(() => revoked.closeCodes).toEqual([4403]);
  expect(await revoked.refusal(BOARD)).toBe('UNAUTHENTICATED');
  expect(second.ended).toBe(false);

  await server.admin.get(MOVE, { ids: [lesson.teacher.id], from: 'teachers' });
  await expect.poll(() => second.ended).toBe(true);
  expect(await other.get(BOARD)).toBeNull();
});

test("its readers have a visitor's limits, and use up nothing of its teacher's", async () => {
  const limited = await startTestServer({ env: { FACEDOWN_RATE_LIMITS: 'on' } });
  onTestFinished(() => limited.stop());
  const lesson = await newLesson(limited);
  const board = await boardOf(lesson, true, limited);
  const large = { query: BOARD, variables: { padding: 'x'.repeat(300_000) } };
  expect((await post(limited, large, bearer(board))).status).toBe(413);

  const readers = Array.from({ length: 101 }, () => limited.client(board.token));
  await Promise.all(readers.map((reader) => reader.sendOverSocket(BOARD)));
  expect((await lesson.teacher.sendOverSocket(ME)).data.me.id).toBe(lesson.teacher.id);

  const aliases = Array.from({ length: 90 }, (_, n) => `a${n}: lines(first: 1000) { rank name played wins }`);
  const heavy = `{ scoreboard { ${aliases.join(' ')} } }`;
  await expect.poll(() => reasonOf(board, heavy), { interval: 0 }).toBe('TOO_FAST');
  expect(await lesson.teacher.refusal(heavy)).toBe('FORBIDDEN');
});
