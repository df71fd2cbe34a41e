import type { Lesson } from './documents.ts';

/** What the teacher has chosen to show on the projector. */
export interface View {
  /** The QR code, over whatever else is on stage. */
  lobby: boolean;
  /** The latest round's debrief, in place of its podium. */
  debrief: boolean;
  /** The leaderboard, in place of the race, the latest results or the podium. */
  leaders: boolean;
  names: boolean;
  wholeLesson: boolean;
}

export type StageProps = { lesson: Lesson; view: View };
