import { outcomeOf, type SeatOutcome } from '../../play/table/outcome.ts';
import { ownerIdsOf, type Table } from '../../play/table/table.ts';

/** All that a round needs to know of one of its games. All of it is public. */
export interface GameNote {
  readonly id: string;
  readonly ownerIds: readonly string[];
  /** Null while it runs. */
  readonly endedAt: number | null;
  readonly calledOff: boolean;
  /** In the order of `ownerIds`. Empty while it runs. */
  readonly outcomes: readonly SeatOutcome[];
}

export function noteOf(table: Table): GameNote {
  const { header, seats, endedAt, calledOff } = table;
  const ownerIds = ownerIdsOf(table);
  const seatOf = (id: string) => seats.findIndex(({ ownerId }) => ownerId === id);
  const outcomes = endedAt === null ? [] : ownerIds.map((id) => outcomeOf(table, seatOf(id)));
  return { id: header.id, ownerIds, endedAt, calledOff, outcomes };
}

/** Undefined while the game runs, and for someone who has no seat in it. */
export const outcomeIn = ({ ownerIds, outcomes }: GameNote, userId: string): SeatOutcome | undefined =>
  outcomes[ownerIds.indexOf(userId)];
