import type { OidcConfig } from '../../../platform/host/oidc-config.ts';
import type { Platform } from '../../../platform/platform.ts';
import { audit } from '../../audit.ts';
import type { Directory } from '../../people/directory.ts';
import type { draftPerson } from '../../people/people.ts';
import { changeRoster, type Transaction } from '../../transaction.ts';
import { deactivated } from '../accounts.ts';
import type { OpponentsOf } from '../issuing.ts';
import type { Sessions } from '../sessions.ts';
import { labelOf } from './claims.ts';
import { findClaimed, whyUnknown } from './matching.ts';
import { draftNewcomer } from './newcomer.ts';
import type { ProviderAccount } from './provider.ts';
import { accountTaken, expired, personTaken } from './refusals.ts';

/** Stores a stranger as a student of the course whose invitation this is, or refuses. */
export type Admit = (
  tx: Transaction,
  invitation: string,
  draft: Awaited<ReturnType<typeof draftPerson>>,
) => Promise<void>;

export interface Parts {
  readonly directory: Directory;
  readonly sessions: Sessions;
  readonly opponentsOf: OpponentsOf;
  readonly admit: Admit;
}

const linkOf = (tx: Transaction, { issuer, subject }: ProviderAccount) =>
  tx.identity.findUnique({
    where: { issuer_subject: { issuer, subject } },
    select: { userId: true, user: { select: { deactivatedAt: true } } },
  });

/** Which person an account at the provider is. */
export class Identities {
  constructor(
    private readonly platform: Platform,
    private readonly config: OidcConfig,
    private readonly parts: Parts,
  ) {}

  /** Returns the new session's token. */
  async signIn(account: ProviderAccount, device: string | null, invitation?: string): Promise<string> {
    const { userId, token, isNew } = await changeRoster(this.platform.database, async (tx) => {
      const link = await linkOf(tx, account);
      if (link?.user.deactivatedAt) throw deactivated();
      const userId = link?.userId ?? (await this.firstSignIn(tx, account, invitation));
      return {
        userId,
        token: await this.parts.sessions.open(userId, device, tx, { byOidc: true }),
        isNew: !link,
      };
    });
    if (isNew) await this.parts.directory.changed([userId]);
    return token;
  }

  /** For someone who is signed in. The link is as trusted as the sign-in that asked for it. */
  async link(account: ProviderAccount, sessionId: string): Promise<void> {
    const userId = await changeRoster(this.platform.database, async (tx) => {
      const session = await tx.session.findFirst({
        where: { id: sessionId, expiresAt: { gt: new Date(this.platform.clock.now()) } },
        select: { user: { select: { id: true, credentialTrusted: true, identity: true } } },
      });
      if (!session) throw expired();
      const { id, credentialTrusted, identity } = session.user;
      const link = await linkOf(tx, account);
      if (link && link.userId !== id) throw accountTaken();
      if (!link && identity) throw personTaken();
      if (!link) await this.store(tx, id, account, credentialTrusted);
      return id;
    });
    await this.parts.directory.changed([userId]);
  }

  private async firstSignIn(tx: Transaction, account: ProviderAccount, invitation?: string): Promise<string> {
    const { opponentsOf, admit } = this.parts;
    let userId = await findClaimed(tx, this.config, account, opponentsOf, !!invitation);
    if (userId === null) {
      if (!invitation) throw whyUnknown(this.config, account, this.platform.log);
      const draft = await draftNewcomer(tx, this.config, account.claims);
      await admit(tx, invitation, draft);
      userId = draft.id;
    }
    await this.store(tx, userId, account, false);
    return userId;
  }

  /** Replaces a link to an earlier provider. */
  private async store(tx: Transaction, userId: string, account: ProviderAccount, trusted: boolean) {
    const { issuer, subject, claims } = account;
    const link = {
      issuer,
      subject,
      label: labelOf(claims),
      trusted,
      linkedAt: new Date(this.platform.clock.now()),
    };
    await tx.identity.upsert({ where: { userId }, create: { userId, ...link }, update: link });
    await audit(tx, { id: userId }, [{ action: 'SIGN_IN_LINKED', userIds: [userId] }]);
  }
}
