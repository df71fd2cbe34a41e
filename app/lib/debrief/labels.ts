interface Spot {
  readonly x: number;
  readonly y: number;
}

const CJK = /[\u2e80-\u9fff\uac00-\ud7af]/u;
const LONGEST_NAME = 16;

export function shortName(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** Those whose skill is the median or better, and never the lowest unless all are level. */
export function betterHalf<Student extends { skill: number }>(students: readonly Student[]): Student[] {
  const skills = students.map(({ skill }) => skill).toSorted((a, b) => a - b);
  const [lowest = 0, median = 0] = [skills[0], skills[Math.floor(skills.length / 2)]];
  return students.filter(({ skill }) => skill >= median && (skill > lowest || lowest === skills.at(-1)));
}

/** A generous guess, in ems. */
const widthOf = (text: string) => [...text].reduce((sum, letter) => sum + (CJK.test(letter) ? 1 : 0.6), 0);

/**
 * Finds room for as many labels as fit beside their dots without covering a dot or each other. Positions are in
 * ems, and the earlier dots have the first choice. `side` is 1 for a label on the right and -1 for the left.
 */
export function placeLabels<Dot extends Spot & { label: string }>(dots: readonly Dot[], width: number) {
  const taken = dots.map(({ x, y }) => ({ y, from: x - 0.3, to: x + 0.3, height: 0.8 }));
  return dots.flatMap((dot) => {
    if (!dot.label) return [];
    for (const side of [1, -1]) {
      const ends = [dot.x + side * 0.7, dot.x + side * (0.7 + widthOf(dot.label))];
      const [from, to] = [Math.min(...ends), Math.max(...ends)];
      const clashes = taken.some(
        (box) => Math.abs(box.y - dot.y) < box.height && box.from < to && from < box.to,
      );
      if (clashes || from < 0 || to > width) continue;
      taken.push({ y: dot.y, from, to, height: 1.1 });
      return { ...dot, side };
    }
    return [];
  });
}
