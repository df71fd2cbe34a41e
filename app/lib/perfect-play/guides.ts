import type { Component } from 'svelte';
import type { BotStyle, Facts } from './advice.ts';

/** How one game's choices and bots are put into words. Each game's folder has a guide.ts. */
export interface Guide {
  typename: string;
  /** How many bots can sit down with one person. */
  maxBots: number;
  action(name: string): string;
  /** What the player knew, in a sentence. */
  knew(facts: Facts): string;
  /** The chance that the bold move fails at once, in a sentence. */
  risk(percent: string): string;
  /** What the odds assume, if that needs saying. */
  assumption?(facts: Facts): string | undefined;
  habit(style: BotStyle): string;
  explorer(): Promise<{ default: Component }>;
}

const guides = Object.values(
  import.meta.glob<Guide>('../games/*/perfect-play/guide.ts', { eager: true, import: 'guide' }),
);

export function guideFor(typename: string): Guide {
  const guide = guides.find((each) => each.typename === typename);
  if (!guide) throw new Error(`No game's folder has a guide for ${typename}.`);
  return guide;
}

/** The API names a kind of game by its type without "Game". */
export const kindOf = (typename: string): string => typename.replace(/Game$/, '');
