import { getIntrospectionQuery } from 'graphql';
import { beforeAll, describe, expect, test } from 'vitest';
import { MAX_PARTICIPANTS } from '../../api/lessons/joining/enrol.ts';
import { SIMULATED_COUNT } from '../../api/lessons/rehearsing/simulated-students.ts';
import { MAX_ROUNDS } from '../../api/lessons/rounds/rounds.ts';
import { COST_UNIT, QUOTAS, RATES, REQUEST_LIMITS } from '../../api/platform/limits/limits.ts';
import { bearer, post } from '../support/clients/http.ts';
import { JOIN, newLesson } from '../support/actors/lessons.ts';
import { rawSocket } from '../support/clients/raw-socket.ts';
import { useServer } from '../support/server.ts';
import { TRANSPORTS } from '../support/clients/transports.ts';
import { GAME } from '../support/actors/twenty-one.ts';

const server = useServer({ env: { FACEDOWN_RATE_LIMITS: 'on' }, compileAfter: Infinity });
let student, lesson;
beforeAll(async () => void ([student, lesson] = [await server.person('STUDENT'), await newLesson(server)]));

const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const many = (count, write) => each(count, write).join(' ');
const extensionsOf = (answer) => answer.errors?.[0].extensions;

const doubling = (n) =>
  `fragment F${n} on User { a${n}: groups { members { nodes { ...F${n + 1} ...F${n + 1} } } } }`;
const TOO_COMPLEX = [
  ['tokens', `{ me { ${'id '.repeat(6000)} } }`],
  ['depth', `{ me { ${'groups { members { nodes { '.repeat(10)} id ${'} } } '.repeat(10)} } }`],
  ['depth', `{ ${'... { '.repeat(1000)} __typename ${'} '.repeat(1000)} }`],
  ['aliases', `{ ${many(101, (n) => `a${n}: __typename`)} }`],
  ['selections', `{ me { ${many(2001, (n) => `f${n}`)} } }`],
  ['repeats', `{ ${'me { id } '.repeat(1000)} }`],
  ['repeats', `{ __typename } fragment Unused on User { ${'id '.repeat(4000)} }`],
  ['repeats', `{ me { ...F0 } } ${many(6, doubling)} fragment F6 on User { id }`.replaceAll(/a\d: /g, '')],
  ['comparisons', `{ ${`game(id: [${'1 '.repeat(50)}]) { id } `.repeat(50)} }`],
  ['cost', '{ games(first: 1000) { nodes { history(first: 1000) { nodes { version action } } } } }'],
  [
    'cost',
    'query ($n: Int) { games(first: $n) { nodes { history(first: $n) { nodes { at } } } } }',
    { n: 1000 },
  ],
  ['cost', 'query ($n: Int = 1000) { games(first: $n) { nodes { history(first: $n) { nodes { at } } } } }'],
  ['cost', '{ groups { nodes { members { nodes { groups { members { totalCount } } } } } } }'],
  ['values', '{ __typename }', { list: each(REQUEST_LIMITS.values + 1, () => 0) }],
];

