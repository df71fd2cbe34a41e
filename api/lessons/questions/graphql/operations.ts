import { builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { type Context, viewerOf } from '../../../graphql/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { GameSetupInput, setupFrom } from '../../../play/graphql/setup.ts';
import { requestKeyOf } from '../../../play/starting/starter.ts';
import { maySeeLesson } from '../../access.ts';
import { ownLesson } from '../../graphql/resolving.ts';
import { noSuchQuestion } from '../answers.ts';
import { CHOICES, MAX_TEXT_LENGTH } from '../draft.ts';
import { questionIn, type QuestionOf } from '../questions.ts';
import { PredictionKindType, QuestionType } from './question.ts';

const questionIdArg = builder.args((t) => ({
  questionId: t.id({ required: true, description: 'The question.' }),
}));

async function findQuestion(context: Context, id: string): Promise<QuestionOf | null> {
  const found = await context.services.questions.find(id);
  return found && maySeeLesson(viewerOf(context), found.room) ? found : null;
}

async function requireQuestion(context: Context, id: string): Promise<QuestionOf> {
  const found = await findQuestion(context, id);
  if (!found) throw noSuchQuestion();
  return found;
}

/** Refuses unless the viewer runs the question's lesson. */
const lessonAsking = async (context: Context, id: string) =>
  ownLesson(context, (await requireQuestion(context, id)).room.id);

const PredictionInput = builder.inputType('PredictionInput', {
  description:
    "Ties a question to a round, whose debrief then sets the answers beside the class's play and best play.",
  fields: (t) => ({
    kind: t.field({ type: PredictionKindType, required: true, description: 'What is predicted.' }),
    game: t.field({
      type: GameSetupInput,
      description: "It is about the next round of this game. The lesson's `nextSetup` unless given.",
    }),
    roundId: t.id({ description: 'Instead, a round of the lesson that has started or ended.' }),
  }),
});

const AskInput = builder.inputType('QuestionAskInput', {
  description: 'A new question. With no choices, it asks for a number.',
  fields: (t) => ({
    lessonId: t.id({ required: true, description: 'The lesson.' }),
    text: t.string({ required: true, description: `What is asked, in up to ${MAX_TEXT_LENGTH} characters.` }),
    choices: t.stringList({ description: `From ${CHOICES.min} to ${CHOICES.max}, all different.` }),
    min: t.float({ description: 'The lowest number allowed.' }),
    max: t.float({ description: 'The highest number allowed.' }),
    step: t.float({ description: 'The distance between allowed numbers. Any number unless given.' }),
    unit: t.string({ description: 'What the number counts.' }),
    prediction: t.field({
      type: PredictionInput,
      description: 'Makes it a prediction, whose range and unit follow from the game.',
    }),
    requestId: t.string({ description: 'Repeating a request with the same one returns the first question.' }),
  }),
});

builder.queryField('question', (t) =>
  t.field({
    type: QuestionType,
    nullable: true,
    description: 'Null when there is no such question or the viewer may not see its lesson.',
    authScopes: SIGNED_IN,
    args: { id: t.arg.id({ required: true, description: "The question's id." }) },
    resolve: (_root, { id }, context) => findQuestion(context, id),
  }),
);

builder.mutationFields((t) => ({
  questionAsk: t.field({
    type: QuestionType,
    description: "Puts a question on a lesson's phones and its projector. For whoever runs it.",
    authScopes: SIGNED_IN,
    args: { input: t.arg({ type: AskInput, required: true, description: 'What is asked, and of whom.' }) },
    async resolve(_root, { input: { lessonId, requestId, prediction, ...wording } }, context) {
      const { questions, play } = context.services;
      const room = await ownLesson(context, lessonId);
      const setup = prediction?.game && setupFrom(play.registry, prediction.game);
      const draft = { ...wording, prediction: prediction && { ...prediction, setup } };
      const { id } = await questions.ask(room, draft, requestKeyOf(viewerOf(context), 'question', requestId));
      return { room, question: questionIn(room, id) };
    },
  }),
  questionAnswer: t.field({
    type: QuestionType,
    description:
      "Gives or changes a participant's answer, until the reveal. It is stored before this returns.",
    authScopes: SIGNED_IN,
    extensions: { load: 'batched' },
    args: {
      ...questionIdArg,
      value: t.arg.float({
        required: true,
        description: "A choice's place, from 0, or the number asked for.",
      }),
    },
    async resolve(_root, { questionId, value }, context) {
      const [found, { id }] = [await requireQuestion(context, questionId), viewerOf(context)];
      if (!found.room.participant(id))
        throw new Refusal('FORBIDDEN', 'Only those who have joined the lesson answer.', {
          reason: 'NOT_ASKED',
        });
      await context.services.questions.answer(found, id, value);
      return found;
    },
  }),
  questionReveal: t.field({
    type: QuestionType,
    description: 'Makes the answers final and shows their chart. For whoever runs the lesson.',
    authScopes: SIGNED_IN,
    args: questionIdArg,
    async resolve(_root, { questionId }, context) {
      const room = await lessonAsking(context, questionId);
      await context.services.questions.reveal(room, questionId);
      return { room, question: questionIn(room, questionId) };
    },
  }),
  questionShow: t.field({
    type: QuestionType,
    description: 'Puts a question back on the projector, or takes it off. It reveals nothing.',
    authScopes: SIGNED_IN,
    args: { ...questionIdArg, shown: t.arg.boolean({ required: true, description: 'Which of the two.' }) },
    async resolve(_root, { questionId, shown }, context) {
      const room = await lessonAsking(context, questionId);
      await context.services.questions[shown ? 'show' : 'hide'](room, questionId);
      return { room, question: questionIn(room, questionId) };
    },
  }),
  questionWithdraw: t.boolean({
    description: 'Removes a question and its answers for good. For whoever runs the lesson.',
    authScopes: SIGNED_IN,
    args: questionIdArg,
    async resolve(_root, { questionId }, context) {
      await context.services.questions.withdraw(await lessonAsking(context, questionId), questionId);
      return true;
    },
  }),
}));
