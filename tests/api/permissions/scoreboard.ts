import { openLesson } from './lessons.ts';
import { MANAGERS } from './table.ts';

/** Only its own token reads a scoreboard: tests/api/sign-in/scoreboard-token.test.ts. */
export const rows = {
  'Query.scoreboard': {},
  'Subscription.scoreboard': {},
  'Mutation.scoreboardTokenCreate': { allowed: MANAGERS, args: openLesson },
};
