import type { Component } from 'svelte';
import type { GameFields } from './fields.ts';

/** A panel that another feature adds to the game page. It is fetched when `when` first holds. */
export interface Extra {
  when(game: GameFields): boolean;
  load(): Promise<{ default: Component<{ game: GameFields }> }>;
}

/** Shown under the table and the result, in this order. */
export const extras: Extra[] = [];
