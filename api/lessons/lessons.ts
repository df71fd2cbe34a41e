import type { Platform } from '../platform/platform.ts';
import type { Play } from '../play/play.ts';
import type { Roster } from '../roster/roster.ts';
import { Door } from './joining/door.ts';
import { Passes } from './joining/passes.ts';
import { Lifecycle } from './lifecycle.ts';
import { Broadcaster } from './monitor/broadcast/broadcaster.ts';
import { Monitor } from './monitor/monitor.ts';
import { Presence } from './monitor/presence.ts';
import { Participants } from './participants.ts';
import { followRenames } from './renames.ts';
import { Rooms } from './rooms.ts';
import { Conductor } from './rounds/conductor.ts';
import { Timekeeper } from './rounds/countdown/timekeeper.ts';
import { followRounds } from './rounds/follow.ts';
import { Rounds } from './rounds/rounds.ts';

export type Lessons = Awaited<ReturnType<typeof startLessons>>;

/** Wires the parts of lessons together, loads the rounds that are under way and carries on with them. */
export async function startLessons(platform: Platform, roster: Roster, play: Play) {
  const { database, limits } = platform;
  const { directory } = roster;
  const rooms = new Rooms(platform, play);
  const conductor = new Conductor(platform, { rooms, play, directory });
  const parts = { rooms, conductor, play, directory, roster };
  const participants = new Participants(parts);
  followRenames(platform, parts);
  const stopFollowing = await followRounds(platform, { ...parts, participants });
  const timekeeper = new Timekeeper(platform, parts);
  await timekeeper.reload();
  const presence = new Presence(database.bus);
  const monitor = new Monitor(platform, play.tables, presence);
  const broadcaster = new Broadcaster(platform, play);

  return {
    rooms,
    conductor,
    registry: play.registry,
    participants,
    presence,
    monitor,
    broadcaster,
    /** Wrong codes and passes, by address. */
    codeGuesses: limits.throttle('codeGuesses'),
    lifecycle: new Lifecycle(platform, rooms, conductor),
    door: new Door(platform, rooms, roster.sessions),
    passes: new Passes(platform, parts),
    rounds: new Rounds({ ...parts, timekeeper }),
    async stop() {
      stopFollowing();
      timekeeper.stop();
      presence.stop();
      monitor.stop();
      broadcaster.stop();
      await conductor.stop();
    },
  };
}
