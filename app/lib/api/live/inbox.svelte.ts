import { GameSummary } from '../../games/lists/summary.ts';
import { graphql, type ResultOf } from '../graphql.ts';

export const InboxSubscription = graphql(
  `
    subscription Inbox {
      myTasks {
        id
        kind
        since
        game {
          ...GameSummary
        }
      }
    }
  `,
  [GameSummary],
);

export type Task = ResultOf<typeof InboxSubscription>['myTasks'][number];

class Inbox {
  /** Oldest first, and kept live for the whole app by SessionFeed. Undefined until the first frame. */
  tasks = $state.raw<readonly Task[]>();

  of(...kinds: Task['kind'][]): Task[] {
    return this.tasks?.filter(({ kind }) => kinds.includes(kind)) ?? [];
  }
}

export const inbox = new Inbox();
