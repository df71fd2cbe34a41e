import { createHash } from 'node:crypto';
import type { GameSetup, Registry } from '../../play/definition/definition.ts';
import { factRanges, type Line, type Lines } from '../../play/definition/lines.ts';
import { writtenOf } from '../lines.ts';

/** How many steps a first attempt's bounds stray from the starter's. */
const FIRST_SPREAD = 4;

/** A simulated student's entry: one of the game's starters with its thresholds moved, and less so in each later run. */
export function simulatedStrategy(registry: Registry, setup: GameSetup, userId: string, run: number): Lines {
  const starters = Object.values(writtenOf(registry, setup).starters(setup.houseRules));
  const ranges = factRanges(registry.get(setup.kind).facts, setup.houseRules);
  const whims = createHash('sha256').update(userId).digest();
  const whim = (index: number) => whims.readUInt8(index % whims.length) / 256;

  const moved = ({ when, chance }: Line, steps: number): Line => ({
    chance,
    when: when.map((condition) => {
      const range = ranges.get(condition.fact);
      if (!range || condition.max === undefined || condition.min !== undefined) return condition;
      return {
        ...condition,
        max: Math.min(range.max, Math.max(range.min, condition.max + steps * range.step)),
      };
    }),
  });

  const lines = (starters[Math.floor(whim(0) * starters.length)] ?? []).map((line, index) =>
    moved(line, Math.round(((2 * whim(2 + index) - 1) * FIRST_SPREAD) / run)),
  );
  // Each sometimes goes a step further than their first line, so that few of them tie.
  const further = lines
    .slice(0, 1)
    .map((line) => ({ ...moved(line, 1), chance: Math.ceil(whim(1) * 19) / 20 }));
  return [...lines, ...further];
}
