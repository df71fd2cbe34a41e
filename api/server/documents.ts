import { type DocumentNode, type GraphQLError, type GraphQLSchema, parse, validate } from 'graphql';
import { LRUCache } from 'lru-cache';

const MAX_TOKENS = 5000;
const CACHED_CHARACTERS = 2_000_000;

/** Parses and validates each document once, for HTTP and sockets alike. */
export class Documents {
  private readonly parsed = new LRUCache<string, DocumentNode>({
    max: 1000,
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_document, text) => text.length,
  });
  private readonly valid = new WeakSet<DocumentNode>();

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly anyShape = false,
  ) {}

  /** Throws a GraphQLError. */
  parse(text: string): DocumentNode {
    const known = this.parsed.get(text);
    if (known) return known;
    const document = parse(text, { maxTokens: this.anyShape ? Infinity : MAX_TOKENS });
    this.parsed.set(text, document);
    return document;
  }

  validate(document: DocumentNode): readonly GraphQLError[] {
    if (this.valid.has(document)) return [];
    const errors = validate(this.schema, document);
    if (errors.length === 0) this.valid.add(document);
    return errors;
  }
}
