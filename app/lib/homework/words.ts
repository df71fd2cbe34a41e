import { botNames } from '../games/names.ts';
import { entryFor } from '../games/registry.ts';
import { formatNumber } from '../i18n/index.ts';
import type { Standing, Terms } from './documents.ts';
import { t } from './homework.messages.ts';

export const homeworkPath = ({ id }: { id: string }): string => `/homework/${id}`;

export const isTournament = ({ marking }: Pick<Terms, 'marking'>): boolean => marking === 'ENTRY';

/** Its tournament has closed, and an extension lets the student hand a strategy in all the same. */
export const takesLateEntry = (terms: Terms, work: Standing): boolean =>
  isTournament(terms) && terms.status === 'CLOSED' && work.canPlay;

/** Rounding never makes a full mark. */
export const formatMark = (mark: number | null): string =>
  mark === null ? '–' : formatNumber(mark < 100 ? Math.min(mark, 99.9) : mark, { maximumFractionDigits: 1 });

/** What is to be done, in a line. */
export const taskOf = (terms: Terms): string =>
  [
    entryFor(terms.setup).name(),
    ...(isTournament(terms) ? [t.tournament] : [t.games(terms.games), botNames[terms.bot]]),
  ].join(' · ');
