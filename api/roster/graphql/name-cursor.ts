import { badCursor } from '../../graphql/paging.ts';

export const BY_NAME = [{ nameKey: 'asc' }, { id: 'asc' }] as const;

/** Holds the place itself, so that paging goes on rightly after its row is renamed or removed. */
export const nameCursorOf = ({ nameKey, id }: { nameKey: string; id: string }): string =>
  Buffer.from(`${id} ${nameKey}`).toString('base64url');

export function afterName(cursor: string | null | undefined) {
  if (cursor == null) return {};
  const [, id, nameKey] = /^([\w-]+) (\P{Cc}+)$/u.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (id === undefined || nameKey === undefined) throw badCursor();
  return { nameKey: { gte: nameKey }, OR: [{ nameKey: { gt: nameKey } }, { id: { gt: id } }] };
}
