import type { Component } from 'svelte';
import Choices from './charts/Choices.svelte';
import { t, type topics } from './debrief.messages.ts';
import type { Debrief } from './documents.ts';
import Draws from './charts/Draws.svelte';
import LuckAndSkill from './charts/LuckAndSkill.svelte';
import Mistakes from './charts/Mistakes.svelte';
import Seats from './charts/Seats.svelte';

export type Topic = keyof typeof topics;

export interface SlideProps {
  debrief: Debrief;
  /** Every round on show, this one included, so that their charts can share a scale. */
  shown: readonly Debrief[];
  topic: Topic;
  names: boolean;
}

interface Slide {
  topic: Topic;
  View: Component<SlideProps>;
  has(debrief: Debrief): boolean;
  title(shown: readonly Debrief[]): string;
}

const byGame = (shown: readonly Debrief[], cards: string, dice: string, both: string) => {
  const greed = shown.filter(({ round }) => round.format === 'GREED_TABLES').length;
  if (greed === 0) return cards;
  return greed === shown.length ? dice : both;
};

export const SLIDES: readonly Slide[] = [
  {
    topic: 'choices',
    View: Choices,
    has: ({ choices }) => choices.length > 0,
    title: (shown) => byGame(shown, t.takingTitle, t.bankingTitle, t.choicesTitle),
  },
  { topic: 'dice', View: Choices, has: ({ choices }) => choices.length > 1, title: () => t.diceLeftTitle },
  { topic: 'mistakes', View: Mistakes, has: ({ decisions }) => decisions > 0, title: () => t.mistakesTitle },
  { topic: 'seats', View: Seats, has: ({ seats }) => seats.length > 0, title: () => t.seatsTitle },
  {
    topic: 'draws',
    View: Draws,
    has: ({ draws }) => draws.length > 0,
    title: (shown) => byGame(shown, t.cardsTitle, t.diceTitle, t.drawsTitle),
  },
  { topic: 'luck', View: LuckAndSkill, has: ({ students }) => students.length > 0, title: () => t.luckTitle },
];
