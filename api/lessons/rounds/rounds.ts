import type { Prisma } from '../../generated/prisma/client.ts';
import { newId } from '../../platform/ids.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { CardSource } from '../../play/definition/chance.ts';
import { optionsFor, type Registry } from '../../play/definition/definition.ts';
import type { Play } from '../../play/play.ts';
import { checkTurnSeconds, requestKeyOf } from '../../play/starting/starter.ts';
import type { Directory } from '../../roster/people/directory.ts';
import type { Person } from '../../roster/people/person.ts';
import { inRange, requireOpen } from '../access.ts';
import type { Room } from '../room.ts';
import type { Change, Rooms } from '../rooms.ts';
import type { Conductor } from './conductor.ts';
import { COUNTDOWN_SECONDS, extendCountdown, pauseCountdown, startCountdown } from './countdown/countdown.ts';
import type { Timekeeper } from './countdown/timekeeper.ts';
import { canBeDealt, drawParties, HOUSE_BOT, isAgainstTeacher, partySizeOf, playsIn } from './parties.ts';
import { handOver } from './orders.ts';
import type { Round, RoundInPlay } from './round-in-play.ts';
import { addParties } from './seating.ts';
import type { RoundSetup } from './setup.ts';

export const GAMES_EACH = { min: 1, max: 50 };
export const MAX_ROUNDS = 50;
export const DEFAULT_TABLE_SIZE = 4;
/** With more students than this, a bot moves for the teacher unless told otherwise. */
export const MOST_PLAYED_BY_HAND = 12;

export interface NewRound extends RoundSetup {
  readonly gamesEach?: number | null;
  readonly turnSeconds?: number | null;
  readonly countdownSeconds?: number | null;
  readonly tableSize?: number | null;
  readonly coach?: boolean | null;
  readonly teacherBot?: boolean | null;
  readonly cardSource?: CardSource | null;
  readonly dealerIds?: readonly string[] | null;
  readonly requestId?: string | null;
}

const conflict = (reason: string, message: string, blanks = {}) =>
  new Refusal('CONFLICT', message, { reason, ...blanks });

function settingsOf(registry: Registry, input: NewRound, room: Room) {
  const { kind, seating, turnSeconds = null, countdownSeconds = null } = input;
  const game = registry.get(kind);
  const { houseRules, cardSource } = optionsFor(game, input);
  const dealt = cardSource === 'DEALER';
  const { seatCount } = game.rules;
  const usualSize = Math.max(seatCount.min, Math.min(DEFAULT_TABLE_SIZE, seatCount.max));
  checkTurnSeconds(turnSeconds);
  if (countdownSeconds !== null) inRange('countdownSeconds', countdownSeconds, COUNTDOWN_SECONDS);
  return {
    kind,
    houseRules,
    seating,
    turnSeconds,
    countdownSeconds,
    dealt,
    gamesEach: inRange('gamesEach', input.gamesEach ?? 1, GAMES_EACH),
    tableSize: seating === 'TABLES' ? inRange('tableSize', input.tableSize ?? usualSize, seatCount) : 2,
    coach: input.coach ?? false,
    teacherBot: isAgainstTeacher(input) && (input.teacherBot ?? room.present.length > MOST_PLAYED_BY_HAND),
    dealerIds: dealt ? [...new Set(input.dealerIds)] : [],
  };
}

/** What a teacher asks of rounds. Each stores the wish, and waits for the conductor to carry it out. */
export class Rounds {
  constructor(
    private readonly parts: {
      rooms: Rooms;
      conductor: Conductor;
      timekeeper: Timekeeper;
      directory: Directory;
      play: Play;
    },
  ) {}

  async start(asker: Person, room: Room, input: NewRound): Promise<RoundInPlay> {
    const { rooms, conductor, timekeeper, directory, play } = this.parts;
    const requestKey = requestKeyOf(asker, 'round', input.requestId);
    const dealers = await directory.dealerIds(room.lesson.courseId);
    // The last round may have had its last move a moment ago.
    await conductor.settle(room.id);
    if (input.countdownSeconds) await play.playClock.wake();
    const id = await rooms.change(room.id, (change) => {
      const first = requestKey && change.room.rounds.find(({ round }) => round.requestKey === requestKey);
      return first ? first.id : this.create(change, input, requestKey, dealers);
    });
    timekeeper.watch(room.id);
    await conductor.settle(room.id);
    const started = rooms.heldRound(id);
    if (!started) throw new Refusal('UNAVAILABLE', 'The round could not be read. Send the request again.');
    return started;
  }

