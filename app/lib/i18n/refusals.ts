import { codes } from './codes.messages.ts';
import { language } from './language.svelte.ts';
import type { Translation } from './messages.ts';

/** The rest of a refusal's `extensions`. */
export type Blanks = Record<string, string | number>;

/** What a file in reasons/ exports as `reasons`: a text for each `reason` that its feature's API gives. */
export type Reasons = Record<string, Translation | ((blanks: Blanks) => Translation)>;

let reasons: Reasons = {};

/** The reasons of all features are many and seldom needed, so they are fetched with the first refusal. */
export async function loadReasons(): Promise<void> {
  try {
    reasons = (await import('./all-reasons.ts')).allReasons;
  } catch {
    // The text for the code will do.
  }
}

export function refusalText(refusal: { code: string; reason?: string | null; blanks?: Blanks }): string {
  const text = reasons[refusal.reason ?? ''];
  if (text) return (typeof text === 'function' ? text(refusal.blanks ?? {}) : text)[language.current];
  return refusal.code in codes ? codes[refusal.code as keyof typeof codes] : codes.FAULT;
}
