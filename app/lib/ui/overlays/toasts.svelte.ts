import { announce } from './announcer.svelte.ts';
import type { Tone } from '../tone.ts';

const SHOWN_MS = 6000;
/** More would reach down to the moves on a small phone. */
const MOST_SHOWN = 2;

export const toasts = $state<{ id: number; text: string; tone: Tone }[]>([]);
let lastId = 0;

export function dismiss(id: number): void {
  const index = toasts.findIndex((shown) => shown.id === id);
  if (index >= 0) toasts.splice(index, 1);
}

/** Shows a short message for a few seconds, and reads it out. */
export function toast(text: string, tone: Tone = 'accent'): void {
  if (toasts.some((shown) => shown.text === text)) return;
  const id = ++lastId;
  toasts.push({ id, text, tone });
  if (toasts.length > MOST_SHOWN) toasts.shift();
  announce(text);
  setTimeout(() => dismiss(id), SHOWN_MS);
}
