import type { Problem, RowCorrection } from '../import.ts';
import { t } from './who.messages.ts';

/** An answer is a candidate's id, or one of these. */
export const [NEW, LEFT_OUT] = ['new', 'left out'];

export const whoOptions = (name: string, candidates: Problem['candidates']) => [
  ...candidates.map((candidate) => ({
    value: candidate.id,
    label: t.same(candidate.name),
    hint: [candidate.username, ...candidate.groups, candidate.name !== name && t.renamed(name)]
      .filter(Boolean)
      .join(' · '),
  })),
  { value: NEW, label: t.someoneElse, hint: t.ownAccount },
];

export const asCorrection = (key: string, answer: string): RowCorrection =>
  answer === LEFT_OUT
    ? { key, leaveOut: true }
    : { key, isNew: answer === NEW, personId: answer === NEW ? null : answer };
