import type { BotStyle, Facts } from './advice.ts';

/** How one game's choices and bots are put into words. */
export interface Guide {
  action(name: string): string;
  /** What the player knew, in a sentence. */
  knew(facts: Facts): string;
  /** The chance that the bold move fails at once, in a sentence. */
  risk(percent: string): string;
  /** That best play makes the bold move only so often, in a sentence. */
  mixes(often: string): string;
  /** What the odds assume, if that needs saying. */
  assumption?(facts: Facts): string | undefined;
  habit(style: BotStyle): string;
}
