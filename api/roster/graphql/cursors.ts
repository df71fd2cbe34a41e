import { badCursor } from '../../graphql/paging.ts';
import { isId } from '../../platform/ids.ts';

export const BY_NAME = [{ nameKey: 'asc' }, { id: 'asc' }] as const;

/** Holds the place itself, so that paging goes on rightly after its row is renamed or removed. */
export const nameCursorOf = ({ nameKey, id }: { nameKey: string; id: string }): string =>
  Buffer.from(`${id} ${nameKey}`).toString('base64url');

export function afterName(cursor: string | null | undefined) {
  if (cursor == null) return {};
  const [, id, nameKey] = /^([\w-]+) (\P{Cc}*)$/u.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (id === undefined || nameKey === undefined) throw badCursor();
  return { nameKey: { gte: nameKey }, OR: [{ nameKey: { gt: nameKey } }, { id: { gt: id } }] };
}

/** For lists that run from the newest id to the oldest. */
export function beforeId(cursor: string | null | undefined) {
  if (cursor == null) return {};
  if (!isId(cursor)) throw badCursor();
  return { id: { lt: cursor } };
}
