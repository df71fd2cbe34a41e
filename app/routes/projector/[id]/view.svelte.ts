import type { Lesson } from '$lib/lessons/documents.ts';
import type { View } from '$lib/lessons/stage.ts';
import { recall, remember } from '$lib/storage.ts';
import { urlFlag, urlTextWithin } from '$lib/ui/url-choices.svelte.ts';

export function projectorView(lesson: () => Lesson): View {
  const roundId = $derived(lesson().latestRound?.id);
  const ended = $derived(lesson().latestRound?.state === 'ENDED');
  // A round's start and its end both put away what was called up before.
  const moment = () => `${roundId}${Number(ended)}`;
  const qr = urlTextWithin('qr', moment);
  const shown = urlTextWithin('show', moment);
  let names = $state(recall('projector-names') !== 'off');
  const wholeLesson = urlFlag('whole');

  function show(what: 'debrief' | 'leaders', on: boolean) {
    shown.current = on ? what : '';
    qr.current = '';
  }

  return {
    get lobby() {
      return qr.current !== '' && !!lesson().code;
    },
    set lobby(on) {
      qr.current = on ? '1' : '';
    },
    get debrief() {
      return ended && shown.current === 'debrief';
    },
    set debrief(on) {
      show('debrief', on);
    },
    get leaders() {
      return shown.current === 'leaders';
    },
    set leaders(on) {
      show('leaders', on);
    },
    get names() {
      return names;
    },
    set names(on) {
      names = on;
      remember('projector-names', on ? 'on' : 'off');
    },
    get wholeLesson() {
      return !!wholeLesson.current;
    },
    set wholeLesson(counted) {
      wholeLesson.current = counted;
    },
  };
}
