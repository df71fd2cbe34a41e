export interface Condition {
  fact: string;
  min?: number;
  max?: number;
}

/** As the API takes it. `chance` is that of the bold move. */
export interface Line {
  when: Condition[];
  chance: number;
}

/** As the API gives it, with null for a missing bound. */
export interface AnsweredLine {
  readonly when: readonly { fact: string; min?: number | null; max?: number | null }[];
  readonly chance: number;
}

export const linesFrom = (lines: readonly AnsweredLine[]): Line[] =>
  lines.map(({ when, chance }) => ({
    when: when.map(({ fact, min, max }) => ({
      fact,
      ...(min != null && { min }),
      ...(max != null && { max }),
    })),
    chance,
  }));

export const sameLines = (a: readonly AnsweredLine[], b: readonly AnsweredLine[]): boolean =>
  JSON.stringify(linesFrom(a)) === JSON.stringify(linesFrom(b));
