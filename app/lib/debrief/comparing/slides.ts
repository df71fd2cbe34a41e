import { t as judged } from '../../perfect-play/judgement.messages.ts';
import { bandInWords } from '../charts/bands.ts';
import type { Debrief } from '../documents.ts';
import { captionOf, type Slide, wholeSlide } from '../slides.ts';
import { t } from './comparing.messages.ts';
import Contrasts from './Contrasts.svelte';
import type { Comparison } from './documents.ts';

export const COMPARISON = 'comparison';

/** How a round differs from another or, with none, from all earlier ones. */
export function comparisonSlides(comparison: Comparison, own: Debrief, beside?: Debrief): Slide[] {
  const { rounds, students, choices, judgement, firstSeatWins } = comparison;
  const other = beside ? t.otherRound : t.earlierRounds;
  const caption = t.besides(captionOf(own), beside ? captionOf(beside) : t.earlier(rounds, students));

  const curves = choices.map((curve, place) => {
    const { axis, chose, topic } = own.wording.curve(curve);
    const contrasts = curve.points.map(({ band, chosen }) => ({
      ...chosen,
      label: bandInWords(band).replace(/–.*/, ''),
    }));
    return {
      topic: place === 0 ? COMPARISON : `${COMPARISON}-${curve.fact}`,
      label: place === 0 ? t.difference : `${t.difference} · ${topic ?? axis}`,
      title: t.choicesTitle,
      props: { axis, own: chose, other, contrasts },
    };
  });
  const results = [
    { ...judgement, label: judged.judgement },
    { ...firstSeatWins, label: t.firstSeat },
  ].filter(({ low }) => low !== null);
  const overall = {
    topic: `${COMPARISON}-results`,
    label: `${t.difference} · ${judged.judgement}`,
    title: t.resultsTitle,
    props: { axis: '', own: t.thisRound, other, contrasts: results },
  };
  return [...curves, ...(results.length > 0 ? [overall] : [])].map(({ props, ...page }) =>
    wholeSlide({ ...page, group: COMPARISON, caption }, Contrasts, props),
  );
}
