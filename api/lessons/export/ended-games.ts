import { chunksOf } from '../../platform/structures/collections.ts';
import type { Step } from '../../play/log/history.ts';
import type { Play } from '../../play/play.ts';
import type { Table } from '../../play/table/table.ts';
import type { Room } from '../room.ts';

/** Few enough that their steps take little memory, and that working through them holds up no move. */
const GAMES_A_BATCH = 40;

export interface EndedGame {
  readonly table: Table;
  readonly steps: readonly Step[];
}

/** Those of the games that have ended, replayed from their logs, in batches. */
export async function* endedGames(
  { tables, histories }: Play,
  ids: readonly string[],
): AsyncIterable<EndedGame[]> {
  for (const chunk of chunksOf(ids, GAMES_A_BATCH)) {
    const ended = (await tables.getMany(chunk)).filter(({ status }) => status !== 'RUNNING');
    const logs = await histories.ofMany(ended);
    yield ended.map((table, index) => ({ table, steps: logs[index] ?? [] }));
  }
}

/** The id under which a person stands in the lesson's files: for a linked guest, that of the person on the roster. */
export const creditedIdIn = (room: Room, userId: string): string =>
  room.participants.get(userId)?.linkedToId ?? userId;

export const botWord = (style: string): string => `${style.toLowerCase()}_bot`;
