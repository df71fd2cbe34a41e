import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  type OperationDefinitionNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Context } from '../graphql/context.ts';
import { type Awaitable, whenReady } from '../platform/awaitable.ts';
import type { Log } from '../platform/log.ts';
import { Refusal } from '../platform/refusal.ts';
import { presentError } from './errors.ts';
import { UnderWay } from './under-way.ts';

/** Compiling costs as much as some fifty runs, so only an operation in steady use gets it. */
const COMPILE_AFTER = 50;

export type Operation = ExecutionArgs & { contextValue: Context };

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
    private readonly compileAfter = COMPILE_AFTER,
  ) {}

  async execute(operation: Operation): Promise<ExecutionResult> {
    try {
      this.underWay.enter();
      await this.begin(operation);
      return await this.run(operation);
    } catch (error) {
      return { data: null, errors: [presentError(error, this.log)] };
    } finally {
      this.underWay.leave();
    }
  }

  /** Refuses further queries and mutations, and resolves when those that have begun are answered. */
  finish(): Promise<void> {
    return this.underWay.finish();
  }

  async subscribe(operation: Operation): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
    try {
      await this.begin(operation);
      const source = await createSourceEventStream(operation);
      return Symbol.asyncIterator in source
        ? this.frames(operation, source[Symbol.asyncIterator]())
        : this.present(source);
    } catch (error) {
      return { data: null, errors: [presentError(error, this.log)] };
    }
  }

  private async begin({ contextValue: context, document, operationName }: Operation): Promise<void> {
    const { database, roster } = context.services;
    await database.bus.caughtUp();
    context.viewer = await roster.sessions.viewerOf(context.tokenHash);
    if (context.viewer?.readOnly && getOperationAST(document, operationName)?.operation === 'mutation') {
      throw new Refusal('FORBIDDEN', 'This token is read-only.', { reason: 'READ_ONLY' });
    }
  }

  private frames(
    operation: Operation,
    source: AsyncIterator<unknown>,
  ): AsyncIterableIterator<ExecutionResult> {
    const done = { done: true, value: undefined } as const;
    const frames: AsyncIterableIterator<ExecutionResult> = {
      next: async () => {
        try {
          const event = await source.next();
          return event.done ? done : { done: false, value: await this.run(operation, event.value) };
        } catch (error) {
          await source.return?.();
          return { done: false, value: { data: null, errors: [presentError(error, this.log)] } };
        }
      },
      async return() {
        await source.return?.();
        return done;
      },
      [Symbol.asyncIterator]: () => frames,
    };
    return frames;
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

  private present(result: ExecutionResult): ExecutionResult {
    return result.errors
      ? { ...result, errors: result.errors.map((error) => presentError(error, this.log)) }
      : result;
  }
}
