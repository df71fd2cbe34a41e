import { withDifferences } from '../../games/rules/differences.ts';
import { formatDate } from '../../i18n/index.ts';
import { t as rounds } from '../../lessons/rounds/rounds.messages.ts';
import { t } from './comparing.messages.ts';
import { EARLIER, type Surroundings } from './documents.ts';

/** What a round can be set beside beyond its own lesson, under the days on which they were played. */
export const courseOptions = (earlierCount: number, elsewhere: Surroundings['comparableRounds']['nodes']) => [
  ...(earlierCount > 0 ? [{ value: EARLIER, label: t.allEarlier(earlierCount) }] : []),
  ...elsewhere.map(({ id, number, setup, lessonTitle, startedAt }) => ({
    value: id,
    label: withDifferences(`${lessonTitle} · ${rounds.round(number)}`, setup),
    group: formatDate(startedAt, { dateStyle: 'medium' }),
  })),
];
