import { session } from '../../api/index.ts';
import { recall, remember } from '../../storage.ts';
import { type Line, linesFrom, sameLines } from '../lines.ts';

const UNDO_STEPS = 50;

/** By person, since a classroom's computers are shared. */
const placeOf = (key: string) => `strategy.${session.user?.id}.${key}`;

export function recallDraft(key: string): Line[] | null {
  try {
    return linesFrom(JSON.parse(recall(placeOf(key)) ?? ''));
  } catch {
    return null;
  }
}

/** Gives a draft another key, unless one has been begun there. */
export function moveDraft(from: string, to: string): void {
  const kept = recall(placeOf(from));
  if (!kept || recall(placeOf(to)) !== null) return;
  remember(placeOf(to), kept);
  remember(placeOf(from), '');
}

/**
 * Lines that outlast a reload. Once they have been handed in there is no draft, so what is handed in later from
 * elsewhere shows here too. Call it while a component is being created.
 */
export function draft(key: string, handedIn: () => Line[] | null, starter: () => Line[]) {
  const place = placeOf(key);
  let edited = $state.raw(recallDraft(key));
  let past = $state.raw<Line[][]>([]);
  const lines = $derived(edited ?? handedIn() ?? starter());

  function keep(next: Line[] | null) {
    edited = next;
    remember(place, next ? JSON.stringify(next) : '');
  }

  $effect(() => {
    const entered = handedIn();
    if (edited && entered && sameLines(edited, entered)) keep(null);
  });

  return {
    get lines() {
      return lines;
    },
    get canUndo() {
      return past.length > 0;
    },
    change(next: Line[]) {
      if (sameLines(next, lines)) return;
      past = [...past, lines].slice(-UNDO_STEPS);
      keep(next);
    },
    undo() {
      keep(past.at(-1) ?? lines);
      past = past.slice(0, -1);
    },
  };
}
