import { RESYNC } from '../../platform/bus.ts';
import { type Cancel, repeatInRealTime, SWEEP_MS } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import type { Play } from '../../play/play.ts';
import { ACKNOWLEDGED } from '../../play/log/notices.ts';
import { ownerIdsOf, type Table } from '../../play/table/table.ts';
import { PEOPLE_CHANGED } from '../../roster/people/directory.ts';
import { monitorTopic } from '../monitor/monitor.ts';
import type { Participants } from '../participants.ts';
import { placeTopic } from '../place.ts';
import { LESSONS_CHANGED, lessonTopic, ROOM_LOADED, type Rooms } from '../rooms.ts';
import type { Conductor } from './conductor.ts';
import { noteOf } from './game-note.ts';
import { ordersFor } from './orders.ts';

interface Parts {
  readonly rooms: Rooms;
  readonly conductor: Conductor;
  readonly participants: Participants;
  readonly play: Play;
}

/** Keeps rooms up to date with games and with other processes, and wakes the conductor when it has work. */
export async function followRounds(
  { database: { bus }, clock, log }: Platform,
  { rooms, conductor, participants, play }: Parts,
): Promise<Cancel> {
  const schedule = new Schedule(clock, log);

  /** Rounds whose lessons are being loaded. */
  const loading = new Set<string>();

  /** Loading a lesson reads its games, so the conductor's pass sees all that happened meanwhile. */
  function conduct(roundId: string): void {
    if (loading.has(roundId)) return;
    loading.add(roundId);
    const load = async () => {
      const room = await rooms.ofRound(roundId);
      if (room) conductor.wake(room.id);
    };
    void load()
      .catch(() => schedule.set(roundId, 0, load))
      .finally(() => loading.delete(roundId));
  }

  function welcomeBack(roundId: string, { seats }: Table, before: Table): void {
    for (const [seat, { ownerId, bot }] of seats.entries()) {
      if (!ownerId || bot || !before.seats[seat]?.bot) continue;
      const welcome = async () => {
        const room = await rooms.ofRound(roundId);
        if (room) await participants.welcomeBack(room, ownerId);
      };
      welcome().catch(() => schedule.set(ownerId, 0, welcome));
    }
  }

  function onGame(table: Table, before: Table | undefined, isOwn: boolean): void {
    const { roundId, needsDealers } = table.header;
    if (roundId === null) return;
    const inPlay = rooms.heldRound(roundId);
    const room = inPlay && rooms.held(inPlay.round.lessonId);
    const ended = table.status !== 'RUNNING';
    if (ended || !before) inPlay?.note(noteOf(table));
    if (before && isOwn) welcomeBack(roundId, table, before);
    if (!room) {
      if (ended || (isOwn && table.version === 1)) conduct(roundId);
      return;
    }

    bus.emit(monitorTopic(room.id));
    if (ended || !before) for (const ownerId of ownerIdsOf(table)) bus.emit(placeTopic(ownerId));
    // What an end leads to is this process's to see through, perhaps after a wait.
    if (ended && isOwn) rooms.keep(room.id);
    const unreleased = !before && inPlay.round.dealersReleased && needsDealers;
    if (!ended && !unreleased && ordersFor(room, inPlay.round, table).length === 0) return;
    if (isOwn) conductor.wake(room.id);
    else conductor.wakeLater(room.id);
  }

  function onResultsRead(keys: readonly string[]): void {
    for (const room of rooms.allBusy()) {
      for (const [userId = '', gameId] of keys.map((key) => key.split(':'))) {
        const party = room.currentRound?.partyOf(userId);
        if (!party?.isOwedGame || party.games.at(-1)?.id !== gameId) continue;
        party.readBy.add(userId);
        conductor.wake(room.id);
      }
    }
  }

  async function onLessonChanged(key: string): Promise<void> {
    const [id = '', revision] = key.split(':');
    await rooms.refresh(id, Number(revision));
    if (rooms.held(id)) conductor.wakeLater(id);
  }

  async function reload(): Promise<void> {
    for (const id of await rooms.reload()) {
      bus.emit(lessonTopic(id));
      conductor.wake(id);
    }
  }
  const reloadSoon = () => schedule.set('reload', 0, reload);

  play.tables.observe(onGame);
  bus.on(ROOM_LOADED, (ids) => ids.forEach((id) => conductor.wakeLater(id)));
  bus.on(ACKNOWLEDGED, onResultsRead);
  bus.on(LESSONS_CHANGED, (keys) => Promise.all(keys.map(onLessonChanged)).catch(reloadSoon));
  bus.on(RESYNC, () => reload().catch(reloadSoon));
  // A party may have been waiting for a dealer, or for someone who has now been deactivated.
  bus.on(PEOPLE_CHANGED, () => rooms.allBusy().forEach(({ id }) => conductor.wake(id)));
  await reload();
  const stopSweeping = repeatInRealTime(SWEEP_MS, () => rooms.sweep());
  return () => {
    stopSweeping();
    schedule.stop();
  };
}
