import type { Lesson } from '$lib/lessons/documents.ts';
import { recall, remember } from '$lib/storage.ts';
import { urlFlag, urlTextWithin } from '$lib/ui/url-choices.svelte.ts';

/** What the teacher has chosen to show. */
export function projectorView(lesson: () => Lesson) {
  const roundId = $derived(lesson().latestRound?.id);
  const ended = $derived(lesson().latestRound?.state === 'ENDED');
  // A round's start and its end both put the QR away again.
  const moment = () => `${roundId}${Number(ended)}`;
  const qr = urlTextWithin('qr', moment);
  // The debrief comes up by itself as each round ends.
  const leaders = urlTextWithin('leaders', moment);
  let names = $state(recall('projector-names') !== 'off');
  const wholeLesson = urlFlag('whole');

  return {
    get lobby() {
      return roundId === undefined || qr.current !== '';
    },
    set lobby(shown) {
      qr.current = shown ? '1' : '';
    },
    get debrief() {
      return ended && leaders.current === '';
    },
    set debrief(shown) {
      leaders.current = shown ? '' : '1';
      qr.current = '';
    },
    get names() {
      return names;
    },
    set names(shown) {
      names = shown;
      remember('projector-names', shown ? 'on' : 'off');
    },
    get wholeLesson() {
      return !!wholeLesson.current;
    },
    set wholeLesson(counted) {
      wholeLesson.current = counted;
    },
  };
}

export type View = ReturnType<typeof projectorView>;
