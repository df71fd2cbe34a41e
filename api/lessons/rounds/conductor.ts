import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { merged } from '../../platform/structures/collections.ts';
import { KeyedMutex } from '../../platform/structures/keyed-mutex.ts';
import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import type { Play } from '../../play/play.ts';
import type { Table } from '../../play/table/table.ts';
import type { Directory } from '../../roster/people/directory.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import { canBeDealt, drawParties, partySizeOf, planGame, usesDealers } from './parties.ts';
import { order, ordersFor } from './orders.ts';
import { noteOf } from './game-note.ts';
import type { PartyInPlay, RoundInPlay } from './round-in-play.ts';
import { dismissRehearsedResults } from './rehearsed-results.ts';
import { addParties, unseatedIn } from './seating.ts';

/** With a clock, a party's next game waits for its people to read the result, but no longer than this. */
export const RESULT_MS = 8000;
/** Latecomers wait this long for each other before bots fill their table. */
export const GATHER_MS = 4000;
/** Lets the process that made a change act on it, before the others check that it did. */
const LATER_MS = 1000;
/** A pass looks at every party, so in a large round it first waits, in real time, for more to do. */
const PARTIES_A_MS = 8;

/**
 * Makes games agree with their rounds: starts those that are owed, pauses, resumes and calls off, seats
 * latecomers and ends a round that is played out. It acts on stored facts only, and every step can be repeated
 * by any process, so whatever a crash cuts short is finished by the next pass. A lesson that is not in memory is
 * left to the process that holds it, or loads it next.
 */
