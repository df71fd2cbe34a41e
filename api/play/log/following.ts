import DataLoader from 'dataloader';
import type { Awaitable } from '../../platform/structures/awaitable.ts';

/** Keeps each statement short when a whole school reconnects at once. */
export const AUDIENCES_A_QUERY = 100;

interface Followed {
  /** Until its games have been read. */
  loading: Promise<void> | undefined;
  /** Since the last sweep. */
  used: boolean;
  readonly isWatched: () => boolean;
}

/** The audiences (see notices.ts) whose running games this process holds, every one. */
export class Following {
  private readonly followed = new Map<string, Followed>();
  private readonly loader: DataLoader<string, null>;

  constructor(loadGamesOf: (audiences: readonly string[]) => Promise<void>) {
    this.loader = new DataLoader(
      async (audiences) => {
        await loadGamesOf(audiences);
        return audiences.map(() => null);
      },
      { cache: false, maxBatchSize: AUDIENCES_A_QUERY },
    );
  }

  /** It counts as followed before its games are read, so that no start falls between the two. */
  follow(audience: string, isWatched: () => boolean): Awaitable<void> {
    const known = this.followed.get(audience);
    if (known) {
      known.used = true;
      return known.loading;
    }
    const fresh: Followed = { loading: undefined, used: true, isWatched };
    this.followed.set(audience, fresh);
    return (fresh.loading = this.loader.load(audience).then(
      () => void (fresh.loading = undefined),
      (error: unknown) => {
        if (this.followed.get(audience) === fresh) this.unfollow(audience);
        throw error;
      },
    ));
  }

  unfollow(audience: string): void {
    this.followed.delete(audience);
  }

  hasAny(audiences: readonly string[]): boolean {
    return audiences.some((audience) => this.followed.has(audience));
  }

  all(): string[] {
    return [...this.followed.keys()];
  }

  /** Lets go of those that nobody watches, and nobody has asked for since the last sweep. */
  sweep(): void {
    for (const [audience, followed] of this.followed) {
      if (!followed.used && !followed.loading && !followed.isWatched()) this.unfollow(audience);
      followed.used = false;
    }
  }
}
