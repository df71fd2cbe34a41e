import { entryFor } from '../registry.ts';
import { plainWords } from '../unknown/words.ts';
import type { Setup } from './setup.ts';

/** What differs from the standard game, a few words for each thing. */
export function differences(setup: Setup): string[] {
  const words = entryFor(setup).rulesInWords(setup.rules);
  return [
    ...new Set(setup.changed.map((rule) => words[rule] ?? `${plainWords(rule)}: ${setup.rules[rule]}`)),
  ];
}

/** For where there is room for text alone, such as an option of a list. */
export const withDifferences = (label: string, setup: Setup): string =>
  [label, ...differences(setup)].join(' · ');
