/** Follows a value once it has stopped changing, so that a search is not sent for every key. */
export function debounced<Value>(read: () => Value, ms = 150): { readonly current: Value } {
  const settled = $state({ current: read() });
  $effect(() => {
    const value = read();
    const timer = setTimeout(() => (settled.current = value), ms);
    return () => clearTimeout(timer);
  });
  return settled;
}
