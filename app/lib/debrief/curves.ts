import type { Debrief } from './documents.ts';

/** A round's chart of choices. Every game's first is the topic "choices", and a further one goes by its fact. */
export function curveOf({ choices, wording }: Debrief, topic: string) {
  const curve = topic === 'choices' ? choices[0] : choices.find(({ fact }) => fact === topic);
  return curve && { ...curve, wording: wording.curve(curve) };
}
