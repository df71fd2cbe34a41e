import { Refusal } from '../../platform/refusal.ts';
import type { Intent } from '../../play/table/intent.ts';
import type { Play } from '../../play/play.ts';
import { type BotStyle, seatsHeldBy, type Table } from '../../play/table/table.ts';
import type { Room } from '../room.ts';
import type { Round, RoundInPlay } from './round-in-play.ts';

/** What a running game has yet to be told, for it to agree with its round and its lesson. */
export function ordersFor(room: Room, round: Round, table: Table): Intent[] {
  if (round.endedAt) return [{ type: 'CALL_OFF' }];
  const orders: Intent[] = [];
  for (const { ownerId, left } of room.hasRemoved ? table.seats : []) {
    if (ownerId && !left && room.participants.get(ownerId)?.removedAt)
      orders.push({ type: 'LEAVE', ownerId });
  }
  if (round.paused !== (table.pausedAt !== null)) orders.push({ type: round.paused ? 'PAUSE' : 'RESUME' });
  return orders;
}

/** A refusal means that a player or another process got there first. */
export async function order({ commands }: Play, gameId: string, intent: Intent): Promise<void> {
  try {
    await commands.submit(gameId, 'SYSTEM', intent);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error;
  }
}

/** Gives the person's seats in the round's running games to a bot, or with null back to them. */
export async function handOver(play: Play, round: RoundInPlay, ownerId: string, bot: BotStyle | null) {
  const held = play.tables.runningInRound(round.id).filter((table) => seatsHeldBy(table, ownerId).length > 0);
  await Promise.all(held.map(({ header }) => order(play, header.id, { type: 'HAND_OVER', ownerId, bot })));
}
