import type { Step } from '../../play/log/history.ts';
import type { Seat } from '../../play/table/table.ts';
import type { Room } from '../room.ts';
import { botWord, creditedIdIn } from './ended-games.ts';

/** When a move was made, and against whom. Nobody is named, so a file without its columns of names holds none. */
export interface Circumstances {
  readonly at: number;
  readonly seconds: number;
  /** Those who were still playing, in the order of their seats. */
  readonly opponents: readonly Opponent[];
}

interface Opponent {
  /** Who was moving for the seat. */
  readonly kind: string;
  /** Null for a bot's own seat. */
  readonly id: string | null;
}

function opponentAt(room: Room, { ownerId, bot }: Seat): Opponent {
  const participant = room.participants.get(ownerId ?? '');
  const id = ownerId && creditedIdIn(room, ownerId);
  if (bot && participant?.kind !== 'SIMULATED') return { id, kind: botWord(bot) };
  return { id, kind: participant ? 'student' : 'teacher' };
}

/** Play time leaves out outages, but it runs only while some game has a clock. */
function timeBetween(before: Step, { entry }: Step): number {
  if (before.table.pausedAt !== null) return 0;
  const clock = before.table.turnSeconds === null ? 'at' : 'playTime';
  return Math.max(0, entry[clock] - before.entry[clock]);
}

/** Whether a new decision lies before someone: after any move, a change of turn, or taking a seat back from a bot. */
const beginsDecision = (before: Step, { entry, table: { awaited } }: Step): boolean =>
  awaited?.seat !== before.table.awaited?.seat ||
  awaited?.from !== before.table.awaited?.from ||
  entry.tableEvents.some(
    (event) => event.type === 'Moved' || (event.type === 'HandedOver' && event.seat === awaited?.seat),
  );

/** By the version that each of a game's entries made. */
export function circumstancesIn(room: Room, steps: readonly Step[]): Map<number, Circumstances> {
  const found = new Map<number, Circumstances>();
  let waited = 0;
  for (const [index, step] of steps.entries()) {
    const before = steps[index - 1];
    if (!before) continue;
    waited += timeBetween(before, step);
    const { version, at, seat: mover } = step.entry;
    const others = before.table.seats.filter(({ left }, seat) => seat !== mover && !left);
    found.set(version, {
      at,
      seconds: Math.round(waited) / 1000,
      opponents: others.map((seat) => opponentAt(room, seat)),
    });
    if (beginsDecision(before, step)) waited = 0;
  }
  return found;
}
