import * as v from 'valibot';
import { line, paragraphs } from '../shapes.ts';
import { stepKind } from './kind.ts';

/** As much as the back row can read. */
const MAX = { heading: 100, text: 600 };

export const noteStep = stepKind({
  name: 'note',
  settings: v.strictObject({ heading: line('heading', MAX.heading), text: paragraphs('text', MAX.text) }),
});
