import type { GameSetup } from '../definition/definition.ts';
import type { Strategy } from '../definition/strategy.ts';
import type { Shelf } from './cache.ts';
import type { Demand } from './lane.ts';

/** One set of rules on its way to being solved, for all who have asked. */
export class Job {
  /** From 0 to 1. */
  progress = 0;
  readonly abort = new AbortController();
  resolve: (strategy: Strategy) => void = () => {};
  reject: (error: unknown) => void = () => {};
  readonly solved = new Promise<Strategy>((resolve, reject) => Object.assign(this, { resolve, reject }));

  constructor(
    readonly key: string,
    readonly setup: GameSetup,
    public shelf: Shelf,
    /** The most urgent so far. */
    public demand: Demand,
  ) {}
}
