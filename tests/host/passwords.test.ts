import { expect, test } from 'vitest';
import { Throttle } from '../../api/platform/limits/throttle.ts';
import { PasswordGuard } from '../../api/roster/sign-in/password-guard.ts';
import { hashPassword, passwordMatches } from '../../api/roster/sign-in/passwords.ts';

test.each([
  [
    'correct horse battery',
    '$argon2id$v=19$m=19456,t=2,p=1$KYFdwMhDAH9hafgdIhfyNA$B4RKB/eqlPR7et0v/F5L5dN1d+/QD4Q4t+Px6ALCucs',
  ],
  [
    'пароль 密码 😀',
    '$argon2id$v=19$m=19456,t=2,p=1$Tg5cwCl5Ru017a5pdICpAQ$ONfaujyOokI4cb0/Lct68YFtQbFZ74toyf3m6FaFVdA',
  ],
  [
    'lone \ud800 half',
    '$argon2id$v=19$m=19456,t=2,p=1$vhOsQTEr29T568OyCkTguA$qrmxnrCuUP+J26cyBiSGW+4Hw/HHYtlTogqmzYAtQts',
  ],
])('what release 0.1.0 stored for %j still matches it, and nothing else', async (password, hash) => {
  const attempts = [password, `${password} `, ''].map((attempt) => passwordMatches(attempt, hash));
  expect(await Promise.all(attempts)).toEqual([true, false, false]);
});

test('a new hash has the same cost, and a salt of its own', async () => {
  const [first, second] = await Promise.all([
    hashPassword('ｗｉｄｅ letters'),
    hashPassword('ｗｉｄｅ letters'),
  ]);
  expect(first).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$[^$]{22}\$[^$]{43}$/);
  expect(second).not.toBe(first);
  expect(await passwordMatches('wide letters', first)).toBe(true);
});

test('no password matches an account that has none', async () => {
  expect(await passwordMatches('correct horse battery', null)).toBe(false);
});

test("one address's flood of attempts does not come before another's one", async () => {
  const guard = new PasswordGuard({ throttle: () => new Throttle(Date, null) });
  const checked = [];
  const addresses = [...Array(8).fill('10.0.0.66'), '10.0.0.7'];
  await Promise.all(
    addresses.map((address, n) =>
      guard.atSignIn({ username: `u${n}` }, { address }, async () => {
        await passwordMatches('a guess', null);
        checked.push(address);
      }),
    ),
  );
  expect(checked.indexOf('10.0.0.7')).toBeLessThan(4);
});
