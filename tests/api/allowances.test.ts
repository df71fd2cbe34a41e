import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { QUOTAS, RATES } from '../../api/platform/limits/limits.ts';
import { classmates, LEAVE, START as INVITE, THROW } from '../support/actors/greed.ts';
import { JOIN, newLesson } from '../support/actors/lessons.ts';
import { rawSocket } from '../support/clients/raw-socket.ts';
import { useServer } from '../support/server.ts';
import { headersOf, TRANSPORTS } from '../support/clients/transports.ts';

const server = useServer({
  env: { FACEDOWN_RATE_LIMITS: 'on', FACEDOWN_PUBLIC_URL: 'http://school.test' },
  compileAfter: Infinity,
});

const ALLOWED = 3;
const ME = '{ me { id } }';
const START = 'mutation { greedStartOnDevice(input: { names: ["Ann"] }) { id } }';
const signIn = (username, password = 'a guess') =>
  `mutation { signIn(username: "${username}", password: "${password}") { token } }`;

let made = 0;
const stranger = () => ({ address: `address ${++made}` });

/** For this test only, so that it need not send thousands. The last test holds the real figures to the manual. */
function lower(rule) {
  if (rule.burst === ALLOWED) return;
  const before = { ...rule };
  Object.assign(rule, 'burst' in rule ? { burst: ALLOWED } : { max: ALLOWED });
  onTestFinished(() => void Object.assign(rule, before));
}

describe.for(Object.entries(TRANSPORTS))('over %s', ([, transport]) => {
  const refusalOf = async (...args) => (await transport(server, ...args)).errors?.[0].extensions;
  const codeOf = async (...args) => (await refusalOf(...args))?.code;

  /** `attempt` ends in `outcome` until the allowance is spent, and again once it has waited as it was told. */
  async function expectRate(rate, attempt, outcome = undefined) {
    lower(rate);
    for (let n = 0; n < ALLOWED; n++) expect(await codeOf(...attempt())).toBe(outcome);
    const seconds = Math.ceil(rate.everyMs / 1000);
    const tooFast = { code: 'RATE_LIMITED', reason: 'TOO_FAST', seconds };
    expect(await refusalOf(...attempt())).toEqual(tooFast);
    await server.clock.advance(rate.everyMs);
    expect(await codeOf(...attempt())).toBe(outcome);
    expect(await refusalOf(...attempt())).toEqual(tooFast);
    // The admin, who sets the next test up, has been spending too.
    onTestFinished(() => server.clock.advance(1000));
  }

  test("a person's commands are limited, and nobody else's with them", async () => {
    const [person, other] = [await server.person('STUDENT'), await server.person('STUDENT')];
    await expectRate(RATES.operations, () => [person, START]);
    expect(await codeOf(other, START)).toBeUndefined();
  });

  test('an operation that is refused for its cost is not free', async () => {
    const person = await server.person('STUDENT');
    const costly = '{ games(first: 1000) { nodes { history(first: 1000) { nodes { version at } } } } }';
    await expectRate(RATES.operations, () => [person, costly], 'BAD_INPUT');
  });

  test.for(['{ me {', '{ mee }'])(
    'the invalid %s is limited, and valid operations go on',
    async (invalid) => {
      const person = await server.person('STUDENT');
      expect(await codeOf(stranger(), ME)).toBeUndefined();
      for (const caller of [person, stranger()]) {
        await expectRate(RATES.newDocuments, () => [caller, invalid], 'BAD_INPUT');
        expect(await codeOf(caller, ME)).toBeUndefined();
      }
    },
  );

  test('a signed-out loop is stopped, and people at its address still get in', async () => {
    const [caller, { code }] = [stranger(), await newLesson(server)];
    const { username } = await server.person('STUDENT', { password: 'the password' });
    await expectRate(RATES.operations, () => [caller, ME]);
    expect(await codeOf(stranger(), ME)).toBeUndefined();
    expect(await codeOf(caller, JOIN, { code, name: 'Ann' })).toBeUndefined();
    for (let n = 0; n <= ALLOWED; n++)
      expect(await codeOf(caller, signIn(username, 'the password'))).toBeUndefined();
  });

  test('wrong passwords are limited for an account at an address', () => {
    const caller = stranger();
    return expectRate(RATES.passwordGuesses, () => [caller, signIn(caller.address)], 'UNAUTHENTICATED');
  });

  test('wrong passwords are limited for an account, from however many addresses', () => {
    const guess = signIn(`account${++made}`);
    return expectRate(RATES.accountGuesses, () => [stranger(), guess], 'UNAUTHENTICATED');
  });

  test('wrong passwords are limited for an address, at however many accounts', () => {
    const caller = stranger();
    return expectRate(RATES.addressGuesses, () => [caller, signIn(`account${++made}`)], 'UNAUTHENTICATED');
  });

  test.for([
    ['cards', 'mutation { signInWithCode(code: "AAAA") { token } }', 'UNAUTHENTICATED'],
    ['lesson codes', '{ lessonDoor(code: "AAAA") { title } }', 'NOT_FOUND'],
    ["guests' passes", 'mutation { lessonReturn(pass: "AAAA") { token } }', 'NOT_FOUND'],
  ])('wrong %s are limited for an address', async ([, guess, outcome]) => {
    const caller = stranger();
    await expectRate(RATES.codeGuesses, () => [caller, guess], outcome);
    expect(await codeOf(stranger(), guess)).toBe(outcome);
  });

  test('new guests are limited for an address', async () => {
    const [caller, { code }] = [stranger(), await newLesson(server)];
    await expectRate(RATES.newGuests, () => [caller, JOIN, { code, name: 'Ann' }]);
    expect(await codeOf(stranger(), JOIN, { code, name: 'Bo' })).toBeUndefined();
  });

  test.for([
    ['STUDENT', QUOTAS.games],
    ['TEACHER', QUOTAS.teacherGames],
  ])("a %s's running games are limited, parallel starts included", async ([role, quota]) => {
    const person = await server.person(role);
    lower(quota);
    const answers = await Promise.all([...Array(ALLOWED + 2)].map(() => transport(server, person, START)));
    expect(answers.flatMap(({ errors = [] }) => errors.map(({ extensions }) => extensions))).toEqual(
      Array(2).fill({ code: 'RATE_LIMITED', reason: 'TOO_MANY_GAMES', max: ALLOWED }),
    );
    const { id } = answers.find(({ data }) => data).data.greedStartOnDevice;
    await person.ask(`mutation { gameLeave(gameId: "${id}") { id } }`);
    expect(await codeOf(person, START)).toBeUndefined();
  });
});

