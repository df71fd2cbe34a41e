import type { Debrief } from '../documents.ts';
import { captionOf, type Slide, wholeSlide } from '../slides.ts';
import { type Prediction as Outcome, type Stage, STAGES } from './fields.ts';
import Prediction from './Prediction.svelte';
import { t } from './predictions.messages.ts';

/** Three pages for each prediction, behind one button. */
export function predictionSlides(
  predictions: readonly Outcome[],
  debrief: Debrief,
  turnTo: (topic: string) => void,
): Slide[] {
  return predictions.flatMap((prediction, place) => {
    const topicOf = (stage: Stage) => `${stage}-${place + 1}`;
    const page = {
      group: 'predictions',
      label: predictions.length > 1 ? `${t.prediction} ${place + 1}` : t.prediction,
      title: prediction.question.text,
      caption: captionOf(debrief),
    };
    const onturn = (stage: Stage) => turnTo(topicOf(stage));
    return STAGES.map((stage) =>
      wholeSlide({ ...page, topic: topicOf(stage) }, Prediction, { prediction, stage, onturn }),
    );
  });
}
