import type { OidcConfig } from '../../../platform/host/oidc-config.ts';
import type { Log } from '../../../platform/log.ts';
import type { Refusal } from '../../../platform/refusal.ts';
import { isStaffRole } from '../../people/person.ts';
import type { Transaction } from '../../transaction.ts';
import { deactivated } from '../accounts.ts';
import type { OpponentsOf } from '../issuing.ts';
import { claimedName, peopleNamed, textOf, verifiedEmail } from './claims.ts';
import type { ProviderAccount } from './provider.ts';
import {
  ambiguous,
  madeUpUsername,
  midGame,
  mustLink,
  personTaken,
  providerFailed,
  stranger,
  unverifiedEmail,
} from './refusals.ts';

/** Whoever chose their own username could have taken a classmate's, and would keep a password to the account. */
const namedThemselves = (tx: Transaction, id: string) =>
  tx.auditEntry.count({ where: { action: 'PEOPLE_CREATED', actorId: id, userIds: { has: id } } });

/** A teacher could give a student their own name at the provider, sign in as them, and see their hand. */
async function renamedByOpponent(tx: Transaction, id: string, opponents: ReadonlySet<string>) {
  if (opponents.size === 0) return false;
  return !!(await tx.auditEntry.count({
    where: {
      action: { in: ['USERNAME_CHANGED', 'EMAIL_CHANGED', 'ID_NUMBER_CHANGED'] },
      actorId: { in: [...opponents] },
      userIds: { has: id },
    },
  }));
}

/** The student whom the claim names, or null if it names nobody. Refuses if it names someone whom it may not link. */
export async function findClaimed(
  tx: Transaction,
  config: OidcConfig,
  { issuer, claims }: ProviderAccount,
  opponentsOf: OpponentsOf,
  isInvited: boolean,
): Promise<string | null> {
  const name = claimedName(config, claims);
  if (name === null) return null;
  const named = await tx.user.findMany({
    where: { kind: 'MEMBER', staged: null, ...peopleNamed(config, name) },
    select: {
      id: true,
      usernameMadeUp: true,
      deactivatedAt: true,
      identity: { select: { issuer: true } },
      memberships: { select: { group: { select: { role: true } } } },
    },
  });
  if (named.length === 0) return null;
  if (config.match === 'username' && config.claim !== 'email' && named[0]?.usernameMadeUp) {
    if (isInvited) return null;
    throw madeUpUsername();
  }
  const [person, namesake] = named.filter(({ deactivatedAt }) => !deactivatedAt);
  if (!person) throw deactivated();
  if (namesake) throw ambiguous();
  if (person.identity?.issuer === issuer) throw personTaken();
  const roles = person.memberships.map(({ group }) => group.role);
  if (roles.some(isStaffRole) || !roles.includes('STUDENT') || (await namedThemselves(tx, person.id)))
    throw mustLink();
  if (await renamedByOpponent(tx, person.id, await opponentsOf(tx, person.id))) throw midGame();
  return person.id;
}

/** A provider that does not send the claim makes strangers of everyone, which the operator must hear of. */
export function whyUnknown({ claim }: OidcConfig, { claims }: ProviderAccount, log: Log): Refusal {
  if (textOf(claims, claim) !== null)
    return claim === 'email' && !verifiedEmail(claims) ? unverifiedEmail() : stranger();
  log.warn(
    { claim, sent: Object.keys(claims) },
    'The OpenID provider did not send the claim that finds a student',
  );
  return providerFailed();
}
