import { hash, verify } from '@node-rs/argon2';
import { Refusal } from '../../platform/refusal.ts';
import { newToken } from '../../platform/secrets.ts';

const LENGTH = { min: 8, max: 200 };

// Argon2id at OWASP's recommended cost, on the thread pool.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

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
  return hash(password.normalize('NFKC'), COST);
}

/** Takes as long without a hash as with one, so that timing does not tell which usernames exist. */
export async function passwordMatches(
  password: string,
  passwordHash: string | null | undefined,
): Promise<boolean> {
  if (password.length > LENGTH.max) return false;
  return verify(passwordHash ?? (await (decoy ??= hashPassword(newToken()))), password.normalize('NFKC'));
}
