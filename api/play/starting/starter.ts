import type { Database } from '../../platform/database/database.ts';
import { newId } from '../../platform/ids.ts';
import { Refusal } from '../../platform/refusal.ts';
import { sha256 } from '../../platform/secrets.ts';
import type { Directory } from '../../roster/people/directory.ts';
import type { Person } from '../../roster/people/person.ts';
import { hasDealer } from '../dealers.ts';
import type { GameAllowance } from './allowance.ts';
import type { Commands } from '../table/commands.ts';
import type { CardSource } from '../definition/chance.ts';
import { optionsFor, type Registry } from '../definition/definition.ts';
import type { GivenRules } from '../definition/house-rules.ts';
import type { Options } from '../definition/rules.ts';
import { newSeed } from '../table/draws.ts';
import type { PlayClock } from '../clocks/play-clock.ts';
import type { BotStyle, SeatSetup, Setup, Table } from '../table/table.ts';
import type { Tables } from '../table/tables.ts';
import { sharedCourseId } from '../../roster/course-access.ts';

const TURN_SECONDS = { min: 5, max: 3600 };

export interface SeatRequest extends Partial<SeatSetup> {
  readonly ownerId: string | null;
  /** Makes it one of several seats that its owner plays on one device. */
  readonly name?: string;
}

export interface StartRequest {
  readonly kind: string;
  readonly houseRules?: GivenRules | null;
  readonly cardSource?: CardSource | null;
  /** In playing order. */
  readonly seats: readonly SeatRequest[];
  readonly turnSeconds?: number | null;
  readonly coach?: boolean | null;
  readonly dealerIds?: readonly string[] | null;
  readonly roundId?: string | null;
  readonly assignmentId?: string | null;
  /** Unless given, the course that its people share. Null is outside any. */
  readonly courseId?: string | null;
  /** Chooses among several courses that its people share. */
  readonly preferredCourseId?: string | null;
}

interface Parts {
  readonly database: Database;
  readonly directory: Directory;
  readonly registry: Registry;
  readonly tables: Tables;
  readonly commands: Commands;
  readonly playClock: PlayClock;
  readonly allowance: GameAllowance;
}

export const botSeats = (bots: readonly BotStyle[]): SeatRequest[] =>
  bots.map((bot) => ({ ownerId: null, bot }));

export const requestKeyOf = (
  person: Person,
  scope: string,
  requestId: string | null | undefined,
): string | null => (requestId == null ? null : sha256(`${person.id}:${scope}:${requestId}`));

export function checkTurnSeconds(seconds: number | null | undefined): void {
  const { min, max } = TURN_SECONDS;
  if (seconds == null || (seconds >= min && seconds <= max)) return;
  throw new Refusal('BAD_INPUT', `turnSeconds is from ${min} to ${max}.`, {
    reason: 'TURN_SECONDS',
    min,
    max,
  });
}

export function checkSeatCount({ min, max }: { min: number; max: number }, count: number): void {
  if (count >= min && count <= max) return;
  throw new Refusal('BAD_INPUT', `This game is for ${min} to ${max} players.`, {
    reason: 'PLAYER_COUNT',
    min,
    max,
  });
}

const setupOf = (request: StartRequest, options: Options): Setup => ({
  options,
  seats: request.seats.map(({ ownerId, bot = null, lines, untimed = false, invited = false }) => ({
    ownerId,
    bot,
    ...(lines && { lines }),
    untimed,
    invited,
  })),
  turnSeconds: request.turnSeconds ?? null,
  coach: request.coach ?? false,
  dealerIds: request.dealerIds ?? null,
});

/** Starts games. Who may seat whom is for the caller to say; what holds for every game is checked here. */
export class Starter {
  constructor(private readonly parts: Parts) {}

  /** At most one game is ever started for a request key, and a repeat returns it, even if `plan` would refuse by now. */
  async start(
    supervisor: Person,
    requestKey: string | null,
    plan: () => StartRequest | Promise<StartRequest>,
  ): Promise<Table> {
    let refusal: Refusal | undefined;
    try {
      const table = await this.open(supervisor, requestKey, await plan());
      if (table) return table;
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error;
      refusal = error;
    }
    const first = requestKey && (await this.startedWith(requestKey));
    if (first) return first;
    throw refusal ?? new Refusal('UNAVAILABLE', 'The game could not be started. Send the request again.');
  }

  async startedWith(requestKey: string): Promise<Table | null> {
    const { database, tables } = this.parts;
    const game = await database.prisma.game.findFirst({ where: { requestKey }, select: { id: true } });
    return game && tables.get(game.id);
  }

  private async open(
    supervisor: Person,
    requestKey: string | null,
    request: StartRequest,
  ): Promise<Table | null> {
    const { registry, commands, playClock, allowance } = this.parts;
    const { kind, seats, roundId = null, assignmentId = null } = request;
    const definition = registry.get(kind);
    const options = optionsFor(definition, request);
    checkSeatCount(definition.rules.seatCount, seats.length);
    if (seats.every(({ ownerId }) => ownerId === null)) {
      throw new Refusal('BAD_INPUT', 'A game needs at least one person.', { reason: 'ONLY_BOTS' });
    }
    checkTurnSeconds(request.turnSeconds);
    const needsDealers = options.cardSource === 'DEALER';
    const { courseId = await this.courseOf(supervisor, request) } = request;
    if (needsDealers) await this.requireDealer(request, courseId);
    if (request.turnSeconds != null) await playClock.wake();

    const seatNames = seats.some(({ name }) => name) ? seats.map(({ name = '' }) => name) : [];
    const header = {
      id: newId(),
      kind,
      seed: newSeed(),
      supervisorId: supervisor.id,
      roundId,
      assignmentId,
      courseId,
      needsDealers,
      seatNames,
    };
    const setup = setupOf(request, options);
    const open = () => commands.open(header, setup, supervisor, requestKey);
    return (roundId ?? assignmentId) === null ? allowance.within(supervisor, setup, open) : open();
  }

  private async courseOf(
    supervisor: Person,
    { seats, preferredCourseId }: StartRequest,
  ): Promise<string | null> {
    const ids = seats.flatMap(({ ownerId }) => ownerId ?? []);
    const players = await Promise.all(ids.map(async (id) => this.parts.directory.get(id)));
    return sharedCourseId([supervisor, ...players.filter((player) => player !== null)], preferredCourseId);
  }

  private async requireDealer(request: StartRequest, courseId: string | null): Promise<void> {
    if (await hasDealer(this.parts.directory, request, courseId)) return;
    throw new Refusal(
      'NO_DEALER',
      'Nobody can deal: Department Head has no member who is not playing in this game.',
    );
  }
}
