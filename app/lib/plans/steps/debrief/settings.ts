import { t as comparing } from '../../../debrief/comparing/comparing.messages.ts';
import { topics } from '../../../debrief/debrief.messages.ts';
import { t } from '../steps.messages.ts';

export const TOPICS = ['predictions', 'choices', 'mistakes', 'seats', 'draws', 'luck', 'comparison'] as const;
export const BESIDE = ['NOTHING', 'PREVIOUS_ROUND', 'EARLIER_ROUNDS'] as const;

export type Topic = (typeof TOPICS)[number];
export type DebriefSettings = { topics: Topic[]; beside: (typeof BESIDE)[number] };

export const topicName = (topic: Topic): string =>
  ({ ...topics, predictions: t.predictions, comparison: comparing.difference })[topic];
