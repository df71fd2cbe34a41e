import { LRUCache } from 'lru-cache';
import type { Awaitable } from '../platform/structures/awaitable.ts';
import { notifyOnCommit } from '../platform/database/notify.ts';
import { isId } from '../platform/ids.ts';
import { KeyedMutex } from '../platform/structures/keyed-mutex.ts';
import type { Platform } from '../platform/platform.ts';
import type { Play } from '../play/play.ts';
import type { Transaction } from '../roster/transaction.ts';
import { noSuchLesson } from './access.ts';
import { Room } from './room.ts';
import { noteOf } from './rounds/game-note.ts';
import { RoundInPlay } from './rounds/round-in-play.ts';
import { type Delta, readBusyLessonIds, readDelta } from './store.ts';

const IDLE_ROOMS_KEPT = 300;

/** Undoes a change that finds a round which another process began: no games are read while a lesson is locked. */
const UNKNOWN_ROUND = new Error('The lesson has a round that is not in memory');

/** Tells other processes "id:revision" of a lesson that changed. */
export const LESSONS_CHANGED = 'lessons';

/** Keys are the ids of lessons. */
export const LESSONS_DELETED = 'lessons-deleted';

/** In this process: the key is the id of a lesson that has come into memory with a round under way. */
export const ROOM_LOADED = 'room-loaded';

/** The lesson's stored facts have changed. */
export const lessonTopic = (id: string): string => `lesson:${id}`;

/** What a change is made with. The room is up to date, and stays so until the change is committed. */
export interface Change {
  readonly room: Room;
  readonly tx: Transaction;
  /** For every participant and party that the change writes. */
  readonly revision: number;
  readonly now: Date;
}

/**
 * Lessons in memory, as committed. Holding one means following its games, so one with a round under way is kept only
 * while it is used or watched here. Of the others, the most recently used are kept.
 */
