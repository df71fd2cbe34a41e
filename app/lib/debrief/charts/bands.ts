export function bandInWords({ from, to }: { from: number; to: number | null }): string {
  if (to === null) return `${from}+`;
  if (from === to) return `${from}`;
  return from === 0 ? `<${to + 1}` : `${from}–${to}`;
}
