import { builder } from '../../../graphql/builder.ts';
import type { Threshold } from '../../../play/definition/facts.ts';
import { GameKindType } from '../../../play/graphql/kinds.ts';
import { LessonType } from '../../graphql/lesson.ts';
import { PlaceType } from '../../graphql/place.ts';
import { predictionKindsOf } from '../draft.ts';
import { MAX_QUESTIONS } from '../questions.ts';
import { MOST_ON_A_PHONE, questionsOnPhones, shownQuestion } from '../state.ts';
import './operations.ts';
import { PredictionKindType, QuestionType } from './question.ts';

builder.objectFields(LessonType, (t) => ({
  questions: t.field({
    type: [QuestionType],
    description: `Oldest first: ${MAX_QUESTIONS} at most.`,
    resolve: (room) => room.questions.map((question) => ({ room, question })),
  }),
  shownQuestion: t.field({
    type: QuestionType,
    nullable: true,
    description:
      'The one on the projector, until another is shown, a round starts or the teacher puts it away.',
    resolve(room) {
      const question = shownQuestion(room);
      return question && { room, question };
    },
  }),
}));

builder.objectField(PlaceType, 'questions', (t) =>
  t.field({
    type: [QuestionType],
    description: `The one on the projector, then the newest that are open: ${MOST_ON_A_PHONE} at most. An answer sends no frame.`,
    resolve: ({ room }) => questionsOnPhones(room).map((question) => ({ room, question })),
  }),
);

const ThresholdType = builder.objectRef<Threshold & { action: string }>('GameThreshold').implement({
  description: 'A rule of thumb with one number in it, which a class can be asked to predict.',
  fields: (t) => ({
    fact: t.exposeString('fact', { description: "The name of one of an advice's `facts`." }),
    action: t.exposeString('action', { description: "The choice, as in a game's `actions`." }),
    atMost: t.exposeBoolean('atMost', {
      description: 'Whether the choice is made while the fact is at most the number, or else at least.',
    }),
  }),
});

builder.objectFields(GameKindType, (t) => ({
  predictions: t.field({
    type: [PredictionKindType],
    description: 'What can be predicted of a round of it.',
    resolve: predictionKindsOf,
  }),
  threshold: t.field({
    type: ThresholdType,
    nullable: true,
    description: 'What a THRESHOLD prediction asks for. Null if the game has none.',
    resolve: ({ lens: { action, threshold } }) => threshold && { ...threshold, action },
  }),
}));
