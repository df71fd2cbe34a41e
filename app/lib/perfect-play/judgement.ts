import { graphql } from '../api/graphql.ts';
import { formatPercent } from '../i18n/index.ts';
import { t } from './judgement.messages.ts';

export const JudgedFields = graphql(`
  fragment JudgedFields on Judged {
    judgement
    realDecisions
    realMistakes
  }
`);

export interface Judged {
  judgement: number | null;
  realDecisions: number;
  realMistakes: number;
}

/** Rounding never hides a mistake. */
export const formatJudgement = (share: number | null): string =>
  share === null ? '–' : formatPercent(share < 1 ? Math.min(share, 0.99) : share);

/** "5 of 9", for a table whose heading says of what. */
export const shortCount = ({ realDecisions, realMistakes }: Judged): string =>
  realDecisions > 0 ? t.bestOf(realDecisions - realMistakes, realDecisions) : '';

const longCount = ({ realDecisions, realMistakes }: Judged): string =>
  realDecisions > 0 ? t.bestOfReal(realDecisions - realMistakes, realDecisions) : t.noneReal;

export const judgementTile = (judged: Judged) => ({
  label: t.judgement,
  value: formatJudgement(judged.judgement),
  hint: longCount(judged),
});

export const judgementHeadline = (judged: Judged): string =>
  judged.judgement === null ? t.noHeadline : t.headline(formatJudgement(judged.judgement), longCount(judged));
