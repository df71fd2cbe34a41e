import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { newToken } from '../../platform/secrets.ts';
import { audit } from '../audit.ts';
import { cardCodeOf, cardHashOf } from './card-codes.ts';
import { cardOf, type Issuer, type SignInCard, withClasses } from './cards.ts';
import type { Directory } from '../people/directory.ts';
import { idsOf, managedMember, managedMembers, type Member } from '../people/members.ts';
import { hashPassword } from './passwords.ts';
import { hasRole, type Person } from '../people/person.ts';
import { changeRoster, type Transaction } from '../transaction.ts';

export interface CardOptions {
  readonly onlyMissing?: boolean | null;
  readonly replaceUnprinted?: boolean | null;
  readonly untilPrinted?: boolean | null;
}

interface Credentials {
  readonly passwordHash?: string;
  readonly cardHashes?: string[];
  readonly cardSeeds?: string[];
  readonly cardSessionId?: string;
}

/** The ids of those who hold a hand that is hidden from this person. */
export type OpponentsOf = (tx: Transaction, personId: string) => Promise<ReadonlySet<string>>;

/** Gives other people a way to sign in. Each new one ends all that they had: password, card, sessions and tokens. */
export class Issuing {
  constructor(
    private readonly platform: Platform,
    private readonly directory: Directory,
    private readonly opponentsOf: OpponentsOf,
  ) {}

  async cards(
    issuer: Issuer,
    userIds: readonly string[],
    { onlyMissing, replaceUnprinted, untilPrinted }: CardOptions,
  ): Promise<SignInCard[]> {
    const { database } = this.platform;
    // A second tap or a resend must not cancel the cards that the first one made.
    const isWaiting = ({ cardSessionId }: Member) =>
      !!onlyMissing && !!untilPrinted && cardSessionId === issuer.sessionId;
    const isMissing = (member: Member) =>
      member.active &&
      !member.linked &&
      (!member.canSignIn || isWaiting(member) || (replaceUnprinted && member.cardSeed !== null));

    const holders = await changeRoster(database, async (tx) => {
      const members = (await managedMembers(tx, issuer, userIds)).filter(
        (each) => !onlyMissing || isMissing(each),
      );
      await this.requireMayIssue(tx, issuer, members);
      const replaced = members.filter((member) => !isWaiting(member));
      const seeds = new Map(replaced.map(({ id }) => [id, newToken()]));
      await this.replace(tx, issuer, replaced, {
        cardHashes: [...seeds.values()].map((seed) => cardHashOf(cardCodeOf(seed, issuer.token))),
        ...(untilPrinted && { cardSeeds: [...seeds.values()], cardSessionId: issuer.sessionId }),
      });
      await audit(tx, issuer, [{ action: 'CARDS_ISSUED', userIds: idsOf(replaced) }]);
      return members.map((member) => ({ ...member, cardSeed: seeds.get(member.id) ?? member.cardSeed }));
    });
    await this.directory.changed(idsOf(holders));
    return (await withClasses(database, issuer, holders)).map((holder) => cardOf(holder, issuer));
  }

  async password(manager: Person, userId: string, password: string): Promise<void> {
    const passwordHash = await hashPassword(password);
    await changeRoster(this.platform.database, async (tx) => {
      const member = await managedMember(tx, manager, userId);
      await this.requireMayIssue(tx, manager, [member]);
      await this.replace(tx, manager, [member], { passwordHash });
      await audit(tx, manager, [{ action: 'PASSWORD_RESET', userIds: [userId] }]);
    });
    await this.directory.changed([userId]);
  }

  private async requireMayIssue(tx: Transaction, manager: Person, members: Member[]): Promise<void> {
    const opponents = await this.opponentsOf(tx, manager.id);
    for (const { id, name, active, linked } of members) {
      if (id === manager.id) {
        throw new Refusal('FORBIDDEN', 'Change your own password on your account page.', {
          reason: 'OWN_SIGN_IN',
        });
      }
      if (opponents.has(id)) {
        const message = `You are playing ${name} now, and their sign-in would show you their hand. Finish the game first.`;
        throw new Refusal('FORBIDDEN', message, { reason: 'PLAYING_THEM', name });
      }
      if (linked && !hasRole(manager, 'ADMIN')) {
        const message = `${name} signs in through the university. Only an admin may give them a card or a password.`;
        throw new Refusal('FORBIDDEN', message, { reason: 'PERSON_LINKED', name });
      }
      if (!active) {
        throw new Refusal('CONFLICT', `${name} is deactivated. Restore them first.`, {
          reason: 'PERSON_DEACTIVATED',
          name,
        });
      }
    }
  }

  private async replace(
    tx: Transaction,
    manager: Person,
    members: Member[],
    { passwordHash, cardHashes = [], cardSeeds = [], cardSessionId }: Credentials,
  ): Promise<void> {
    const ids = idsOf(members);
    // Nobody needs telling that a card which they never had was replaced.
    const replaces = members.map(({ canSignIn, cardSeed }) => canSignIn && cardSeed === null);
    const now = new Date(this.platform.clock.now()).toISOString();
    await tx.session.deleteMany({ where: { userId: { in: ids } } });
    // Each person gets values of their own, for which Prisma would send a statement each.
    await tx.$executeRaw`
      UPDATE "User" SET "cardHash" = issued.card, "passwordHash" = ${passwordHash ?? null}::text,
        "cardSeed" = issued.seed, "cardSessionId" = ${cardSessionId ?? null}::text,
        "credentialTrusted" = ${hasRole(manager, 'ADMIN')},
        "reissuedById" = CASE WHEN replaces THEN ${manager.id} ELSE "reissuedById" END,
        "reissuedAt" = CASE WHEN replaces THEN ${now}::text::timestamptz ELSE "reissuedAt" END
      FROM unnest(${ids}::text[], ${cardHashes}::text[], ${cardSeeds}::text[], ${replaces}::boolean[])
        AS issued (id, card, seed, replaces)
      WHERE "User".id = issued.id`;
  }
}
