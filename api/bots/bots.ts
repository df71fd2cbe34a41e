import type { Cancel } from '../platform/clock.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { Schedule } from '../platform/schedule.ts';
import type { Play } from '../play/play.ts';
import { setupOf } from '../play/solving/solver.ts';
import { seatToMove, type Table } from '../play/table/table.ts';
import { botMove } from './moves.ts';

/** The same for every move, so that a pause says nothing about a hand. */
export const BOT_PAUSE_MS = 1000;
/** Moves that fall due this close together share a timer and a commit. */
const TICK_MS = 50;
const MOVES_A_TICK = 500;

/** Moves for every seat that a bot holds. Each process does so in the games whose alarms it keeps. */
export function runBots({ clock, log }: Platform, play: Play): Cancel {
  const { tables, commands, alarms } = play;
  const schedule = new Schedule(clock, log);
  /** When each game's move falls due. All pauses are equal, so the order of insertion is that of time. */
  const due = new Map<string, number>();

  function watch(id: string, table?: Table | null): void {
    due.delete(id);
    if (!table || !seatToMove(table)?.bot) return;
    due.set(id, clock.now() + BOT_PAUSE_MS);
    if (!schedule.has('bots')) schedule.set('bots', BOT_PAUSE_MS, tick);
  }

  async function tick(): Promise<void> {
    const ready: string[] = [];
    for (const [id, at] of due) {
      // A time further off than a whole pause means that the system's clock was set back.
      const wait = at - clock.now() > BOT_PAUSE_MS ? 0 : at - clock.now();
      if (wait > 0 || ready.length === MOVES_A_TICK) {
        schedule.set('bots', Math.max(TICK_MS, wait), tick);
        break;
      }
      due.delete(id);
      ready.push(id);
    }
    await Promise.all(
      ready
        .flatMap((id) => alarms.get(id) ?? [])
        .map((table) => move(table).catch((error) => retry(table, error))),
    );
  }

  async function move(table: Table): Promise<void> {
    const { header, version } = table;
    const style = seatToMove(table)?.bot;
    if (!style) return;
    const command = await botMove(play, table, style);
    await commands.submit(header.id, 'BOT', { type: 'MOVE', kind: header.kind, command, version });
  }

  /** Any other refusal than the solver's or the database's means that a person or another process came first, and `watch` has heard of it. */
  function retry({ header: { id } }: Table, error: unknown): void {
    if (!(error instanceof Refusal)) log.error({ err: error, gameId: id }, 'A bot could not move');
    else if (error.code !== 'UNAVAILABLE' && error.code !== 'RATE_LIMITED') return;
    watch(id, alarms.get(id));
  }

  tables.observe((table, _before, isOwn) => {
    // Solving begins with the game, so that it is mostly done by the time the coach or a bot needs it.
    if (isOwn && table.version === 1 && (table.coach || table.seats.some(({ bot }) => bot === 'PERFECT')))
      play.solver.prepare(setupOf(table), { payerId: table.header.supervisorId, urgency: 'play' });
  });
  alarms.observe(watch);
  return () => schedule.stop();
}