test.for([
  ['a person', QUOTAS.sockets, () => server.person('STUDENT')],
  ['a signed-out address', QUOTAS.signedOutSockets, stranger],
])(
  'one socket too many for %s is closed with 1013, and gets in once another closes',
  async ([, quota, make]) => {
    const headers = headersOf(await make());
    const open = async () => (await rawSocket(server, { headers })).signIn();
    lower(quota);
    const sockets = await Promise.all([...Array(ALLOWED)].map(open));
    const extra = await rawSocket(server, { headers });
    extra.greet();
    expect(await extra.closed).toBe(1013);
    await Promise.all(sockets.map(({ socket, closed }) => (socket.close(), closed)));
    (await open()).socket.close();
  },
);

test.for([
  ['203.0.113.7', '203.0.113.7:50001', '203.0.113.7:50002', '[::ffff:203.0.113.7]:1', '::FFFF:cb00:7107'],
  ['2001:db8::7', '[2001:db8::7]:50001', '2001:DB8:0:0::7:50002', '[2001:db8::1:2:3:4]', '2001:db8::7%eth0'],
])('%s has one allowance, whatever port or form a proxy writes it with', async (forms) => {
  lower(RATES.codeGuesses);
  const guess = async (address) =>
    (await TRANSPORTS.HTTP(server, { address }, '{ lessonDoor(code: "AAAA") { title } }')).errors[0]
      .extensions.code;
  for (let n = 0; n < ALLOWED; n++) expect(await guess(forms[0])).toBe('NOT_FOUND');
  for (const form of forms) expect(await guess(`198.51.100.1, ${form}`), form).toBe('RATE_LIMITED');
  for (const other of ['203.0.113.8:50001', '[2001:db8:0:1::7]:50001'])
    expect(await guess(other)).toBe('NOT_FOUND');
});

test('invitations that come to nothing are limited, and those that are taken up are not', async () => {
  const [host, friend] = await classmates(server, 2);
  lower(RATES.unwantedInvitations);
  const invitation = { input: { playerIds: [friend.id, host.id] } };
  for (const isTakenUp of [true, true, true, true, false, false, false]) {
    const { id } = await host.get(INVITE, invitation);
    if (isTakenUp) await friend.ask(THROW, { id });
    await host.ask(`mutation { gameCallOff(gameId: "${id}") { id } }`);
  }
  expect(await host.refusal(INVITE, invitation)).toBe('RATE_LIMITED');
  await host.ask(START);
  await server.clock.advance(RATES.unwantedInvitations.everyMs);
  await host.ask(INVITE, invitation);
});

test('one game cannot be made endless at speed, and can always be left', async () => {
  const person = await server.person('STUDENT');
  const [long, other] = [await person.get(START), await person.get(START)];
  lower(RATES.gameCommands);
  for (let n = 0; n < ALLOWED; n++) await person.ask(THROW, long);
  expect(await person.refusal(THROW, long)).toBe('RATE_LIMITED');
  await person.ask(THROW, other);
  expect((await person.get(LEAVE, long)).status).not.toBe('RUNNING');
});

test('the manual states every allowance as it is set', () => {
  const manual = readFileSync(new URL('../../docs/security.md', import.meta.url), 'utf8').replace(/ +/g, ' ');
  const figure = (count) => count.toLocaleString('en');
  for (const { burst, everyMs } of Object.values(RATES)) {
    const refill = everyMs > 1000 ? `1 in ${everyMs / 1000} s` : `${1000 / everyMs} a second`;
    expect(manual).toContain(`| ${figure(burst)} | ${refill} |`);
  }
  for (const { max } of Object.values(QUOTAS)) expect(manual).toContain(`| ${figure(max)} | |`);
});
