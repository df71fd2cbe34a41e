import type { Component } from 'svelte';
import { roundTitle } from '../lessons/rounds/titles.ts';
import Choices from './charts/Choices.svelte';
import Draws from './charts/Draws.svelte';
import LuckAndSkill from './charts/LuckAndSkill.svelte';
import Mistakes from './charts/Mistakes.svelte';
import Seats from './charts/Seats.svelte';
import { curveOf } from './curves.ts';
import { t, topics } from './debrief.messages.ts';
import type { Debrief } from './documents.ts';

export interface SlideProps {
  debrief: Debrief;
  /** Every round on show, this one included, so that their charts can share a scale. */
  shown: readonly Debrief[];
  topic: string;
  names: boolean;
}

interface Page {
  topic: string;
  /** What several pages are asked for by together. */
  group?: string;
  /** Pages with the same one share a button. */
  label: string;
  title: string;
}

/** Drawn once for each round on show. */
interface RoundSlide extends Page {
  View: Component<SlideProps>;
  has(debrief: Debrief): boolean;
}

/** Drawn once, across the whole deck. */
interface WholeSlide extends Page {
  caption: string;
  Whole: Component<object>;
  props: object;
}

export type Slide = RoundSlide | WholeSlide;

/** Forgets the type of the props, which are only ever handed to their own component. */
export const wholeSlide = <Props extends object>(
  page: Page & { caption: string },
  Whole: Component<Props>,
  props: NoInfer<Props>,
): Slide => ({ ...page, Whole: Whole as WholeSlide['Whole'], props });

export const captionOf = ({ round, lessonTitle }: Debrief): string =>
  [lessonTitle, ('title' in round ? round.title : roundTitle(round)) + (round.coach ? t.withCoach : '')]
    .filter(Boolean)
    .join(' · ');

/** The games' own words where they agree, or else words that suit any game. */
const agreed = ([first, ...rest]: (string | undefined)[], otherwise: string): string =>
  (rest.every((words) => words === first) && first) || otherwise;

function choicesSlide(shown: readonly Debrief[], topic: string): RoundSlide {
  const wordings = shown.flatMap((debrief) => curveOf(debrief, topic)?.wording ?? []);
  return {
    topic,
    group: 'choices',
    label: (topic !== 'choices' && wordings[0]?.topic) || topics.choices,
    title: agreed(
      wordings.map(({ title }) => title),
      t.choicesTitle,
    ),
    View: Choices,
    has: (debrief) => !!curveOf(debrief, topic),
  };
}

/** The topics that at least one of these rounds has something for. */
export function slidesFor(shown: readonly Debrief[]): Slide[] {
  const slide = (
    topic: keyof typeof topics,
    View: RoundSlide['View'],
    title: string,
    has: RoundSlide['has'],
  ) => ({
    topic,
    label: topics[topic],
    title,
    View,
    has,
  });
  const furtherFacts = new Set(shown.flatMap(({ choices }) => choices.slice(1).map(({ fact }) => fact)));
  const drawsTitle = agreed(
    shown.map(({ wording }) => wording.draws?.title()),
    t.drawsTitle,
  );
  return [
    ...['choices', ...furtherFacts].map((topic) => choicesSlide(shown, topic)),
    slide('mistakes', Mistakes, t.mistakesTitle, ({ decisions }) => decisions > 0),
    slide('seats', Seats, t.seatsTitle, ({ seats }) => seats.length > 0),
    slide('draws', Draws, drawsTitle, ({ draws }) => draws.length > 0),
    slide('luck', LuckAndSkill, t.luckTitle, ({ students }) => students.length > 0),
  ].filter(({ has }) => shown.some(has));
}