describe.for(Object.entries(TRANSPORTS))('over %s', ([, transport]) => {
  const send = (query, variables) => transport(server, student, query, variables);

  test.for(TOO_COMPLEX)('an operation beyond the limit on %s is told which limit', async (row) => {
    const [limit, query, variables] = row;
    expect(extensionsOf(await send(query, variables))).toMatchObject({
      code: 'BAD_INPUT',
      reason: 'TOO_COMPLEX',
      limit,
      max: REQUEST_LIMITS[limit],
    });
  });

  test.for([
    ['a typing error', '{ me {'],
    ['an unknown field', '{ mee }'],
    ['two fields under one name', '{ me { id id: name } }'],
    ['a fragment that spreads itself', '{ ...A } fragment A on Query { ...A }'],
    ['brackets nested thousands deep', `{ game(id: ${'['.repeat(4900)}) }`],
    ['two operations and no name', 'query A { __typename } query B { __typename }'],
    ['a NUL in the document', String.raw`{ user(id: "\u0000") { id } }`],
    ['half a surrogate pair in a variable', 'query ($id: ID!) { user(id: $id) { id } }', { id: '\ud800' }],
    ['null in place of a default', 'query ($id: ID = "x") { game(id: $id) { id } }', { id: null }],
    ['a subscription that is skipped', 'subscription { me @skip(if: true) { id } }'],
    ['a page of 1,001', '{ games(first: 1001) { nodes { id } } }'],
  ])('%s is BAD_INPUT', async ([, query, variables]) => {
    expect(extensionsOf(await send(query, variables)).code).toBe('BAD_INPUT');
  });

  test.for([
    ['a name', 200, (text) => `userCreate(input: { name: "${text}", username: "long" }) { id }`],
    ['a username', 200, (text) => `userCreate(input: { name: "Long", username: "${text}" }) { id }`],
    [
      'a password',
      200,
      (text) => `userCreate(input: { name: "A", username: "a", password: "${text}" }) { id }`,
    ],
    ["a group's name", 200, (text) => `groupCreate(name: "${text}") { id }`],
    ["a token's name", 80, (text) => `apiTokenCreate(name: "${text}") { token }`],
    ["a seat's name", 40, (text) => `greedStartOnDevice(input: { names: ["${text}"] }) { id }`],
    ["a guest's name", 60, (text, code) => `lessonJoin(code: "${code}", name: "${text}") { token }`],
  ])('%s is told that it may have %i characters', async ([, max, mutation]) => {
    const answer = await transport(
      server,
      server.admin,
      `mutation { ${mutation('x'.repeat(max + 1), lesson.code)} }`,
    );
    expect(extensionsOf(answer)).toMatchObject({ code: 'BAD_INPUT', max });
  });
});

test('a person has 50 API tokens at most', async () => {
  const create = (n) => `t${n}: apiTokenCreate(name: "Token") { token }`;
  await student.ask(`mutation { ${many(50, create)} }`);
  expect(extensionsOf(await student.send(`mutation { ${create(0)} }`))).toMatchObject({
    reason: 'TOO_MANY_TOKENS',
  });
});

test('a lesson has only so many rounds, and so many participants', async () => {
  const full = await newLesson(server);
  await full.guest();
  for (let round = 0; round < MAX_ROUNDS; round++) {
    await full.start('GREED_TABLES');
    await full.do('roundEnd');
  }
  await expect(full.start('GREED_TABLES')).rejects.toThrow('TOO_MANY_ROUNDS');

  const { code, do: act } = await newLesson(server);
  for (let size = 0; size < MAX_PARTICIPANTS; size += SIMULATED_COUNT.max)
    expect(await act('lessonRehearse', { count: SIMULATED_COUNT.max })).toBeUndefined();
  expect(extensionsOf(await server.client().send(JOIN, { code, name: 'Late' }))).toMatchObject({
    reason: 'LESSON_FULL',
    max: MAX_PARTICIPANTS,
  });
});

test('introspection and a history page of 1,000 whole games are within the limits', async () => {
  const everything = { specifiedByUrl: true, schemaDescription: true, inputValueDeprecation: true };
  expect((await server.client().get(getIntrospectionQuery(everything))).types.length).toBeGreaterThan(50);
  await student.ask(`{ game(id: "x") { history(first: 1000) { nodes { at game { ${GAME} } } } } }`);
});

test('an error does not echo a whole large value', async () => {
  const { errors } = await student.send('query ($n: Int) { myTasks(first: $n) { id } }', {
    n: 'x'.repeat(1e5),
  });
  expect(errors[0].message.length).toBeLessThan(1000);
});

