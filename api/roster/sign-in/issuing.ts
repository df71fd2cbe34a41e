import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit.ts';
import { cardHashOf, newCardCode } from './card-codes.ts';
import type { Directory } from '../people/directory.ts';
import { idsOf, managedMember, managedMembers, type Member } from '../people/members.ts';
import { hashPassword } from './passwords.ts';
import { hasRole, type Person } from '../people/person.ts';
import { changeRoster, type Transaction } from '../transaction.ts';

export interface SignInCard {
  readonly userId: string;
  readonly name: string;
  readonly username: string;
  readonly code: string;
}

/** The ids of those who hold a hand that is hidden from this person. */
export type OpponentsOf = (personId: string) => ReadonlySet<string>;

/** Gives other people a way to sign in. Each new one ends all that they had: password, card, sessions and tokens. */
export class Issuing {
  constructor(
    private readonly platform: Platform,
    private readonly directory: Directory,
    private readonly opponentsOf: OpponentsOf,
  ) {}

  async cards(manager: Person, userIds: readonly string[], onlyMissing: boolean): Promise<SignInCard[]> {
    const cards = await changeRoster(this.platform.database, async (tx) => {
      const members = (await managedMembers(tx, manager, userIds)).filter(
        ({ active, canSignIn }) => !onlyMissing || (active && !canSignIn),
      );
      const made = members.map(({ id, name, username }) => ({
        userId: id,
        name,
        username,
        code: newCardCode(),
      }));
      const cardHashes = made.map(({ code }) => cardHashOf(code));
      await this.replace(tx, manager, members, { cardHashes, passwordHash: null });
      await audit(tx, manager, [{ action: 'CARDS_ISSUED', userIds: idsOf(members) }]);
      return made;
    });
    await this.directory.changed(cards.map(({ userId }) => userId));
    return cards;
  }

  async password(manager: Person, userId: string, password: string): Promise<void> {
    const passwordHash = await hashPassword(password);
    await changeRoster(this.platform.database, async (tx) => {
      const member = await managedMember(tx, manager, userId);
      await this.replace(tx, manager, [member], { cardHashes: [], passwordHash });
      await audit(tx, manager, [{ action: 'PASSWORD_RESET', userIds: [userId] }]);
    });
    await this.directory.changed([userId]);
  }

  private requireMayIssue(manager: Person, members: Member[]): void {
    const opponents = this.opponentsOf(manager.id);
    for (const { id, name, active } of members) {
      if (id === manager.id) {
        throw new Refusal('FORBIDDEN', 'Change your own password on your account page.', {
          reason: 'OWN_SIGN_IN',
        });
      }
      if (opponents.has(id)) {
        const message = `You are playing ${name} now, and their sign-in would show you their hand. Finish the game first.`;
        throw new Refusal('FORBIDDEN', message, { reason: 'PLAYING_THEM', name });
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
    { cardHashes, passwordHash }: { cardHashes: string[]; passwordHash: string | null },
  ): Promise<void> {
    this.requireMayIssue(manager, members);
    const ids = idsOf(members);
    const now = new Date(this.platform.clock.now()).toISOString();
    await tx.$executeRaw`DELETE FROM "Session" WHERE "userId" = ANY(${ids}::text[])`;
    await tx.$executeRaw`
      UPDATE "User" SET "cardHash" = issued.card, "passwordHash" = ${passwordHash}::text,
        "credentialTrusted" = ${hasRole(manager, 'ADMIN')},
        "reissuedById" = CASE WHEN replaces THEN ${manager.id} ELSE "reissuedById" END,
        "reissuedAt" = CASE WHEN replaces THEN ${now}::text::timestamptz ELSE "reissuedAt" END
      FROM unnest(${ids}::text[], ${cardHashes}::text[], ${members.map(({ canSignIn }) => canSignIn)}::boolean[])
        AS issued (id, card, replaces)
      WHERE "User".id = issued.id`;
  }
}
