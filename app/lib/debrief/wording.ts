interface Band {
  fact: string;
  from: number;
  to: number | null;
}

/** The words for one chart of the class's choices. */
export interface CurveWording {
  /** On its button. A game's first chart is always "Choices". */
  topic?: string;
  title?: string;
  axis: string;
  /** What the bars count. */
  chose: string;
  /** Puts into words the band where the class strayed furthest from best play. */
  widestGap?(from: number, chosen: string, best: string): string;
}

/** How one game's debrief is put into words. */
export interface DebriefWording {
  curve(curve: { fact: string; action: string }): CurveWording;
  mistake(choice: string, situation: readonly Band[]): string;
  /** The question that a prediction of the game's threshold starts from. */
  threshold?: { ask(): string };
  draws?: { title(): string; axis(source: 'RANDOM' | 'DEALER'): string };
}