describe('size', () => {
  const padded = (bytes) => ({ query: '{ __typename }', variables: { padding: 'x'.repeat(bytes) } });
  const roster = Math.ceil((5 * 1024 * 1024 * 4) / 3);

  test('a large body is for teachers and admins, and even they have a limit', async () => {
    expect((await post(server, padded(roster), bearer(server.admin))).status).toBe(200);
    for (const [bytes, headers, max] of [
      [roster, {}, REQUEST_LIMITS.bytes],
      [REQUEST_LIMITS.bytes, bearer(student), REQUEST_LIMITS.bytes],
      [REQUEST_LIMITS.managerBytes, bearer(server.admin), REQUEST_LIMITS.managerBytes],
    ]) {
      const { status, body } = await post(server, padded(bytes), headers);
      expect([status, extensionsOf(body)]).toEqual([
        413,
        { code: 'BAD_INPUT', reason: 'REQUEST_TOO_LARGE', max },
      ]);
    }
  });

  test('a body of undeclared length is measured as it arrives', async () => {
    const statusOf = async (bytes) => {
      const body = new Blob([JSON.stringify(padded(bytes))]).stream();
      const headers = { 'content-type': 'application/json' };
      return (await fetch(`${server.url}/graphql`, { method: 'POST', headers, body, duplex: 'half' })).status;
    };
    expect([await statusOf(100), await statusOf(REQUEST_LIMITS.bytes)]).toEqual([200, 413]);
  });

  test('a socket that sends too large a message is closed with 1009', async () => {
    const admin = await (await rawSocket(server)).signIn(server.admin.token);
    expect(await admin.ask('1', '{ __typename }', padded(roster).variables)).toHaveProperty('data');
    const others = await (await rawSocket(server)).signIn(student.token);
    admin.send({ type: 'subscribe', id: '2', payload: padded(REQUEST_LIMITS.managerBytes) });
    others.send({ type: 'subscribe', id: '1', payload: padded(REQUEST_LIMITS.bytes) });
    expect([await admin.closed, await others.closed]).toEqual([1009, 1009]);
    expect(others.messages).toHaveLength(1);
  });
});

describe("one person's share", () => {
  const heavy = (kind) => `${kind} { myTasks(first: 1000) { ${many(99, (n) => `a${n}: game { ...F }`)} } }
    fragment F on Game { id version status paused calledOff startedAt endedAt canLeave }`;
  const weight = Math.floor((1000 * 99 * 9) / COST_UNIT);

  test('heavy operations use up the allowance, which comes back, and nobody else is slowed', async () => {
    const greedy = await server.person('STUDENT');
    const allowed = Math.floor(RATES.operations.burst / weight);
    const codes = await Promise.all(each(allowed + 2, () => greedy.refusal(heavy('query'))));
    expect(codes.filter((code) => code === 'RATE_LIMITED')).toHaveLength(2);
    await student.ask(heavy('query'));
    await server.clock.advance(weight * RATES.operations.everyMs);
    await greedy.ask(heavy('query'));
  });

  test('subscriptions are counted across sockets and event streams, and given back', async () => {
    const person = await server.person('STUDENT');
    const socket = await (await rawSocket(server)).signIn(person.token);
    for (let n = 0; n < Math.floor(QUOTAS.subscriptions.max / weight); n++)
      expect(await socket.ask(String(n), heavy('subscription'))).toEqual({ data: { myTasks: [] } });
    const another = async () => {
      await server.clock.advance(60_000);
      return TRANSPORTS.SSE(server, person, heavy('subscription'));
    };
    expect(extensionsOf(await another())).toMatchObject({
      code: 'RATE_LIMITED',
      reason: 'TOO_MANY_CONNECTIONS',
    });
    expect(extensionsOf(await socket.ask('extra', heavy('subscription'))).reason).toBe(
      'TOO_MANY_CONNECTIONS',
    );
    socket.socket.terminate();
    await expect.poll(another).toEqual({ data: { myTasks: [] } });
  });
});

test('none of this was logged as a fault', () => {
  expect(server.logLines.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
});