export class Conductor {
  private readonly passes = new KeyedMutex();
  private readonly waiting = new Map<string, Promise<void>>();
  private readonly released = new WeakSet<Table['header']>();
  private readonly schedule: Schedule;
  private stopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly parts: { rooms: Rooms; play: Play; directory: Directory },
  ) {
    this.schedule = new Schedule(platform.clock, platform.log);
  }

  /** Resolves after a pass that began after the call. A pass that fails is tried again. */
  settle(lessonId: string): Promise<void> {
    const waiting = this.waiting.get(lessonId);
    if (waiting) return waiting;
    const pass = this.passes.run(lessonId, async () => {
      const waitMs = (this.parts.rooms.held(lessonId)?.currentRound?.parties.size ?? 0) / PARTIES_A_MS;
      // Even a small round lets the games that one commit ended share one pass.
      await (waitMs < 1 ? setImmediate() : sleep(waitMs));
      this.waiting.delete(lessonId);
      await this.pass(lessonId);
    });
    this.waiting.set(lessonId, pass);
    pass.catch(() => {
      this.parts.rooms.keep(lessonId);
      this.wakeLater(lessonId);
    });
    return pass;
  }

  wake(lessonId: string): void {
    void this.settle(lessonId);
  }

  wakeLater(lessonId: string): void {
    const key = `later:${lessonId}`;
    if (!this.schedule.has(key)) this.schedule.set(key, LATER_MS, () => this.settle(lessonId));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.schedule.stop();
    await this.passes.idle();
  }

  private async pass(lessonId: string): Promise<void> {
    if (this.stopped) return;
    await this.platform.database.bus.caughtUp();
    const room = this.parts.rooms.held(lessonId);
    if (!room) return;
    await Promise.all(room.rounds.flatMap((inPlay) => this.giveOrders(room, inPlay)));
    await dismissRehearsedResults(this.parts.play, room);

    const inPlay = room.currentRound;
    if (!inPlay || inPlay.round.paused) return;
    const dueTimes = [await this.seatLatecomers(room, inPlay), ...(await this.startGames(room, inPlay))];
    const next = dueTimes.reduce((a, b) => Math.min(a, b));
    if (next < Infinity)
      this.schedule.set(lessonId, next - this.platform.clock.now(), () => this.settle(lessonId));
    if (!isPlayedOut(room, inPlay)) return;
    await dismissRehearsedResults(this.parts.play, room, inPlay);
    await this.finish(inPlay);
  }

  private giveOrders(room: Room, { id, round }: RoundInPlay): Promise<void>[] {
    const { play } = this.parts;
    const awaitsRelease = ({ header }: Table) =>
      round.dealersReleased && !round.paused && header.needsDealers && !this.released.has(header);
    return play.tables
      .runningInRound(id)
      .filter((table) => awaitsRelease(table) || ordersFor(room, round, table).length > 0)
      .map(async (table) => {
        for (const intent of ordersFor(room, round, table)) await order(play, table.header.id, intent);
        if (!awaitsRelease(table)) return;
        await order(play, table.header.id, { type: 'RELEASE_DEALERS' });
        this.released.add(table.header);
      });
  }

  /** Returns when to look again. */
  private async seatLatecomers(room: Room, inPlay: RoundInPlay): Promise<number> {
    const late = unseatedIn(room, inPlay);
    if (late.length === 0) return Infinity;
    const size = partySizeOf(inPlay.round);
    const due = Math.min(...late.map(({ joinedAt }) => joinedAt.getTime())) + GATHER_MS;
    if (late.length % size !== 0 && this.platform.clock.now() < due) return due;

    await this.parts.rooms.change(room.id, async (change) => {
      if (change.room.currentRound !== inPlay) return;
      const userIds = unseatedIn(change.room, inPlay).map(({ userId }) => userId);
      await addParties(change, inPlay.round, drawParties(userIds, size), inPlay.parties.size);
    });
    return Infinity;
  }

  /** Returns when to look again, for each party that is owed a game. */
  private async startGames(room: Room, inPlay: RoundInPlay): Promise<number[]> {
    const { directory, play } = this.parts;
    const { teacherId, courseId } = room.lesson;
    const owed = [...inPlay.parties.values()].filter(({ isOwedGame }) => isOwedGame);
    const teacher = owed.length > 0 && (await directory.get(teacherId));
    if (!teacher) return [];
    const dealers = usesDealers(inPlay.round) ? await directory.dealerIds(courseId) : null;

    const start = async (party: PartyInPlay) => {
      const { number, userIds } = party.party;
      const active = await Promise.all(userIds.map(async (id) => (await directory.get(id))?.active));
      const people = userIds.map((id, index) => (active[index] ? room.participant(id) : undefined));
      const { round } = inPlay;
      const deserted = !people.some(Boolean);
      if (deserted !== party.party.deserted) await this.setDeserted(inPlay, number, deserted);
      party.lacksDealer = !deserted && dealers !== null && !canBeDealt(round, teacherId, userIds, dealers);
      if (deserted || party.lacksDealer || !party.isOwedGame || round.paused || round.endedAt)
        return Infinity;

      const reading = people.some(
        (one) => one && one.kind !== 'SIMULATED' && !one.standIn && !party.readBy.has(one.userId),
      );
      const due = (party.games.at(-1)?.endedAt ?? -Infinity) + RESULT_MS;
      if (round.turnSeconds !== null && reading && this.platform.clock.now() < due) return due;

      const game = party.games.length;
      const plan = () => merged(planGame(play.registry, round, teacherId, people, game), { courseId });
      inPlay.note(noteOf(await play.starter.start(teacher, `round:${round.id}:${number}:${game}`, plan)));
      return Infinity;
    };
    return Promise.all(owed.map(start));
  }

  /** Stored, so that an ended round's count of games outlasts a restart and a later return. */
  private async setDeserted({ id, round }: RoundInPlay, number: number, deserted: boolean): Promise<void> {
    await this.parts.rooms.change(round.lessonId, ({ tx, revision }) =>
      tx.party.updateMany({
        where: { roundId: id, number, round: { endedAt: null } },
        data: { deserted, revision },
      }),
    );
  }

  private async finish(inPlay: RoundInPlay): Promise<void> {
    await this.parts.rooms.change(inPlay.round.lessonId, async ({ room, tx, now }) => {
      if (!isPlayedOut(room, inPlay)) return;
      await tx.round.updateMany({
        where: { id: inPlay.id, endedAt: null },
        data: { endedAt: now, paused: false },
      });
    });
  }
}

const isPlayedOut = (room: Room, inPlay: RoundInPlay): boolean =>
  [...inPlay.parties.values()].every(({ isDone }) => isDone) && unseatedIn(room, inPlay).length === 0;