  async setPaused(inPlay: RoundInPlay, paused: boolean): Promise<void> {
    const { playClock } = this.parts.play;
    await playClock.wake();
    await this.update(inPlay, (now) =>
      inPlay.round.paused === paused
        ? {}
        : { paused, resumedAt: now, ...pauseCountdown(inPlay.round, paused, playClock.now()) },
    );
  }

  async addTime(inPlay: RoundInPlay, seconds: number, from: number | null): Promise<void> {
    const { playClock } = this.parts.play;
    await playClock.wake();
    await this.update(inPlay, () => extendCountdown(inPlay.round, seconds, from, playClock.now()));
  }

  releaseDealers(inPlay: RoundInPlay): Promise<void> {
    return this.update(inPlay, () => ({ dealersReleased: inPlay.round.dealt }));
  }

  async setTeacherBot(room: Room, inPlay: RoundInPlay, teacherBot: boolean): Promise<void> {
    if (!isAgainstTeacher(inPlay.round))
      throw conflict('TEACHER_NOT_PLAYING', 'The teacher has no seat in this round.');
    await this.update(inPlay, () => ({ teacherBot }));
    await handOver(this.parts.play, inPlay, room.lesson.teacherId, teacherBot ? HOUSE_BOT : null);
  }

  /** Repeating it does no harm. */
  async end({ id, round: { lessonId } }: RoundInPlay): Promise<void> {
    await this.parts.rooms.change(lessonId, ({ tx, now }) =>
      tx.round.updateMany({
        where: { id, endedAt: null },
        data: { endedAt: now, paused: false, cutShort: true },
      }),
    );
    await this.parts.conductor.settle(lessonId);
  }

  private async update(
    { id, round: { lessonId } }: RoundInPlay,
    data: (now: Date) => Prisma.RoundUpdateInput,
  ) {
    await this.parts.rooms.change(lessonId, ({ room, tx, now }) => {
      if (room.currentRound?.id !== id)
        throw new Refusal('GAME_OVER', 'The round has ended.', { reason: 'ROUND_OVER' });
      return tx.round.update({ where: { id }, data: data(now) });
    });
    this.parts.timekeeper.watch(lessonId);
    await this.parts.conductor.settle(lessonId);
  }

  private async create(change: Change, input: NewRound, requestKey: string | null, dealers: string[]) {
    const { room, tx, now } = change;
    const settings = settingsOf(this.parts.play.registry, input, room);
    requireOpen(room);
    if (room.currentRound) throw conflict('ROUND_UNDER_WAY', 'A round is under way: end it first.');
    if (room.rounds.length >= MAX_ROUNDS)
      throw conflict('TOO_MANY_ROUNDS', `A lesson has ${MAX_ROUNDS} rounds at most.`, { max: MAX_ROUNDS });
    if (settings.dealerIds.some((id) => !dealers.includes(id))) {
      throw new Refusal('BAD_INPUT', 'A named dealer is not a member of Department Head.', {
        reason: 'NAMED_NON_DEALER',
      });
    }
    const players = room.present.filter((person) => playsIn(settings, person)).map(({ userId }) => userId);
    if (players.length === 0) throw conflict('NOBODY_JOINED', 'Nobody has joined who could play.');

    const round: Round = await tx.round.create({
      data: {
        ...settings,
        ...startCountdown(settings.countdownSeconds, this.parts.play.playClock.now()),
        id: newId(),
        lessonId: room.id,
        number: room.rounds.length + 1,
        requestKey,
        startedAt: now,
      },
    });
    const parties = drawParties(players, partySizeOf(round));
    if (round.dealt && !parties.every((party) => canBeDealt(round, room.lesson.teacherId, party, dealers)))
      throw new Refusal('NO_DEALER', 'Nobody can deal: each game needs a dealer who is not playing in it.');
    await addParties(change, round, parties);
    const { kind, houseRules, seating } = settings;
    await tx.lesson.update({ where: { id: room.id }, data: { nextRound: { kind, houseRules, seating } } });
    return round.id;
  }
}
