import type { OidcConfig } from '../../../platform/host/oidc-config.ts';
import { isCleanLine } from '../../../platform/text.ts';
import { usernameMaker, usernameStem } from '../../import/plan/username-stem.ts';
import { draftPerson } from '../../people/people.ts';
import { usernameKey } from '../../people/usernames.ts';
import type { Transaction } from '../../transaction.ts';
import { claimedName, type Claims, labelOf, textOf, verifiedEmail } from './claims.ts';

function nameOf(claims: Claims): string {
  const parts = [textOf(claims, 'given_name'), textOf(claims, 'family_name')].filter(Boolean).join(' ');
  return textOf(claims, 'name') ?? ((isCleanLine(parts) && parts) || labelOf(claims) || 'Student');
}

/** A stranger as the roster would have them. The claim is kept where an import of the class list will find it. */
export async function draftNewcomer(tx: Transaction, config: OidcConfig, claims: Claims) {
  const name = nameOf(claims);
  const claimed = claimedName(config, claims);
  const byNumber = config.match === 'id-number';
  const stem = claimed && !byNumber && !/\s/.test(claimed) ? usernameKey(claimed) : usernameStem(name);
  const alike = await tx.user.findMany({
    where: { username: { startsWith: stem } },
    select: { username: true },
  });
  const email = verifiedEmail(claims);
  const draft = await draftPerson({
    name,
    username: usernameMaker(new Set(alike.map(({ username }) => username)))(stem),
    idNumber: byNumber ? claimed : null,
    email: email && /^[^\s@]+@[^\s@]+$/.test(email) ? email : null,
  });
  return { ...draft, usernameMadeUp: draft.username !== usernameKey(claimed ?? '') };
}
