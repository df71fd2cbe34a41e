import { groupBy, sumBy } from '../../../platform/structures/collections.ts';
import type { Axis } from '../../../play/definition/facts.ts';
import { totalsOf } from '../../../review/counting.ts';
import type { DecisionRow, SeatRow } from '../../../review/rows.ts';
import { type Band, bandOf } from '../bands.ts';
import { winsBySeat } from '../outcomes.ts';
import { type Contrast, contrastOf, type Share, sumOfShares } from './contrast.ts';

/** A share for each student. */
type Shares = readonly (Share & { readonly userId: string })[];

/** One round as a comparison needs it, along given axes. */
export interface Sample {
  readonly judgement: Shares;
  readonly firstSeat: Share;
  /** For each axis, in order. */
  readonly choices: readonly (readonly { readonly band: Band; readonly shares: Shares }[])[];
}

export interface Comparison {
  readonly rounds: number;
  readonly students: number;
  readonly judgement: Contrast;
  readonly firstSeatWins: Contrast;
  readonly choices: readonly {
    readonly fact: string;
    readonly action: string;
    readonly points: readonly { readonly band: Band; readonly chosen: Contrast }[];
  }[];
}

export function sampleOf(
  lens: { action: string; axes: readonly Axis[] },
  teacherId: string,
  rows: { seats: readonly SeatRow[]; decisions: readonly DecisionRow[] },
): Sample {
  const byStudent = <Row extends { userId: string | null }>(all: readonly Row[]) =>
    [...groupBy(all, ({ userId }) => userId ?? teacherId)].filter(([userId]) => userId !== teacherId);
  const first = winsBySeat(rows.seats).find(({ seat }) => seat === 0)?.wins;
  return {
    judgement: byStudent(rows.seats).map(([userId, seats]) => {
      const { realDecisions, realMistakes } = totalsOf(seats);
      return { userId, count: realDecisions - realMistakes, trials: realDecisions };
    }),
    firstSeat: { count: first?.observed ?? 0, trials: first?.trials ?? 0 },
    choices: lens.axes.map((axis) => {
      const known = rows.decisions.filter(({ facts, userId }) => axis.fact in facts && userId !== teacherId);
      return [...groupBy(known, (decision) => bandOf(axis, decision).from).values()].map((alike) => ({
        band: bandOf(axis, alike[0]),
        shares: byStudent(alike).map(([userId, own]) => ({
          userId,
          count: sumBy(own, ({ choice }) => choice === lens.action),
          trials: own.length,
        })),
      }));
    }),
  };
}

/** Someone who played in several of the rounds is still one student. */
const perStudent = (shares: Shares): Share[] =>
  [...groupBy(shares, ({ userId }) => userId).values()].map(sumOfShares).filter(({ trials }) => trials > 0);

const perGame = ({ count, trials }: Share): Share[] =>
  Array.from({ length: trials }, (_, game) => ({ count: Number(game < count), trials: 1 }));

export function compare(
  { action, axes }: { action: string; axes: readonly Axis[] },
  own: Sample,
  others: readonly Sample[],
): Comparison {
  const judged = others.flatMap(({ judgement }) => judgement);
  const curves = axes.map(({ fact }, axis) => {
    const theirs = groupBy(
      others.flatMap(({ choices }) => choices[axis] ?? []),
      ({ band }) => band.from,
    );
    const points = (own.choices[axis] ?? []).map(({ band, shares }) => ({
      band,
      chosen: contrastOf(shares, perStudent((theirs.get(band.from) ?? []).flatMap((point) => point.shares))),
    }));
    return { fact, action, points: points.sort((a, b) => a.band.from - b.band.from) };
  });
  return {
    rounds: others.length,
    students: new Set(judged.map(({ userId }) => userId)).size,
    judgement: contrastOf(perStudent(own.judgement), perStudent(judged)),
    firstSeatWins: contrastOf(
      perGame(own.firstSeat),
      others.flatMap(({ firstSeat }) => perGame(firstSeat)),
    ),
    choices: curves.filter(({ points }) => points.some(({ chosen }) => chosen.allowed)),
  };
}
