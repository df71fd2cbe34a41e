import { type ExecutionArgs, Kind, type OperationDefinitionNode } from 'graphql';
import type { Context } from '../../graphql/context.ts';
import type { Cancel } from '../../platform/clock.ts';
import { COST_UNIT, type Limits, REQUEST_LIMITS } from '../../platform/limits/limits.ts';
import type { Quota } from '../../platform/limits/quota.ts';
import { Refusal } from '../../platform/refusal.ts';
import { requireStorable } from '../../platform/text.ts';
import type { Throttle } from '../../platform/limits/throttle.ts';
import type { Frames } from '../frames.ts';
import type { Account } from './account.ts';
import { type Cost, estimateCost, totalCost } from './cost.ts';
import { requireWithin } from './document-shape.ts';
import type { Meter } from './meter.ts';

export interface MeteredContext extends Context {
  /** Who pays: the sender as far as the transport knows them, until the operation has begun. */
  account: Account;
  /** Of the answer or the frame that is being made. */
  meter?: Meter;
  /** Whether the connection that would carry the answer has closed. */
  readonly isGone?: () => boolean;
  /** Only on a socket. */
  readonly connection?: { endOnClose(frames: Frames): void };
}

export type Operation = ExecutionArgs & { contextValue: MeteredContext };

export const noSuchOperation = (): Refusal =>
  new Refusal('BAD_INPUT', 'operationName must name one of the operations sent.');

/** Returns how many values there are. */
function checkVariables(value: unknown, depth = 0): number {
  if (typeof value === 'string') requireStorable(value);
  if (typeof value !== 'object' || value === null) return 1;
  if (depth > REQUEST_LIMITS.depth) throw new Refusal('BAD_INPUT', 'The variables are nested too deeply.');
  let count = 1;
  for (const inner of Object.values(value))
    requireWithin('values', (count += checkVariables(inner, depth + 1)));
  return count;
}

/** Decides whether a valid operation may run now. What depends on the document alone is worked out once. */
export class Admission {
  private readonly costs = new WeakMap<OperationDefinitionNode, Cost>();
  private readonly signedIn: Throttle;
  private readonly signedOut: Throttle;
  private readonly newDocuments: Throttle;
  private readonly subscriptions: Quota;

  constructor(
    limits: Limits,
    private readonly anyShape = false,
  ) {
    this.signedIn = limits.throttle('operations');
    this.signedOut = limits.throttle('operations');
    this.newDocuments = limits.throttle('newDocuments');
    this.subscriptions = limits.quota('subscriptions');
  }

  /** Reading a document costs before anyone knows that it is valid, so a new one is counted, and waits its turn. */
  async admitNewDocument({ account }: MeteredContext): Promise<void> {
    this.newDocuments.take(account.owner);
    await account.share.turn();
  }

  /** Throws a Refusal, or returns the operation's weight. The context's viewer is known by now. */
  admit(
    { schema, document, variableValues, contextValue }: Operation,
    operation: OperationDefinitionNode,
  ): number {
    const { viewer, client } = contextValue;
    // Before any refusal, so that being refused is not free.
    if (viewer) this.signedIn.take(viewer.id);
    else this.countSignedOut(operation, client.address);
    if (viewer?.readOnly && operation.operation === 'mutation')
      throw new Refusal('FORBIDDEN', 'This token is read-only.', { reason: 'READ_ONLY' });
    checkVariables(variableValues);
    if (this.anyShape) return 1;

    let cost = this.costs.get(operation);
    if (!cost) this.costs.set(operation, (cost = estimateCost(schema, document, operation)));
    const total = totalCost(cost, variableValues);
    requireWithin('cost', total);

    const weight = Math.max(1, Math.floor(total / COST_UNIT));
    if (weight === 1) return 1;
    if (viewer) this.signedIn.take(viewer.id, weight - 1);
    else this.signedOut.take(client.address, weight);
    return weight;
  }

  /** Returns what to call when the subscription ends. */
  holdSubscription({ viewer, client }: Context, weight: number): Cancel {
    return this.subscriptions.hold(viewer?.id ?? client.address, weight);
  }

  /**
   * A school shares an address, so each root field has its own allowance there, and a runaway script stops only
   * what it repeats. Passwords have a guard of their own, which a guesser cannot turn against the teacher.
   */
  private countSignedOut({ selectionSet: { selections } }: OperationDefinitionNode, address: string): void {
    const [first] = selections;
    const field = first?.kind === Kind.FIELD ? first.name.value : '';
    if (field !== 'signIn' || selections.length > 1) this.signedOut.take(`${address} ${field}`);
  }
}
