import { Kind, type OperationDefinitionNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../graphql/context.ts';
import { Crowd } from '../../platform/limits/crowd.ts';
import { REQUEST_LIMITS } from '../../platform/limits/limits.ts';
import { Share } from '../../platform/limits/share.ts';
import type { Awaitable } from '../../platform/structures/awaitable.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import { managesRoster } from '../../roster/permissions.ts';
import type { Services } from '../../services.ts';
import { Account, type Terms } from './account.ts';

const KEPT = 30_000;

/** Everyone's accounts, which take turns in one scheduler. */
export class Accounts {
  private readonly byKey = new LRUCache<string, Account>({ max: KEPT });
  /** Only says in whose line a request waits. Who it is from is looked up as its operation begins. */
  private readonly byToken = new LRUCache<string, Account>({ max: KEPT });
  private readonly guestsByAddress = new LRUCache<string, Crowd>({
    max: KEPT,
    memoMethod: () => new Crowd(this.services.limits.scheduler, this.services.limits.share('guests')),
  });
  private readonly terms: Record<'visitor' | 'person' | 'dealer' | 'manager', Terms>;

  constructor(private readonly services: Services) {
    const { limits } = services;
    const allowances = {
      answers: limits.throttle('answerKib'),
      frames: limits.throttle('frameKib'),
      subscriptions: limits.throttle('subscriptionKib'),
      held: limits.quota('heldKib'),
    };
    const { answerBytes, managerAnswerBytes } = REQUEST_LIMITS;
    const maxAnswerBytes = limits.enabled ? answerBytes : managerAnswerBytes;
    const person = { share: limits.share('person'), allowances, maxAnswerBytes };
    this.terms = {
      visitor: { ...person, share: limits.share('visitor') },
      person,
      // A dealer is often one of the students, and is trusted no further.
      dealer: { ...person, allowances: { ...allowances, subscriptions: null } },
      manager: { share: limits.share('manager'), allowances: null, maxAnswerBytes: managerAnswerBytes },
    };
  }

  of(person: Person, address: string): Account {
    const crowd = person.kind === 'GUEST' ? this.guestsByAddress.memo(address) : null;
    const account = this.named(person.id, person.id, crowd);
    account.setTerms(
      this.terms[managesRoster(person) ? 'manager' : hasRole(person, 'DEALER') ? 'dealer' : 'person'],
    );
    return account;
  }

  /** A school shares an address, so each kind of traffic has a line of its own there, and stalls only its like. */
  ofVisitor(address: string, traffic: string): Account {
    return this.named(address, `${address} ${traffic}`);
  }

  /** For an operation whose viewer is known. */
  ofOperation({ viewer, client }: Context, { selectionSet }: OperationDefinitionNode): Account {
    if (viewer) return this.of(viewer, client.address);
    const [only, ...others] = selectionSet.selections;
    const field = only?.kind === Kind.FIELD && others.length === 0 ? only.name.value : 'several';
    return this.ofVisitor(client.address, `{${field}}`);
  }

  /** For a request that has only just arrived. Looking up a token that may be made up is the address's work. */
  ofSender({ tokenHash, client: { address } }: Context): Awaitable<Account> {
    if (tokenHash === null) return this.ofVisitor(address, 'requests');
    return this.byToken.get(tokenHash) ?? this.lookUp(tokenHash, this.ofVisitor(address, 'tokens'));
  }

  private async lookUp(tokenHash: string, visitor: Account): Promise<Account> {
    const viewer = await visitor.share
      .call('batched', () => this.services.roster.sessions.viewerOf(tokenHash))
      // The operation meets the same failure, and reports it.
      .catch(() => null);
    if (!viewer) return visitor;
    const account = this.of(viewer, visitor.owner);
    this.byToken.set(tokenHash, account);
    return account;
  }

  private named(owner: string, key: string, crowd: Crowd | null = null): Account {
    let account = this.byKey.get(key);
    if (!account) {
      const share = new Share(this.services.limits.scheduler, this.terms.visitor.share, crowd);
      this.byKey.set(key, (account = new Account(owner, key, share, this.terms.visitor)));
    }
    return account;
  }
}
