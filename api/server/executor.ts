import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionResult,
  getOperationAST,
  type OperationDefinitionNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { type Awaitable, whenReady } from '../platform/structures/awaitable.ts';
import type { Cancel } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';
import type { Admission, Operation } from './limits/admission.ts';
import { MAX_ERRORS, presentError } from './errors.ts';
import { Frames } from './socket/frames.ts';
import { UnderWay } from './under-way.ts';

/** Compiling costs as much as some fifty runs, so only an operation in steady use gets it. */
const COMPILE_AFTER = 50;

interface Usage {
  runs: number;
  compiled?: CompiledQuery;
}

/** Runs operations for every transport, so that all are signed in, limited and answered in the same way. */
export class Executor {
  private readonly usage = new WeakMap<OperationDefinitionNode | DocumentNode, Usage>();
  private readonly underWay = new UnderWay();

  constructor(
    private readonly log: Log,
    private readonly admission: Admission,
    private readonly compileAfter = COMPILE_AFTER,
  ) {}

  async execute(operation: Operation): Promise<ExecutionResult> {
    try {
      this.underWay.enter();
      await this.begin(operation);
      return await this.run(operation);
    } catch (error) {
      return this.failure(error);
    } finally {
      this.underWay.leave();
    }
  }

  /** Refuses further queries and mutations, and resolves when those that have begun are answered. */
  finish(): Promise<void> {
    return this.underWay.finish();
  }

  async subscribe(operation: Operation): Promise<Frames | ExecutionResult> {
    let release: Cancel | undefined;
    try {
      release = this.admission.holdSubscription(operation.contextValue, await this.begin(operation));
      const source = await createSourceEventStream(operation);
      if (Symbol.asyncIterator in source) {
        const run = (event: unknown) => this.run(operation, event);
        return new Frames(source[Symbol.asyncIterator](), run, (error) => this.failure(error)).onEnd(release);
      }
      release();
      return this.present(source);
    } catch (error) {
      release?.();
      return this.failure(error);
    }
  }

  /** Returns the operation's weight. */
  private async begin(operation: Operation): Promise<number> {
    const context = operation.contextValue;
    const { database, roster } = context.services;
    await database.bus.caughtUp();
    context.viewer = await roster.sessions.viewerOf(context.tokenHash);
    return this.admission.admit(operation);
  }

  private run(operation: Operation, rootValue?: unknown): Awaitable<ExecutionResult> {
    const compiled = this.compiled(operation);
    const result = compiled
      ? compiled.query(rootValue, operation.contextValue, operation.variableValues)
      : execute({ ...operation, rootValue });
    return whenReady<ExecutionResult, ExecutionResult>(result, (ready) => this.present(ready));
  }

  private compiled({ schema, document, operationName }: Operation): CompiledQuery | undefined {
    const key = getOperationAST(document, operationName) ?? document;
    let usage = this.usage.get(key);
    if (!usage) this.usage.set(key, (usage = { runs: 0 }));
    if (usage.runs++ === this.compileAfter) {
      const compiled = compileQuery(schema, document, operationName ?? undefined);
      if (isCompiledQuery(compiled)) usage.compiled = compiled;
    }
    return usage.compiled;
  }

  private failure(error: unknown): ExecutionResult {
    return { data: null, errors: [presentError(error, this.log)] };
  }

  private present(result: ExecutionResult): ExecutionResult {
    return result.errors
      ? {
          ...result,
          errors: result.errors.slice(0, MAX_ERRORS).map((error) => presentError(error, this.log)),
        }
      : result;
  }
}
