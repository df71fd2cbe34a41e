import { botNames } from '../games/names.ts';
import { entryFor } from '../games/registry.ts';
import { formatNumber } from '../i18n/index.ts';
import type { Terms } from './documents.ts';
import { t } from './homework.messages.ts';

export const homeworkPath = ({ id }: { id: string }): string => `/homework/${id}`;

export const isTournament = ({ marking }: Pick<Terms, 'marking'>): boolean => marking === 'ENTRY';

/** Rounding never makes a full mark. */
export const formatMark = (mark: number | null): string =>
  mark === null ? '–' : formatNumber(mark < 100 ? Math.min(mark, 99.9) : mark, { maximumFractionDigits: 1 });

/** What is to be done, in a line. */
export const taskOf = (terms: Terms): string =>
  [
    entryFor(terms.setup).name(),
    ...(isTournament(terms) ? [t.tournament] : [t.games(terms.games), botNames[terms.bot]]),
  ].join(' · ');
