import { gain, type Measure } from '../../play/definition/strategy.ts';
import { sumBy } from '../../platform/structures/collections.ts';
import type { SeatRow } from '../../review/rows.ts';

/** How some seats were played. For luck and skill, more is better in either measure. */
export interface Performance {
  readonly decisions: number;
  readonly mistakes: number;
  readonly luck: number;
  readonly skill: number;
}

/** Luck and skill come from the games that are judged in this measure. */
export function performanceOf(seats: readonly SeatRow[], measure: Measure): Performance {
  const judged = seats.filter((seat) => seat.measure === measure);
  return {
    decisions: sumBy(seats, ({ decisions }) => decisions),
    mistakes: sumBy(seats, ({ mistakes }) => mistakes),
    luck: sumBy(judged, ({ luck }) => gain(measure, luck, 0)),
    skill: sumBy(judged, ({ skill }) => gain(measure, skill, 0)),
  };
}
