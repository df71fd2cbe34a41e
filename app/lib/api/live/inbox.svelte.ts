import { GameSummary } from '../../games/lists/summary.ts';
import { graphql, type ResultOf } from '../graphql.ts';

export const InboxSubscription = graphql(
  `
    subscription Inbox($exceptGameId: ID) {
      myTasks(exceptGameId: $exceptGameId) {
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
  /** Oldest first, and kept live by InboxFeed. Undefined until the first frame. */
  tasks = $state.raw<readonly Task[]>();
  /** The game whose table is on the screen. It has a subscription of its own, so `tasks` leaves it out. */
  onShow = $state.raw<{ id: string; isPlayed: boolean } | null>(null);

  of(...kinds: Task['kind'][]): Task[] {
    return this.tasks?.filter(({ kind }) => kinds.includes(kind)) ?? [];
  }
}

export const inbox = new Inbox();
