import type { Prisma } from '../../../generated/prisma/client.ts';
import type { OidcConfig } from '../../../platform/host/oidc-config.ts';
import { isCleanLine } from '../../../platform/text.ts';
import { usernameKey } from '../../people/usernames.ts';

export type Claims = Readonly<Record<string, unknown>>;

/** What a sign-in reads: the claim that finds a student, and a newcomer's name. */
export const claimsWanted = ({ claim }: OidcConfig): string[] =>
  claim === 'email' ? ['name', 'email', 'email_verified'] : ['name', claim];

/** Null unless the claim is one short line. A directory's attribute often comes as a list of one. */
export function textOf(claims: Claims, name: string): string | null {
  const [value, ...others] = [claims[name]].flat();
  const text = typeof value === 'string' || Number.isSafeInteger(value) ? String(value) : '';
  return text.trim() && others.length === 0 && isCleanLine(text) ? text : null;
}

/** Some providers send the truth as a string. */
export const verifiedEmail = (claims: Claims): string | null =>
  claims.email_verified === true || claims.email_verified === 'true' ? textOf(claims, 'email') : null;

/**
 * The claim's value, if it may name someone. Only case is ignored: a value that the roster would tidy further, such
 * as one in full-width letters, is a different account at the provider and must not pass for its look-alike.
 */
export function claimedName({ claim }: OidcConfig, claims: Claims): string | null {
  const value = claim === 'email' ? verifiedEmail(claims) : textOf(claims, claim);
  return value?.normalize('NFKC').trim() === value ? value : null;
}

export function peopleNamed({ claim, match }: OidcConfig, name: string): Prisma.UserWhereInput {
  const key = usernameKey(name);
  if (match === 'id-number') return { idNumber: { in: [name, key, name.toUpperCase()] } };
  return claim === 'email' ? { OR: [{ email: key }, { username: key }] } : { username: key };
}

export const labelOf = (claims: Claims): string =>
  textOf(claims, 'preferred_username') ?? textOf(claims, 'email') ?? textOf(claims, 'name') ?? '';
