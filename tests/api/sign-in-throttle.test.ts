import { argon2id } from 'hash-wasm';
import { expect, test } from 'vitest';
import { newId } from '../../api/platform/ids.ts';
import { RATES } from '../../api/platform/limits/limits.ts';
import { post } from '../support/clients/http.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ env: { FACEDOWN_RATE_LIMITS: 'on' } });
const password = 'a long enough password';
const { burst, everyMs } = RATES.passwordGuesses;

const SIGN_IN = 'mutation ($u: String!, $p: String!) { signIn(username: $u, password: $p) { token } }';
const signIn = (u, p, headers = {}) => post(server, { query: SIGN_IN, variables: { u, p } }, headers);
const outcome = async (u, p, headers = {}) => (await signIn(u, p, headers)).code ?? 'IN';
const times = (count, attempt) => Promise.all(Array.from({ length: count }, (_, index) => attempt(index)));
const tally = (outcomes, wanted) => outcomes.filter((found) => found === wanted).length;

test('120 people behind one address all get in at once, 20 of them after mistyping', async () => {
  // A hash names its own cost, and 140 checks at the real one take most of a minute in unoptimised WebAssembly.
  const cost = { memorySize: 1024, iterations: 1, parallelism: 1, hashLength: 32 };
  const passwordHash = await argon2id({ ...cost, password, salt: 'any salt', outputType: 'encoded' });
  const people = await times(120, (n) => ({
    id: newId(),
    username: `s${n}`,
    name: 'S',
    nameKey: 's',
    passwordHash,
  }));
  await server.services().database.prisma.user.createMany({ data: people });
  const outcomes = await times(120, async (index) => {
    const { username } = people[index];
    if (index < 20) expect(await outcome(username, 'a slip')).toBe('UNAUTHENTICATED');
    return outcome(username, password);
  });
  expect(tally(outcomes, 'IN')).toBe(120);
});

test('parallel guesses all count, and an unknown username is slowed in the same way', async () => {
  const { username } = await server.person('TEACHER', { password });
  for (const name of [username, 'nobody']) {
    const outcomes = await times(40, (n) => outcome(n % 2 ? name : name.toUpperCase(), `guess ${n}`));
    expect(tally(outcomes, 'UNAUTHENTICATED')).toBe(burst);
    expect(tally(outcomes, 'RATE_LIMITED')).toBe(40 - burst);
  }
});

test('parallel sign-ins with the right password are never refused', async () => {
  const { username } = await server.person('TEACHER', { password });
  expect(tally(await times(3 * burst, () => outcome(username, password)), 'IN')).toBe(3 * burst);
});

test('a locked account says how long to wait, opens after that, and keeps nobody else out', async () => {
  const [teacher, student] = await times(2, () => server.person('TEACHER', { password }));
  await times(burst + 5, () => outcome(teacher.username, 'guess'));
  expect((await signIn(teacher.username, password)).body.errors[0].extensions).toEqual({
    code: 'RATE_LIMITED',
    reason: 'TOO_FAST',
    seconds: everyMs / 1000,
  });
  expect(await outcome(student.username, password)).toBe('IN');
  await server.clock.advance(everyMs);
  expect(await outcome(teacher.username, password)).toBe('IN');
});

test("a classmate who keeps guessing cannot keep the teacher's own browser out", async () => {
  const [teacher, classmate] = await times(2, () => server.person('TEACHER', { password }));
  const markOf = async ({ username }) => ({
    cookie: (await signIn(username, password)).cookies.find((line) => line.startsWith('facedown_browser=')),
  });
  const [teachers, classmates] = [await markOf(teacher), await markOf(classmate)];
  await times(burst, () => outcome(teacher.username, 'guess', classmates));

  expect(await outcome(teacher.username, password, classmates)).toBe('RATE_LIMITED');
  expect(await outcome(teacher.username, password, teachers)).toBe('IN');
  const guesses = await times(burst + 1, () => outcome(teacher.username, 'guess', teachers));
  expect(tally(guesses, 'RATE_LIMITED')).toBe(1);
});

test('guessing the current password at a device left signed in is slowed too', async () => {
  const person = await server.person('TEACHER', { password });
  const change = 'mutation { passwordChange(current: "guess", new: "another password") }';
  expect(tally(await times(burst + 2, () => person.refusal(change)), 'RATE_LIMITED')).toBe(2);
});
