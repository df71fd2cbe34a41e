const NONE: ReadonlySet<never> = new Set();

/** Sets of values by key. An emptied set leaves nothing behind. */
export class MultiMap<Key, Value> {
  private readonly sets = new Map<Key, Set<Value>>();

  get(key: Key): ReadonlySet<Value> {
    return this.sets.get(key) ?? NONE;
  }

  add(key: Key, value: Value): void {
    this.sets.set(key, (this.sets.get(key) ?? new Set<Value>()).add(value));
  }

  delete(key: Key, value: Value): void {
    const set = this.sets.get(key);
    if (set?.delete(value) && set.size === 0) this.sets.delete(key);
  }
}
