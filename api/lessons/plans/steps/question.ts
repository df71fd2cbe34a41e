import * as v from 'valibot';
import { PredictionKind } from '../../../generated/prisma/client.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { GameSetup, Registry } from '../../../play/definition/definition.ts';
import { checkDraft, draftOf, type QuestionDraft } from '../../questions/draft.ts';
import type { Questions } from '../../questions/questions.ts';
import { isRevealed, type Question, roundOf, shownQuestion } from '../../questions/state.ts';
import type { Step } from '../plan.ts';
import { orNull } from '../shapes.ts';
import { type PressedStep, type StepInRun, stepKind } from './kind.ts';
import { nextSetupIn } from './round.ts';

const Given = v.strictObject({
  text: v.string(),
  choices: orNull(v.array(v.string())),
  min: orNull(v.number()),
  max: orNull(v.number()),
  step: orNull(v.number()),
  unit: orNull(v.string()),
  /** It is about the plan's next round. */
  prediction: orNull(v.picklist(Object.values(PredictionKind))),
});

type Settings = v.InferOutput<typeof Given>;

const draftIn = ({ prediction, ...wording }: Settings, setup: GameSetup | null): QuestionDraft => ({
  ...wording,
  prediction: prediction && { kind: prediction, setup },
});

function tidy(registry: Registry, given: Settings): Settings {
  const { choices, ...wording } = checkDraft(registry, draftIn(given, null));
  return { ...given, ...wording, choices: choices.length > 0 ? choices : null };
}

function stepFrom(question: Question): Step {
  const { prediction, ...wording } = draftOf(question);
  return {
    kind: 'question',
    minutes: null,
    notes: '',
    settings: { ...wording, prediction: prediction?.kind },
  };
}

const questionOf = ({ room, madeId }: StepInRun) => room.questions.find(({ id }) => id === madeId);

export function questionStep(registry: Registry, questions: Questions) {
  async function reveal(step: PressedStep): Promise<void> {
    const question = questionOf(step);
    if (question && !isRevealed(step.room, question)) await questions.reveal(step.room, question.id);
  }

  return stepKind<Settings>({
    name: 'question',
    settings: v.pipe(
      Given,
      v.transform((given) => tidy(registry, given)),
    ),
    check(settings, later) {
      if (!settings.prediction) return;
      const setup = nextSetupIn(later);
      if (!setup)
        throw new Refusal('BAD_INPUT', 'A prediction needs a round after it.', {
          reason: 'NOTHING_TO_PREDICT',
        });
      checkDraft(registry, draftIn(settings, setup));
    },

    async enter(step) {
      const { room, settings, later, requestId } = step;
      const asked = questionOf(step);
      if (asked) return questions.show(room, asked.id);
      const { id } = await questions.ask(room, draftIn(settings, nextSetupIn(later)), requestId);
      // A press that was cut short may have asked it before.
      if (shownQuestion(room)?.id !== id) await questions.show(room, id);
      return id;
    },
    /** A prediction keeps its answers for the debrief, so the plan goes straight on. */
    phase(step) {
      const question = questionOf(step);
      return question && !question.predicts && !isRevealed(step.room, question) ? 'RUNNING' : 'DONE';
    },
    finish: reveal,
    abandon: reveal,
    /** A prediction is about its step's round as last played, and if that is skipped, about no later one. */
    async follow(step) {
      const { room, later } = step;
      const question = questionOf(step);
      const about = later.find(({ kind }) => kind === 'round');
      if (!question?.predicts || !about) return;
      const played = room.rounds.find(({ id }) => id === about.madeId);
      if (played) await questions.tie(room, question.id, played.round.number);
      else if (about.passed && !roundOf(room, question)) await questions.tie(room, question.id, null);
    },
    async clear(room) {
      if (shownQuestion(room)) await questions.hide(room);
    },

    latestId: (room) => room.questions.at(-1)?.id ?? null,
    recall: (room) =>
      room.questions
        .filter(({ inHindsight }) => !inHindsight)
        .map((each) => ({ id: each.id, steps: [stepFrom(each)] })),
  });
}
