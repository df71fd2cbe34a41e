import { formatPercent } from '../../i18n/index.ts';
import type { Results, Standing } from '../documents.ts';

/** Good strategies are often less than a tenth of a point apart. */
export const chance = (share: number): string => formatPercent(share, 2);

/** Those who may be named to the class: the better half of the top ten's field, and nobody who shares last place. */
export function leadersOf({ crossTable, entryCount, bands }: Results): Standing[] {
  const lowest = bands?.at(-1)?.score ?? 0;
  return (crossTable?.rows ?? []).filter(
    ({ place, score }) => place === 1 || (place <= Math.ceil(entryCount / 2) && score > lowest + 1e-9),
  );
}

export const rangeOf = ({ from, to }: { from: number; to: number }): string =>
  from === to ? String(from) : `${from}–${to}`;

export const comparesRuns = ({ previous, meanAgainstBestPlay }: Results): boolean =>
  previous?.meanAgainstBestPlay != null && meanAgainstBestPlay !== null;

/** How many share the last leader's place, and did not fit in the top ten. */
export function tiedBeyond({ tenth }: Results, leaders: readonly Standing[]): number {
  const [last] = tenth?.nodes ?? [];
  return last && last.place === leaders.at(-1)?.place ? last.place + last.sharedBy - 1 - leaders.length : 0;
}
