import { type DocumentNode, GraphQLError, type GraphQLSchema, parse, validate } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { LRUCache } from 'lru-cache';
import { REQUEST_LIMITS } from '../platform/limits/limits.ts';
import type { Log } from '../platform/log.ts';
import { sumBy } from '../platform/structures/collections.ts';
import { QUICK_RULES, SLOW_RULES } from './limits/document-rules.ts';
import { checkShape, tooComplex } from './limits/document-shape.ts';
import { presentError } from './errors.ts';

const CACHED_BYTES = 32 * 1024 * 1024;
/** Each place that an error points to is found by reading the text from its start. */
const LOCATED_CHARACTERS = 20_000;
const LOCATED_LINES = 1000;
const LOCATED_NODES = 100;
const MAX_PROBLEMS = 10;

const sizes = new WeakMap<DocumentNode, number>();
const valid = new WeakSet<DocumentNode>();

export const isKnownValid = (document: DocumentNode | undefined): boolean =>
  !!document && valid.has(document);

/** About what a parsed document keeps alive. With locations that is every token, comments included. */
export const bytesOf = (document: DocumentNode): number => sizes.get(document) ?? 1;

/** Yoga's own caches count entries, and a thousand large texts would fill the heap. */
export const boundedCaches = () => ({
  documentCache: new LRUCache<string, DocumentNode>({
    max: 1000,
    maxSize: CACHED_BYTES,
    sizeCalculation: bytesOf,
  }),
  errorCache: { get: () => undefined, set() {} },
});

function explain(error: unknown): unknown {
  if (error instanceof RangeError) return tooComplex('depth');
  return error instanceof GraphQLError && error.message.endsWith('Parsing aborted.')
    ? tooComplex('tokens')
    : error;
}

function check(schema: GraphQLSchema, document: DocumentNode): readonly unknown[] {
  try {
    const options = { maxErrors: MAX_PROBLEMS };
    const problems = validate(schema, document, QUICK_RULES, options);
    return problems.length > 0 ? problems : validate(schema, document, SLOW_RULES, options);
  } catch (error) {
    return [explain(error)];
  }
}

/** One problem can point to thousands of places, so they are looked for only once they are known to be few. */
function problemsOf(schema: GraphQLSchema, document: DocumentNode): readonly unknown[] {
  if (!document.loc) return check(schema, document);
  const problems = check(schema, parse(document.loc.source, { noLocation: true }));
  const places = sumBy(
    problems,
    (problem) => (problem instanceof GraphQLError && problem.nodes?.length) || 0,
  );
  return places > 0 && places <= LOCATED_NODES ? check(schema, document) : problems;
}

/** Bounds the time and the memory that parsing and validating one document can take. */
export const useDocumentLimits = (log: Log, anyShape = false): Plugin => ({
  onParse: ({ parseFn, setParseFn }) =>
    setParseFn((source) => {
      const text = String(source);
      try {
        const maxTokens = anyShape ? Infinity : REQUEST_LIMITS.tokens;
        const noLocation = text.length > LOCATED_CHARACTERS || text.split(/\r\n?|\n/).length > LOCATED_LINES;
        const document: DocumentNode = parseFn(text, { maxTokens, noLocation });
        if (!anyShape) checkShape(document);
        sizes.set(document, 400 * (document.tokenCount ?? 0) + (noLocation ? 2 : 40) * text.length);
        return document;
      } catch (error) {
        throw presentError(explain(error), log);
      }
    }),
  onValidate({ params, setValidationFn }) {
    setValidationFn((schema, document) =>
      problemsOf(schema, document).map((error) => presentError(error, log)),
    );
    return (result) => void (result.valid && valid.add(params.documentAST));
  },
});
