import { type DocumentNode, GraphQLError, type GraphQLSchema, parse, validate } from 'graphql';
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

/** About what a parsed document keeps alive. With locations that is every token, comments included. */
const measure = ({ tokenCount = 0, loc }: DocumentNode, characters: number): number =>
  400 * tokenCount + (loc ? 40 : 2) * characters;

function explain(error: unknown): unknown {
  if (error instanceof RangeError) return tooComplex('depth');
  return error instanceof GraphQLError && error.message.endsWith('Parsing aborted.')
    ? tooComplex('tokens')
    : error;
}

/** Parses, measures and validates each document once, for HTTP and sockets alike. Its errors are fit to send. */
export class Documents {
  private readonly parsed = new LRUCache<string, DocumentNode>({
    max: 1000,
    maxSize: CACHED_BYTES,
    sizeCalculation: (document) => this.bytesOf(document),
  });
  private readonly sizes = new WeakMap<DocumentNode, number>();
  private readonly valid = new WeakSet<DocumentNode>();

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly log: Log,
    private readonly anyShape = false,
  ) {}

  isKnownValid(text: string): boolean {
    const document = this.parsed.peek(text);
    return document !== undefined && this.valid.has(document);
  }

  bytesOf(document: DocumentNode): number {
    return this.sizes.get(document) ?? 1;
  }

  /** Throws a GraphQLError. */
  parse(text: string): DocumentNode {
    const known = this.parsed.get(text);
    if (known) return known;
    try {
      const maxTokens = this.anyShape ? Infinity : REQUEST_LIMITS.tokens;
      const noLocation = text.length > LOCATED_CHARACTERS || text.split(/\r\n?|\n/).length > LOCATED_LINES;
      const document = parse(text, { maxTokens, noLocation });
      if (!this.anyShape) checkShape(document);
      this.sizes.set(document, measure(document, text.length));
      this.parsed.set(text, document);
      return document;
    } catch (error) {
      throw presentError(explain(error), this.log);
    }
  }

  validate(document: DocumentNode): readonly GraphQLError[] {
    if (this.valid.has(document)) return [];
    const errors = this.problemsOf(document);
    if (errors.length === 0) this.valid.add(document);
    return errors.map((error) => presentError(error, this.log));
  }

  /** One problem can point to thousands of places, so they are looked for only once they are known to be few. */
  private problemsOf(document: DocumentNode): readonly unknown[] {
    if (!document.loc) return this.check(document);
    const problems = this.check(parse(document.loc.source, { noLocation: true }));
    const places = sumBy(
      problems,
      (problem) => (problem instanceof GraphQLError && problem.nodes?.length) || 0,
    );
    return places > 0 && places <= LOCATED_NODES ? this.check(document) : problems;
  }

  private check(document: DocumentNode): readonly unknown[] {
    try {
      const options = { maxErrors: MAX_PROBLEMS };
      const problems = validate(this.schema, document, QUICK_RULES, options);
      return problems.length > 0 ? problems : validate(this.schema, document, SLOW_RULES, options);
    } catch (error) {
      return [explain(error)];
    }
  }
}
