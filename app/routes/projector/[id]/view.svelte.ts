import type { Lesson } from '$lib/lessons/documents.ts';
import { recall, remember } from '$lib/storage.ts';

/** What the teacher has chosen to show. */
export function projectorView(lesson: () => Lesson) {
  const roundId = $derived(lesson().latestRound?.id);
  const ended = $derived(lesson().latestRound?.state === 'ENDED');
  // A round's start and its end both put the QR away again.
  let lobby = $derived(!ended && roundId === undefined);
  // The debrief comes up by itself as each round ends.
  let debrief = $derived(ended ? roundId : undefined);
  let names = $state(recall('projector-names') !== 'off');
  let wholeLesson = $state(false);

  return {
    get lobby() {
      return lobby;
    },
    set lobby(shown) {
      lobby = shown;
    },
    get debrief() {
      return debrief !== undefined;
    },
    set debrief(shown) {
      debrief = shown ? roundId : undefined;
      lobby = false;
    },
    get names() {
      return names;
    },
    set names(shown) {
      names = shown;
      remember('projector-names', shown ? 'on' : 'off');
    },
    get wholeLesson() {
      return wholeLesson;
    },
    set wholeLesson(counted) {
      wholeLesson = counted;
    },
  };
}

export type View = ReturnType<typeof projectorView>;
