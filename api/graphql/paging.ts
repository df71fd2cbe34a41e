import type { OutputType } from '@pothos/core';
import { Refusal } from '../platform/refusal.ts';
import { builder } from './builder.ts';

export const DEFAULT_PAGE_SIZE = 100;
export const MAX_PAGE_SIZE = 1000;

type Types = typeof builder.$inferSchemaTypes;

export interface PageInfo {
  readonly hasNextPage: boolean;
  readonly endCursor: string | null;
}

export interface Page<Node> {
  readonly nodes: readonly Node[];
  readonly pageInfo: PageInfo;
}

const PageInfoType = builder.objectRef<PageInfo>('PageInfo').implement({
  description: 'Where a page of a list ends.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether more follows.' }),
    endCursor: t.exposeString('endCursor', {
      nullable: true,
      description: 'Pass it as `after` for the next page. Null for an empty page.',
    }),
  }),
});

export const firstArg = builder.args((t) => ({
  first: t.int({
    description: `How many to return: ${DEFAULT_PAGE_SIZE} unless given, ${MAX_PAGE_SIZE} at most.`,
  }),
}));

export const pageArgs = {
  ...firstArg,
  ...builder.args((t) => ({ after: t.string({ description: 'The `endCursor` of the page before.' }) })),
};

export function pageSize(first: number | null | undefined): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (size >= 0 && size <= MAX_PAGE_SIZE) return size;
  throw new Refusal('BAD_INPUT', `first is from 0 to ${MAX_PAGE_SIZE}.`, {
    reason: 'PAGE_SIZE',
    max: MAX_PAGE_SIZE,
  });
}

export const badCursor = (): Refusal =>
  new Refusal('BAD_INPUT', 'after is not a cursor of this list.', { reason: 'BAD_CURSOR' });

/** `found` is up to one more than the page holds, which is how a next page is noticed. */
export function pageOf<Node>(
  found: readonly Node[],
  size: number,
  cursorOf: (node: Node) => string,
): Page<Node> {
  const nodes = found.slice(0, size);
  const last = nodes.at(-1);
  return {
    nodes,
    pageInfo: { hasNextPage: found.length > size, endCursor: last === undefined ? null : cursorOf(last) },
  };
}

/** A page of a list that is at hand. The cursor is found before the filter, so it outlives a change of its item. */
export function pageIn<Node>(
  all: readonly Node[],
  { first, after }: { first?: number | null; after?: string | null },
  cursorOf: (node: Node) => string,
  isWanted: (node: Node) => boolean = () => true,
): Page<Node> {
  const size = pageSize(first);
  const start = after == null ? 0 : all.findIndex((node) => cursorOf(node) === after) + 1;
  if (after != null && start === 0) throw badCursor();
  return pageOf(all.slice(start).filter(isWanted), size, cursorOf);
}

/** The type `<name>Connection`, for pages of `type`. `Extra` is what further fields of it need. */
export function connectionOf<Node, Extra = unknown>(
  name: string,
  type: OutputType<Types>,
  description: string,
) {
  return builder.objectRef<Page<Node> & Extra>(`${name}Connection`).implement({
    description,
    fields: (t) => ({
      nodes: t.field({ type: [type], description: 'The items on this page.', resolve: ({ nodes }) => nodes }),
      pageInfo: t.field({
        type: PageInfoType,
        description: 'Where this page ends.',
        resolve: ({ pageInfo }) => pageInfo,
      }),
    }),
  });
}
