import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { workerPath } from '../../platform/host/paths.ts';
import { Refusal } from '../../platform/refusal.ts';
import { newToken } from '../../platform/secrets.ts';

const LENGTH = { min: 8, max: 200 };

/** A thread does one hash at a time, which bounds the memory, and a core is left for the games. */
const hashers = new Tinypool({
  filename: pathToFileURL(workerPath('argon2')).href,
  minThreads: 0,
  maxThreads: Math.min(Math.max(availableParallelism() - 1, 1), 4),
  idleTimeout: 30_000,
});

let decoy: Promise<string> | undefined;

export async function hashPassword(password: string): Promise<string> {
  const { min, max } = LENGTH;
  if (password.length < min || password.length > max) {
    throw new Refusal('BAD_INPUT', `A password has ${min} to ${max} characters.`, {
      reason: 'PASSWORD_LENGTH',
      min,
      max,
    });
  }
  return hashers.run(password.normalize('NFKC'), { name: 'hash' });
}

/** Takes as long without a hash as with one, so that timing does not tell which usernames exist. */
export async function passwordMatches(
  password: string,
  passwordHash: string | null | undefined,
): Promise<boolean> {
  if (password === '' || password.length > LENGTH.max) return false;
  const hash = passwordHash ?? (await (decoy ??= hashPassword(newToken())));
  return hashers.run({ password: password.normalize('NFKC'), hash }, { name: 'verify' });
}
