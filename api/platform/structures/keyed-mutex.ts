/** Runs the jobs of one key one after another. An idle key leaves nothing behind. */
export class KeyedMutex {
  private readonly latest = new Map<string, Promise<unknown>>();

  run<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const result = this.latest.get(key)?.then(job, job) ?? job();
    const release = () => this.latest.get(key) === result && this.latest.delete(key);
    this.latest.set(key, result);
    result.then(release, release);
    return result;
  }

  /** Resolves once the jobs that are in line now have ended, in whatever way. */
  async idle(): Promise<void> {
    await Promise.allSettled(this.latest.values());
  }
}
