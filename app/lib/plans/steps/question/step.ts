import { type Draft, emptyDraft, tidy } from '../../../questions/form/draft.ts';
import { stepKind } from '../kind.ts';
import { t } from '../steps.messages.ts';
import Details from './Details.svelte';
import Form from './Form.svelte';

// It has no Stage, since the projector shows any question that is asked.
export const questionStep = stepKind<Draft>({
  kind: 'question',
  icon: 'phone',
  name: (draft) => (draft?.prediction ? t.prediction : t.question),
  title: ({ text }) => text,
  blank: emptyDraft,
  tidy,
  Form,
  Details,
  finish: () => t.reveal,
});
