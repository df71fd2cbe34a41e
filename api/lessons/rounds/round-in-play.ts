import type { Party, Round } from '../../generated/prisma/client.ts';
import { ownerIdsOf, type Table } from '../../play/table/table.ts';

export type { Party, Round };

/** All that a round needs to know of one of its games. All of it is public. */
export interface GameNote {
  readonly id: string;
  readonly ownerIds: readonly string[];
  /** Null while it runs. */
  readonly endedAt: number | null;
  /** It ended with a winner, who may be a bot. */
  readonly finished: boolean;
  readonly winnerId: string | null;
}

export interface Score {
  readonly played: number;
  readonly wins: number;
}

export const noteOf = (table: Table): GameNote => ({
  id: table.header.id,
  ownerIds: ownerIdsOf(table),
  endedAt: table.endedAt,
  finished: table.status === 'FINISHED',
  winnerId: table.seats[table.winner ?? -1]?.ownerId ?? null,
});

export class PartyInPlay {
  /** Oldest first. */
  readonly games: GameNote[] = [];
  /** Who has read the latest result. */
  readonly readBy = new Set<string>();
  /** All its people have been removed or deactivated. */
  deserted = false;
  /** Its next game cannot start, since nobody could deal it. */
  lacksDealer = false;

  constructor(public party: Party) {}

  get runningGame(): GameNote | undefined {
    return this.games.find(({ endedAt }) => endedAt === null);
  }

  /** Whether a game is due, were anyone there to play it. */
  get isOwedGame(): boolean {
    return this.games.length < this.party.games && !this.runningGame;
  }

  get gamesPlanned(): number {
    return this.deserted ? this.games.length : this.party.games;
  }

  get gamesEnded(): number {
    return this.games.length - (this.runningGame ? 1 : 0);
  }

  get isDone(): boolean {
    return this.gamesEnded >= this.gamesPlanned;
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

  scoreOf(userId: string): Score {
    const games = this.partyOf(userId)?.games ?? [];
    const played = games.filter(({ finished, ownerIds }) => finished && ownerIds.includes(userId));
    return { played: played.length, wins: played.filter(({ winnerId }) => winnerId === userId).length };
  }

  put(parties: readonly Party[]): void {
    for (const party of parties) {
      const inPlay = this.parties.get(party.number) ?? new PartyInPlay(party);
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
