import type { Platform } from '../../../platform/platform.ts';
import { Schedule } from '../../../platform/schedule.ts';
import type { Race } from '../../../play/definition/spectating.ts';
import type { Play } from '../../../play/play.ts';
import { type Shown, spectate } from '../../../play/table/shown.ts';
import type { Table } from '../../../play/table/table.ts';
import type { Room } from '../../room.ts';
import type { RoundInPlay } from '../../rounds/round-in-play.ts';
import { LatestResults } from './latest-results.ts';
import { type GameAtTable, type Sighting, Spotlight } from './spotlight.ts';

export const LANES = 6;
/** A game in which nobody has moved for this long gives way to any in which somebody has. */
export const STALLED_MS = 20_000;
/** Without a measure of its own, a game counts as half decided after this many moves. */
const USUAL_MOVES = 10;
export const TICK_MS = 1000;

/** Time has passed, which may move the broadcast on. */
export const broadcastTopic = (lessonId: string): string => `broadcast:${lessonId}`;

export interface TableOnShow {
  /** Its party's, from 1. */
  readonly number: number;
  readonly game: Shown;
  readonly race: Race | null;
  /** By seat. */
  readonly names: readonly (string | null)[];
}

/** What a room is shown of its latest round. Its size does not grow with the class. */
export interface Broadcast {
  readonly room: Room;
  readonly withNames: boolean;
  readonly featured: TableOnShow | null;
  readonly lanes: readonly TableOnShow[];
  readonly results: readonly TableOnShow[];
  /** Equal for two broadcasts that look the same. */
  readonly stamp: string;
}

const newChoices = () => ({
  featured: new Spotlight(1),
  lanes: new Spotlight(LANES),
  results: new LatestResults(),
});

/** In order, those that had finished before the broadcast began included. */
const everyTable = ({ parties }: RoundInPlay, lanes: readonly GameAtTable[]): GameAtTable[] =>
  [...parties]
    .flatMap(([table, { games }]) => {
      const gameId = lanes.find((lane) => lane.table === table)?.gameId ?? games.at(-1)?.id;
      return gameId ? { gameId, table } : [];
    })
    .toSorted((a, b) => a.table - b.table);

/** Chooses the games to show, from a spectator's view of each. Its choices are not stored: a restart chooses afresh. */
export class Broadcaster {
  private readonly choices = new WeakMap<RoundInPlay, ReturnType<typeof newChoices>>();
  private readonly schedule: Schedule;

  constructor(
    private readonly platform: Platform,
    private readonly play: Play,
  ) {
    this.schedule = new Schedule(platform.clock, platform.log);
  }

  async of(room: Room, withNames: boolean): Promise<Broadcast> {
    const { revision } = room.lesson;
    const chosen = room.latestRound ? this.choose(room.latestRound) : [];
    if (room.currentRound?.round.paused === false) this.lookAgainSoon(room.id);
    const [[featured = null] = [], lanes = [], results = []] = await Promise.all(
      chosen.map((games) => this.show(room, games, withNames)),
    );
    const versions = [featured, ...lanes, ...results].map(
      (shown) => shown && [shown.game.table.header.id, shown.game.table.version],
    );
    return { room, withNames, featured, lanes, results, stamp: JSON.stringify([revision, versions]) };
  }

  stop(): void {
    this.schedule.stop();
  }

  /** The featured game, the lanes and the results. */
  private choose(inPlay: RoundInPlay): (readonly GameAtTable[])[] {
    const choices = this.choices.get(inPlay) ?? newChoices();
    this.choices.set(inPlay, choices);
    const now = this.platform.clock.now();
    const running = this.play.tables.runningInRound(inPlay.id).flatMap((table) => this.sight(inPlay, table));
    const lanes = choices.lanes.follow(running, now);
    return [
      choices.featured.follow(running, now),
      inPlay.parties.size <= LANES ? everyTable(inPlay, lanes) : lanes,
      choices.results.follow(inPlay, now),
    ];
  }

  private sight(inPlay: RoundInPlay, table: Table): Sighting | [] {
    const { registry } = this.play;
    const { header, seats, version, awaitedSince, pausedAt } = table;
    const party = seats.map(({ ownerId }) => inPlay.partyOf(ownerId ?? '')).find(Boolean)?.party;
    if (!party) return [];
    const tension =
      registry.get(header.kind).spectating?.tension(spectate(registry, table).view) ??
      version / (version + USUAL_MOVES);
    const waitingSince = Math.max(awaitedSince, inPlay.round.resumedAt?.getTime() ?? 0);
    const stalled = pausedAt === null && this.platform.clock.now() - waitingSince >= STALLED_MS;
    return { gameId: header.id, table: party.number, tension: stalled ? tension - 1 : tension };
  }

  private async show(room: Room, games: readonly GameAtTable[], withNames: boolean): Promise<TableOnShow[]> {
    const { registry, tables } = this.play;
    const found = await Promise.all(games.map(async ({ gameId }) => tables.get(gameId)));
    return games.flatMap(({ table: number }, index) => {
      const table = found[index];
      if (!table) return [];
      const game = spectate(registry, table);
      return {
        number,
        game,
        race: registry.get(table.header.kind).spectating?.race?.(game.view) ?? null,
        names: table.seats.map(({ ownerId }) => (withNames && room.participant(ownerId ?? '')?.name) || null),
      };
    });
  }

  /** The ticks stop once nobody watches. */
  private lookAgainSoon(id: string): void {
    if (this.schedule.has(id)) return;
    this.schedule.set(id, TICK_MS, () => this.platform.database.bus.emit(broadcastTopic(id)));
  }
}
