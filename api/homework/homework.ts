import type { Platform } from '../platform/platform.ts';
import type { Play } from '../play/play.ts';
import type { Reviews } from '../review/reviews.ts';
import type { Directory } from '../roster/people/directory.ts';
import { Deadlines } from './deadlines.ts';
import { Marks } from './marks/marks.ts';
import { Notices } from './notices.ts';
import { Playing } from './playing.ts';
import { Adjustments } from './setting/adjustments.ts';
import { Assignments } from './setting/assignments.ts';

export type Homework = ReturnType<typeof startHomework>;

/** Wires the parts of homework together, and starts watching its due times. */
export function startHomework(platform: Platform, directory: Directory, play: Play, reviews: Reviews) {
  const notices = new Notices(platform.database, play.tables);
  const deadlines = new Deadlines(platform, play, notices);
  return {
    assignments: new Assignments(platform, { play, notices }),
    adjustments: new Adjustments(platform, { directory, notices }),
    playing: new Playing(platform, { play, deadlines, notices }),
    marks: new Marks(platform, reviews),
    deadlines,
    stop: () => deadlines.stop(),
  };
}
