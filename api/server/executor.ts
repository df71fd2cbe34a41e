import { RequestCache } from '@pothos/plugin-scope-auth';
import {
  createSourceEventStream,
  execute,
  type ExecutionResult,
  getOperationAST,
  getVariableValues,
  type OperationDefinitionNode,
} from 'graphql';
import { type Awaitable, whenReady } from '../platform/structures/awaitable.ts';
import type { Cancel } from '../platform/clock.ts';
import type { Compiler } from './compiling/compiler.ts';
import { bytesOf } from './documents.ts';
import { failure, presented, withFirstErrors } from './errors.ts';
import { KIB } from './limits/account.ts';
import type { Accounts } from './limits/accounts.ts';
import { type Admission, noSuchOperation, type Operation } from './limits/admission.ts';
import { FramePacer } from './limits/frame-pacer.ts';
import { connectionClosed, Meter } from './limits/meter.ts';
import { Frames } from './frames.ts';
import { UnderWay } from './under-way.ts';

/** Each error about a variable quotes its whole value. */
const COERCION = { maxErrors: 5 };

interface Parts {
  readonly accounts: Accounts;
  readonly admission: Admission;
  readonly compiler: Compiler;
}

interface Admitted {
  readonly definition: OperationDefinitionNode;
  readonly weight: number;
  /** Gives back what the account holds for it. */
  readonly release: Cancel;
}

/** Both executors get variables that graphql-js has accepted, and so refuse the same ones in the same words. */
function misfitVariables({ schema, variableValues }: Operation, definition: OperationDefinitionNode) {
  const { errors } = getVariableValues(
    schema,
    definition.variableDefinitions ?? [],
    variableValues ?? {},
    COERCION,
  );
  // GraphQL over HTTP asks for this status, from clients that accept its media type.
  for (const { extensions } of errors ?? []) extensions.http = { status: 400, spec: true };
  return errors && { errors };
}

/** graphql-js stops at an error that graphql-jit goes on from, so they report different ones below the root. */
const failedBelowRoot = ({ errors }: ExecutionResult) => errors?.some(({ path = [] }) => path.length > 1);

/** Pothos holds them weakly, but they point back at their key, which keeps a whole operation until a full collection. */
const forgetScopes = ({ contextValue }: Operation) => RequestCache.clearForContext(contextValue);

/** Runs each operation and each frame in its sender's turn, by the meter, and compiled if it is in steady use. */
export class Executor {
  private readonly underWay = new UnderWay();

  constructor(private readonly parts: Parts) {}

  async execute(operation: Operation): Promise<ExecutionResult> {
    const { log } = operation.contextValue.services;
    let admitted: Admitted | undefined;
    try {
      this.underWay.enter();
      const { definition } = (admitted = await this.admit(operation));
      const result = await this.inTurn(operation, definition, async () => {
        const { account, viewer } = operation.contextValue;
        // No visitor may keep the others at their address from signing in or joining.
        if (viewer || definition.operation === 'query') account.allowances?.answers.requireSome(account.key);
        const misfit = misfitVariables(operation, definition);
        if (misfit) return misfit;
        try {
          return await this.run(operation, definition);
        } finally {
          account.allowances?.answers.spend(account.key, (operation.contextValue.meter?.bytes ?? 0) / KIB);
        }
      });
      return presented(result, log);
    } catch (error) {
      return presented(failure(error), log);
    } finally {
      admitted?.release();
      forgetScopes(operation);
      this.underWay.leave();
    }
  }

  /** Refuses further queries and mutations, and resolves when those that have begun are answered. */
  finish(): Promise<void> {
    return this.underWay.finish();
  }

  async subscribe(operation: Operation): Promise<Frames | ExecutionResult> {
    const context = operation.contextValue;
    const held: Cancel[] = [context.services.database.bus.attend()];
    const release = () => held.splice(0).forEach((giveBack) => giveBack());
    try {
      const { definition, weight, release: releaseDocument } = await this.admit(operation);
      held.push(releaseDocument);
      held.push(this.parts.admission.holdSubscription(context, weight));
      const source = await this.inTurn(
        operation,
        definition,
        async () => misfitVariables(operation, definition) ?? createSourceEventStream(operation),
      );
      if (Symbol.asyncIterator in source) {
        const frames = this.frames(operation, definition, source).onEnd(release);
        context.connection?.endOnClose(frames);
        return frames;
      }
      release();
      return presented(source, context.services.log);
    } catch (error) {
      release();
      return presented(failure(error), context.services.log);
    }
  }

  private frames(
    operation: Operation,
    definition: OperationDefinitionNode,
    events: AsyncIterable<unknown>,
  ): Frames {
    const context = operation.contextValue;
    const pacer = (context.frameTurn = new FramePacer(context.account, context.services.clock));
    const answer = async (event: unknown) => {
      try {
        return await this.run(operation, definition, event);
      } finally {
        pacer.made(context.meter?.bytes ?? 0);
        forgetScopes(operation);
      }
    };
    return new Frames(events[Symbol.asyncIterator](), pacer, answer, context.services.log);
  }

  private async admit(operation: Operation): Promise<Admitted> {
    const { accounts, admission } = this.parts;
    const { document, operationName, contextValue: context } = operation;
    const { database, roster } = context.services;
    const definition = getOperationAST(document, operationName);
    if (!definition) throw noSuchOperation();
    await database.bus.caughtUp();
    const lookUp = () => roster.sessions.viewerOf(context.tokenHash);
    // A token that matched nothing when the request arrived is in no cache, and costs a statement each time.
    const isUnknown = context.tokenHash !== null && context.account.owner === context.client.address;
    context.viewer = await (isUnknown ? context.account.share.call('ordinary', lookUp) : lookUp());
    context.account = accounts.ofOperation(context, definition);
    const weight = admission.admit(operation, definition);
    return {
      definition,
      weight,
      release: context.account.holdDocument(document, bytesOf(document)),
    };
  }

  private async inTurn<Result>(
    { contextValue: context }: Operation,
    definition: OperationDefinitionNode,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const { share } = context.account;
    const givingWay = definition.operation === 'mutation' ? undefined : share.letMovesPass();
    const waiting = whenReady(givingWay, () => share.enter());
    try {
      if (waiting) {
        await waiting;
        if (context.isGone?.()) throw connectionClosed();
        // The session or a role may have ended meanwhile.
        if (context.viewer)
          context.viewer = await context.services.roster.sessions.viewerOf(context.tokenHash);
      }
      return await work();
    } finally {
      share.leave();
    }
  }

  private run(
    operation: Operation,
    definition: OperationDefinitionNode,
    rootValue?: unknown,
  ): Awaitable<ExecutionResult> {
    const { document, contextValue: context, variableValues } = operation;
    // Mutations that have begun are carried out, whether or not their answer can be sent.
    const isUnwanted = definition.operation === 'mutation' ? undefined : context.isGone;
    const metered = (work: () => Awaitable<ExecutionResult>) =>
      (context.meter = new Meter(context.account, isUnwanted)).watch(work);
    const interpret = () => metered(() => execute({ ...operation, rootValue }));
    const compiled = this.parts.compiler.queryFor(operation, definition, bytesOf(document));
    const result = compiled
      ? whenReady(
          metered(() => compiled.query(rootValue, context, variableValues)),
          (answer) => (definition.operation !== 'mutation' && failedBelowRoot(answer) ? interpret() : answer),
        )
      : interpret();
    return whenReady(result, withFirstErrors);
  }
}
