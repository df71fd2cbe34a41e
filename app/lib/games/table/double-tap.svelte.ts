/** The answer can arrive between the two taps of a double tap, and the second would then be a new move. */
export const DOUBLE_TAP_MS = 450;

/** For buttons that appear where the moves were: the second tap of a double tap must not dismiss the result. */
export function justAppeared(): { readonly current: boolean } {
  const recent = $state({ current: true });
  setTimeout(() => (recent.current = false), DOUBLE_TAP_MS);
  return recent;
}
