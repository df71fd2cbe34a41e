import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import { personToMove, type Table, waitsForDealer } from '../../play/table/table.ts';
import type { Tables } from '../../play/table/tables.ts';
import type { Participant, Room } from '../room.ts';
import { playsIn } from '../rounds/parties.ts';
import type { Presence } from './presence.ts';

export const OVERDUE_MS = 30_000;
const TICK_MS = 2000;

/** Something that the lesson's monitor shows may have changed. */
export const monitorTopic = (lessonId: string): string => `monitor:${lessonId}`;

export type Activity =
  'WAITING' | 'PLAYING' | 'OVERDUE' | 'AWAITING_DEALER' | 'DEALING' | 'FINISHED' | 'REMOVED';

export interface Row {
  readonly room: Room;
  readonly participant: Participant;
  readonly connected: boolean;
  readonly activity: Activity;
  /** Since when their move has been due. */
  readonly dueSince: number | null;
  readonly gameId: string | null;
}

/** A lesson at one instant. It is made of whose turn it is and of ended games, never of a game's state. */
export interface Overview {
  readonly room: Room;
  /** By name. */
  readonly rows: readonly Row[];
  readonly teacherMoves: number;
}

export class Monitor {
  private readonly schedule: Schedule;

  constructor(
    private readonly platform: Platform,
    private readonly tables: Tables,
    private readonly presence: Presence,
  ) {
    this.schedule = new Schedule(platform.clock, platform.log);
  }

  overviewOf(room: Room): Overview {
    const running = room.currentRound ? this.tables.runningInRound(room.currentRound.id) : [];
    if (running.length > 0) this.lookAgainSoon(room.id);
    return {
      room,
      rows: room.byName.map((participant) => this.rowOf(room, participant)),
      teacherMoves: running.filter((table) => personToMove(table) === room.lesson.teacherId).length,
    };
  }

  rowOf(room: Room, participant: Participant): Row {
    const { userId, kind, removedAt } = participant;
    const connected = kind === 'SIMULATED' || this.presence.has(userId);
    const row = (activity: Activity, table?: Table, dueSince: number | null = null): Row => ({
      room,
      participant,
      connected,
      activity,
      dueSince,
      gameId: table?.header.id ?? null,
    });

    const inPlay = room.currentRound;
    const party = inPlay?.partyOf(userId);
    if (removedAt) return row('REMOVED');
    if (!inPlay || !party) return row(!inPlay || playsIn(inPlay.round, participant) ? 'WAITING' : 'DEALING');
    if (party.isDone) return row('FINISHED');

    const [table] = this.tables.runningAmong([party.runningGame?.id ?? '']);
    if (!table) return row(party.lacksDealer ? 'AWAITING_DEALER' : 'PLAYING');
    if (waitsForDealer(table) && table.seats[table.awaited?.seat ?? -1]?.ownerId === userId)
      return row('AWAITING_DEALER', table);
    if (personToMove(table) !== userId) return row('PLAYING', table);
    const dueSince = Math.max(table.awaitedSince, inPlay.round.resumedAt?.getTime() ?? 0);
    return row(this.platform.clock.now() - dueSince >= OVERDUE_MS ? 'OVERDUE' : 'PLAYING', table, dueSince);
  }

  stop(): void {
    this.schedule.stop();
  }

  /** A move becomes overdue with nothing happening. The ticks stop once nobody reads the monitor. */
  private lookAgainSoon(id: string): void {
    if (this.schedule.has(id)) return;
    this.schedule.set(id, TICK_MS, () => this.platform.database.bus.emit(monitorTopic(id)));
  }
}
