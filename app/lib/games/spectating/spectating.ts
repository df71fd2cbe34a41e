import type { Component } from 'svelte';
import type { Document } from '../../api/index.ts';
import type { Cue } from '../../ui/sound/cues.ts';

export interface SpectatorProps<Game> {
  /** As someone without a seat sees it. */
  game: Game;
  /** By seat. Use no others: the teacher may have hidden them. */
  names: readonly string[];
  /** Seats, or -1 for none. */
  turn: number;
  winner: number;
}

/** What shows a game to the room. Its parts are sized in em, and the featured table has about 19 by 11. */
export interface Spectating<Game = object> {
  /** A fragment on the game's type. */
  fragment: Document<Game, never, unknown>;
  Featured: Component<SpectatorProps<Game>>;
  /** Its definition has a `race`, which is shown in place of the latest results. */
  isRace?: boolean;
  /** An ended game, about 3 em high. */
  Result?: Component<SpectatorProps<Game>>;
  /** The sound of a change that did not end the game. */
  cueOf?(game: Game, before: Game): Cue | undefined;
}

/** Forgets the game's own type. This is safe, as its parts are only handed what its own fragment selected. */
export const defineSpectating = <Game>(parts: Spectating<Game>) => parts as unknown as Spectating;

/** For a game that brings none. */
export const plainSpectating = () => import('./plain.ts');
