import type { GameEntry } from '../definition.ts';
import { plainWords } from './words.ts';

const part =
  <Name extends keyof typeof import('./parts.ts')>(name: Name) =>
  async () => ({ default: (await import('./parts.ts'))[name] });

const parts = {
  load: part('module'),
  rulesPage: () => import('./Unknown.svelte'),
  rulesForm: part('rulesForm'),
  guide: part('guide'),
  debrief: part('debrief'),
};

/** Stands in for a game that only the server has. It is listed, left, reviewed and debriefed, but not played. */
export const unknownGame = (kind: string): GameEntry => ({
  kind,
  name: () => plainWords(kind),
  blurb: () => '',
  icon: 'flow',
  starters: [],
  rulesInWords: () => ({}),
  ...parts,
});
