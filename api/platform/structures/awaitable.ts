/** Caches answer at once when they can, which spares the hot path a promise for every field. */
export type Awaitable<T> = T | Promise<T>;

export const whenReady = <T, U>(value: Awaitable<T>, use: (value: T) => Awaitable<U>): Awaitable<U> =>
  value instanceof Promise ? value.then(use) : use(value);
