import { stepKind } from '../kind.ts';
import { t } from '../steps.messages.ts';
import Details from './Details.svelte';
import Form from './Form.svelte';
import Stage from './Stage.svelte';

export type Note = { heading: string; text: string };

export const noteStep = stepKind<Note>({
  kind: 'note',
  icon: 'board',
  name: () => t.note,
  title: ({ heading }) => heading,
  blank: () => ({ heading: '', text: '' }),
  Form,
  Details,
  Stage,
});
