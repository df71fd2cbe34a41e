import type { ExecutionArgs, OperationDefinitionNode } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { compiledSize } from './compilable.ts';

/** Compiling costs as much as some fifty runs, so only an operation in steady use gets it. */
const COMPILE_AFTER = 50;
/** Each takes some kilobytes of code. */
const FIELDS_KEPT = 8000;
/** A compiled operation keeps its whole document alive, which counts as a field for each so many bytes. */
const BYTES_A_FIELD = 4096;

/** Compiles the operations that are in steady use, where that changes nothing but their speed. */
export class Compiler {
  private readonly runs = new WeakMap<OperationDefinitionNode, number>();
  private readonly compiled = new LRUCache<OperationDefinitionNode, CompiledQuery>({
    maxSize: FIELDS_KEPT,
    dispose: (_query, operation) => this.runs.delete(operation),
  });

  constructor(private readonly compileAfter = COMPILE_AFTER) {}

  /** Counts a run. */
  queryFor(
    { schema, document, operationName }: ExecutionArgs,
    operation: OperationDefinitionNode,
    documentBytes: number,
  ): CompiledQuery | undefined {
    const known = this.compiled.get(operation);
    if (known) return known;
    const runs = this.runs.get(operation) ?? 0;
    this.runs.set(operation, runs + 1);
    const fields = runs === this.compileAfter ? compiledSize(schema, document, operation) : null;
    if (fields === null) return undefined;

    const query = compileQuery(schema, document, operationName ?? undefined);
    if (!isCompiledQuery(query)) return undefined;
    this.compiled.set(operation, query, { size: fields + Math.ceil(documentBytes / BYTES_A_FIELD) });
    return query;
  }
}
