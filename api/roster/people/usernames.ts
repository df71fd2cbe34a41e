import { Refusal } from '../../platform/refusal.ts';
import { cleanLine } from '../../platform/text.ts';
import type { Transaction } from '../transaction.ts';

export const usernameKey = (username: string): string => username.normalize('NFKC').trim().toLowerCase();

export function cleanUsername(username: string): string {
  const key = cleanLine(usernameKey(username), 'username');
  if (key.includes(' '))
    throw new Refusal('BAD_INPUT', 'A username has no spaces.', { reason: 'USERNAME_SPACES' });
  return key;
}

export const cleanIdNumber = (typed: string | null): string | null =>
  typed?.trim() ? cleanLine(typed, 'idNumber') : null;

export function cleanEmail(typed: string | null): string | null {
  if (!typed?.trim()) return null;
  const email = cleanLine(usernameKey(typed), 'email');
  if (/^[^\s@]+@[^\s@]+$/.test(email)) return email;
  throw new Refusal('BAD_INPUT', `${email} is not an e-mail address.`, { reason: 'NOT_AN_EMAIL', email });
}

export async function requireFreeUsername(tx: Transaction, username: string): Promise<void> {
  if (!(await tx.user.findUnique({ where: { username }, select: { id: true } }))) return;
  throw new Refusal('CONFLICT', `The username ${username} is taken.`, { reason: 'USERNAME_TAKEN', username });
}
