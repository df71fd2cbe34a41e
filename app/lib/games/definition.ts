import type { Component, Snippet } from 'svelte';
import type { Document, Role } from '../api/index.ts';
import type { IconName } from '../ui/icons.ts';
import type { GameFields } from './fields.ts';

/** A move's mutation, whose result is aliased to `game` and selects the game's whole fragment. */
export type MoveDocument<Game, Extra = unknown> = Document<
  { game: Game },
  { gameId: string; version: number } & Extra
>;

export interface Controls<Game> {
  readonly busy: boolean;
  /** Makes the move on the version that is on show. */
  move<Extra>(document: MoveDocument<Game, Extra>, extra?: Extra): Promise<void>;
}

export interface TableProps<Game> {
  game: Game;
  /** Missing in a replay. */
  controls?: Controls<Game>;
  /** What takes the place of the moves once the game has ended. */
  result?: Snippet;
  /** What goes right under the moves, such as the coach. */
  beneath?: Snippet;
}

/** What draws and explains one kind of game. */
export interface GameModule<Game extends GameFields = GameFields> {
  /** A fragment on the game's type that includes GameFields. */
  fragment: Document<Game, never, unknown>;
  Table: Component<TableProps<Game>>;
  /** Shown on request under the table. */
  aside?: { label: () => string; load: () => Promise<{ default: Component<{ game: Game }> }> };
  /** The card or die that a draw of 0 gives. */
  lowestFace: number;
  /** A move of this game's own in words, given the game as it stood after it. */
  describe(step: { action: string; name: string; playerId?: string; game: Game }): string | undefined;
  leaveWarning: () => string;
}

/** The little that lists need of a game; the rest is fetched when it is played or started. */
export interface GameEntry {
  typename: string;
  name: () => string;
  blurb: () => string;
  icon: IconName;
  load: () => Promise<{ default: GameModule }>;
  rules: () => Promise<{ default: Component }>;
  startForm: () => Promise<{ default: Component }>;
  /** The roles that may start it. */
  starters: Role[];
}

/** Forgets the game's own type. This is safe, as a module is only handed what its own fragment selected. */
export const defineGame = <Game extends GameFields>(module: GameModule<Game>) =>
  module as unknown as GameModule;
