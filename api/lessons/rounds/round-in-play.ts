import type { Party, Round } from '../../generated/prisma/client.ts';
import { RESULTS, type Result } from '../../review/counting.ts';
import { type GameNote, outcomeIn } from './game-note.ts';

export type { Party, Round };

export class PartyInPlay {
  /** Oldest first. */
  readonly games: GameNote[] = [];
  /** Who has read the latest result. */
  readonly readBy = new Set<string>();
  /** Its next game cannot start, since nobody could deal it. */
  lacksDealer = false;

  constructor(
    public party: Party,
    private readonly inPlay: RoundInPlay,
  ) {}

  get runningGame(): GameNote | undefined {
    return this.games.find(({ endedAt }) => endedAt === null);
  }

  /** Whether a game is due, were anyone there to play it. */
  get isOwedGame(): boolean {
    return this.games.length < this.party.games && !this.runningGame;
  }

  /** Its games, without those that were called off to be played afresh. */
  get countedGames(): GameNote[] {
    let replacements = this.party.games - this.inPlay.round.gamesEach;
    return this.games.filter(({ calledOff }) => !(calledOff && replacements-- > 0));
  }

  get gamesPlanned(): number {
    const { gamesEach, endedAt, cutShort } = this.inPlay.round;
    const begun = this.countedGames.length;
    return this.party.deserted || (endedAt && !cutShort) ? begun : Math.max(begun, gamesEach);
  }

  get gamesEnded(): number {
    return this.countedGames.filter(({ endedAt }) => endedAt !== null).length;
  }

  /** Those that count as played for anyone. */
  get gamesPlayed(): number {
    return this.games.filter(({ outcomes }) => outcomes.some((outcome) => RESULTS[outcome].played)).length;
  }

  get isDone(): boolean {
    return !this.runningGame && (this.party.deserted || !this.isOwedGame);
  }

  note(game: GameNote): void {
    const known = this.games.findIndex(({ id }) => id === game.id);
    if (known === -1) {
      this.games.push(game);
      this.games.sort((a, b) => (a.id < b.id ? -1 : 1));
      this.readBy.clear();
    } else if (game.endedAt !== null) this.games[known] = game;
  }
}

/** A round, its parties and their games. News of a game may come twice, late, or before its party is known. */
export class RoundInPlay {
  readonly parties = new Map<number, PartyInPlay>();
  private readonly partyByUser = new Map<string, PartyInPlay>();
  private unplaced: GameNote[] = [];

  constructor(public round: Round) {}

  get id(): string {
    return this.round.id;
  }

  partyOf(userId: string): PartyInPlay | undefined {
    return this.partyByUser.get(userId);
  }

  /** Every game that has ended, those that were played afresh included. */
  get endedGames(): GameNote[] {
    return [...this.parties.values()].flatMap(({ games }) => games.filter(({ endedAt }) => endedAt !== null));
  }

  resultsOf(userId: string): Result[] {
    const outcomes = this.partyOf(userId)?.games.flatMap((game) => outcomeIn(game, userId) ?? []) ?? [];
    return outcomes.map((outcome) => RESULTS[outcome]);
  }

  put(parties: readonly Party[]): void {
    for (const party of parties) {
      const inPlay = this.parties.get(party.number) ?? new PartyInPlay(party, this);
      inPlay.party = party;
      this.parties.set(party.number, inPlay);
      for (const userId of party.userIds) this.partyByUser.set(userId, inPlay);
    }
    for (const game of this.unplaced.splice(0)) this.note(game);
  }

  note(game: GameNote): void {
    const party = game.ownerIds.map((id) => this.partyOf(id)).find(Boolean);
    if (party) party.note(game);
    else this.unplaced.push(game);
  }
}
