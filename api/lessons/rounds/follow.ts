import { RESYNC } from '../../platform/bus.ts';
import type { Cancel } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import type { Play } from '../../play/play.ts';
import { ACKNOWLEDGED } from '../../play/inbox/results.ts';
import { ownerIdsOf, type Table } from '../../play/table/table.ts';
import { PEOPLE_CHANGED } from '../../roster/people/directory.ts';
import { monitorTopic } from '../monitor/monitor.ts';
import type { Participants } from '../participants.ts';
import { placeTopic } from '../place.ts';
import { LESSONS_CHANGED, lessonTopic, type Rooms } from '../rooms.ts';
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

  function onGame(table: Table, before: Table | undefined): void {
    const inPlay = rooms.heldRound(table.header.roundId);
    const room = inPlay && rooms.held(inPlay.round.lessonId);
    const ended = table.status !== 'RUNNING';
    if (ended || !before) inPlay?.note(noteOf(table));
    if (!room) return;

    bus.emit(monitorTopic(room.id));
    if (ended || !before) for (const ownerId of ownerIdsOf(table)) bus.emit(placeTopic(ownerId));
    const unreleased = !before && inPlay.round.dealersReleased && table.header.needsDealers;
    if (ended || unreleased || ordersFor(room, inPlay.round, table).length > 0) conductor.wake(room.id);
    for (const [seat, { ownerId, bot }] of table.seats.entries()) {
      if (!ownerId || bot || !before?.seats[seat]?.bot) continue;
      const welcome = () => participants.welcomeBack(room, ownerId);
      welcome().catch(() => schedule.set(ownerId, 0, welcome));
    }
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
    conductor.wakeLater(id);
  }

  async function reload(): Promise<void> {
    for (const id of await rooms.reload()) {
      bus.emit(lessonTopic(id));
      conductor.wake(id);
    }
  }
  const reloadSoon = () => schedule.set('reload', 0, reload);

  play.tables.observe(onGame);
  bus.on(ACKNOWLEDGED, onResultsRead);
  bus.on(LESSONS_CHANGED, (keys) => Promise.all(keys.map(onLessonChanged)).catch(reloadSoon));
  bus.on(RESYNC, () => reload().catch(reloadSoon));
  // A party may have been waiting for a dealer, or for someone who has now been deactivated.
  bus.on(PEOPLE_CHANGED, () => rooms.allBusy().forEach(({ id }) => conductor.wake(id)));
  await reload();
  return () => schedule.stop();
}