export class Rooms {
  private readonly busy = new Map<string, Room>();
  private readonly rounds = new Map<string, RoundInPlay>();
  private readonly recent = new LRUCache<string, Room>({
    max: IDLE_ROOMS_KEPT,
    dispose: (room, id, reason) => reason === 'evict' && !this.busy.has(id) && this.forgetRounds(room.rounds),
  });
  /** Since the last sweep. */
  private readonly usedIds = new Set<string>();
  /** A lesson's reads and changes run one after another. */
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly platform: Platform,
    private readonly play: Play,
  ) {
    platform.database.bus.on(LESSONS_DELETED, (ids) =>
      Promise.all(ids.map((id) => this.mutex.run(id, async () => this.drop(id)))),
    );
  }

  get(id: string): Awaitable<Room | null> {
    const room = this.held(id);
    if (!room) return isId(id) ? this.mutex.run(id, async () => this.held(id) ?? this.read(id)) : null;
    this.keep(id);
    return room;
  }

  /** Keeps it in memory through the next sweep. */
  keep(id: string): void {
    this.usedIds.add(id);
  }

  held(id: string): Room | undefined {
    return this.recent.get(id) ?? this.busy.get(id);
  }

  heldRound(id: string | null): RoundInPlay | undefined {
    return id === null ? undefined : this.rounds.get(id);
  }

  allBusy(): Room[] {
    return [...this.busy.values()];
  }

  async ofRound(roundId: string): Promise<Room | null> {
    const round =
      this.heldRound(roundId)?.round ??
      (isId(roundId)
        ? await this.platform.database.prisma.round.findUnique({ where: { id: roundId } })
        : null);
    return round && this.get(round.lessonId);
  }

  /** Changes to one lesson run one at a time, on any number of processes. A throw stores nothing. */
  change<Result>(id: string, make: (change: Change) => Awaitable<Result>): Promise<Result> {
    return this.mutex.run(id, async () => {
      this.keep(id);
      for (let room = this.held(id) ?? (await this.read(id)); room; room = await this.read(id)) {
        try {
          const { result, delta } = await this.commit(room, make);
          await this.take(delta, room);
          return result;
        } catch (error) {
          if (error !== UNKNOWN_ROUND) throw error;
        }
      }
      throw noSuchLesson();
    });
  }

  /** Reads what is stored beyond the revision in memory, unless the lesson is neither held nor watched here. */
  refresh(id: string, revision = Infinity): Promise<unknown> {
    return this.mutex.run(id, async () => {
      const room = this.held(id);
      return (room ? revision > room.lesson.revision : this.isWatched(id)) && this.read(id);
    });
  }

  /** Lets go of the busy lessons that nobody has used since the last sweep. A party that waits for a dealer keeps its own. */
  async sweep(): Promise<void> {
    const unusedIds = [...this.busy.keys()].filter((id) => !this.usedIds.has(id));
    this.usedIds.clear();
    const release = async (id: string) => {
      const parties = [...(this.busy.get(id)?.currentRound?.parties.values() ?? [])];
      if (!this.usedIds.has(id) && !this.isWatched(id) && !parties.some(({ lacksDealer }) => lacksDealer))
        this.drop(id);
    };
    await Promise.all(unusedIds.map((id) => this.mutex.run(id, () => release(id))));
  }

  /** For start-up, and for when changes may have been missed. Returns the lessons that may have work to do. */
  async reload(): Promise<string[]> {
    const busyIds = await readBusyLessonIds(this.platform.database);
    await this.readGames([...this.rounds.values()]);
    for (const id of new Set([...this.busy.keys(), ...this.recent.keys()])) await this.refresh(id);
    for (const id of busyIds) await this.get(id);
    return busyIds;
  }

  private isWatched(id: string): boolean {
    return this.platform.database.bus.hasListeners(lessonTopic(id));
  }

  private async commit<Result>(room: Room, make: (change: Change) => Awaitable<Result>) {
    const { database, clock } = this.platform;
    const { id } = room;
    return database.prisma.$transaction(async (tx) => {
      const now = new Date(clock.now());
      const [lesson] = await tx.lesson.updateManyAndReturn({
        where: { id, deletedAt: null },
        data: { revision: { increment: 1 }, changedAt: now },
        select: { revision: true },
      });
      if (!lesson) throw noSuchLesson();
      const { revision } = lesson;
      // Another process got in first. The lock is held, so what is read now stays true.
      if (revision > room.lesson.revision + 1) this.merge(await this.deltaBefore(tx, room, revision), room);

      const result = await make({ room, tx, revision, now });
      await notifyOnCommit(tx, database.bus, LESSONS_CHANGED, [`${id}:${revision}`]);
      return { result, delta: await readDelta(tx, id, revision - 1) };
    });
  }

  private async deltaBefore(tx: Transaction, room: Room, revision: number): Promise<Delta> {
    const delta = await readDelta(tx, room.id, room.lesson.revision);
    if (!delta) throw noSuchLesson();
    if (delta.rounds.some(({ id }) => !this.rounds.has(id))) throw UNKNOWN_ROUND;
    return { ...delta, lesson: { ...delta.lesson, revision: revision - 1 } };
  }

  private async read(id: string): Promise<Room | null> {
    const known = this.held(id);
    const delta = await this.platform.database.prisma.$transaction(
      (tx) => readDelta(tx, id, known?.lesson.revision ?? 0),
      { isolationLevel: 'RepeatableRead' },
    );
    if (!delta) this.drop(id);
    const room = await this.take(delta, known);
    if (room && !known) this.keep(id);
    if (room?.currentRound && !known) await Promise.all(this.platform.database.bus.emit(ROOM_LOADED, [id]));
    return room;
  }

  private async take(delta: Delta | null, room?: Room): Promise<Room | null> {
    if (!delta) return null;
    await this.track(delta);
    return this.merge(delta, room);
  }

  /** A new round is listened for before its games are read, so that none falls between the two. */
  private async track({ rounds }: Delta): Promise<void> {
    const fresh = rounds.filter(({ id }) => !this.rounds.has(id)).map((round) => new RoundInPlay(round));
    for (const round of fresh) this.rounds.set(round.id, round);
    try {
      await this.readGames(fresh);
    } catch (error) {
      this.forgetRounds(fresh);
      throw error;
    }
  }

  private async readGames(rounds: RoundInPlay[]): Promise<void> {
    const { tables, reader } = this.play;
    await Promise.all(rounds.map(async ({ id }) => tables.follow(id, () => this.rounds.has(id))));
    for (const round of rounds) {
      for (const table of tables.runningInRound(round.id)) round.note(noteOf(table));
      for await (const table of reader.endedIn(round.id)) round.note(noteOf(table));
    }
  }

  private merge(
    { lesson, participants, questions, madeUpIds, rounds }: Delta,
    room = new Room(lesson),
  ): Room {
    room.lesson = lesson;
    room.put(participants);
    room.putQuestions(questions);
    room.keepMadeUp(madeUpIds);
    for (const { parties, ...round } of rounds) {
      const inPlay = room.rounds[round.number - 1] ?? this.rounds.get(round.id) ?? new RoundInPlay(round);
      inPlay.round = round;
      inPlay.put(parties);
      room.rounds[round.number - 1] = inPlay;
      this.rounds.set(round.id, inPlay);
    }
    this.recent.set(room.id, room);
    if (room.currentRound) this.busy.set(room.id, room);
    else this.busy.delete(room.id);
    this.platform.database.bus.emit(lessonTopic(room.id));
    return room;
  }

  private drop(id: string): void {
    const room = this.held(id);
    if (room) this.forgetRounds(room.rounds);
    this.recent.delete(id);
    this.busy.delete(id);
    this.platform.database.bus.emit(lessonTopic(id));
  }

  private forgetRounds(rounds: readonly RoundInPlay[]): void {
    for (const { id } of rounds) {
      this.rounds.delete(id);
      this.play.tables.unfollow(id);
    }
  }
}
