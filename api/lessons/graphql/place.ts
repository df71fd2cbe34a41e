import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { live } from '../../graphql/live.ts';
import { resultsTopic } from '../../play/inbox/results.ts';
import { noSuchLesson } from '../access.ts';
import { type Place, placeOf, placeTopic } from '../place.ts';
import { lessonTopic } from '../rooms.ts';
import { LessonType } from './lesson.ts';
import { lessonIdArg } from './resolving.ts';

const THROTTLE_MS = 150;

export const PlaceType = builder.objectRef<Place>('Place').implement({
  description: 'Where the viewer stands in a lesson and its latest round.',
  fields: (t) => ({
    lesson: t.field({ type: LessonType, description: 'The lesson.', resolve: ({ room }) => room }),
    name: t.string({
      description: 'Their name in the lesson.',
      resolve: ({ participant }) => participant.name,
    }),
    gameId: t.exposeID('gameId', {
      nullable: true,
      description:
        'The game to show: their oldest that is running or whose result they have not acknowledged.',
    }),
    gameNumber: t.exposeInt('gameNumber', {
      nullable: true,
      description: 'Which of their games that is, from 1. One that is played afresh keeps its number.',
    }),
    gamesPlanned: t.exposeInt('gamesPlanned', {
      description: 'How many they are to play. 0 without a seat.',
    }),
    gamesEnded: t.exposeInt('gamesEnded', { description: 'How many of them have ended, abandoned or not.' }),
    played: t.exposeInt('played', { description: 'How many count as played, as in a record.' }),
    wins: t.exposeInt('wins', { description: 'How many of those they won.' }),
    losses: t.exposeInt('losses', { description: 'How many they lost. A game played alone is neither.' }),
    standIn: t.boolean({
      description: 'Whether a bot moves for them, until they call `lessonTakeSeatBack`.',
      resolve: ({ participant }) => participant.standIn,
    }),
    dealing: t.exposeBoolean('dealing', {
      description: 'Whether they deal in this round instead of playing.',
    }),
  }),
});

builder.subscriptionField('myPlace', (t) =>
  t.field({
    type: PlaceType,
    description: "A participant's own view of a lesson. Others' joining and playing send no frame.",
    authScopes: SIGNED_IN,
    args: lessonIdArg,
    subscribe(_root, { lessonId }, context) {
      const { lessons, play } = context.services;
      const userId = viewerOf(context).id;
      return live<Place>(context, {
        topics: () => [lessonTopic(lessonId), placeTopic(userId), resultsTopic(userId)],
        async read() {
          const room = await lessons.rooms.get(lessonId);
          return room && placeOf(room, userId, play);
        },
        same: (sent, next) => sent.stamp === next.stamp,
        refusal: noSuchLesson,
        throttleMs: THROTTLE_MS,
      });
    },
    resolve: (place: Place) => place,
  }),
);
