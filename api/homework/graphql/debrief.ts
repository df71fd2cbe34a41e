import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { connectionOf, pageArgs, pageIn } from '../../graphql/paging.ts';
import {
  ChoiceCurveType,
  CommonMistakeType,
  DrawSpreadType,
  SeatWinsType,
} from '../../lessons/graphql/debrief/charts.ts';
import { GameSetupType } from '../../play/graphql/setup.ts';
import { MeasureType } from '../../review/graphql/advice.ts';
import { JudgedType } from '../../review/graphql/judged.ts';
import { teaches } from '../../roster/course-access.ts';
import { findAssignment } from '../access.ts';
import { type AssignmentDebrief, debriefOf } from '../debrief.ts';
import { assignmentIdArg } from './assignment.ts';

type StudentFigures = AssignmentDebrief['students'][number];

const StudentType = builder.objectRef<StudentFigures>('AssignmentStudentDebrief').implement({
  interfaces: [JudgedType],
  description: "One student's ended games of a piece of homework.",
  fields: (t) => ({
    id: t.exposeID('id', { description: "Their User's id." }),
    name: t.exposeString('name', { description: 'Their name.' }),
    games: t.exposeInt('played', { description: 'Their games that count as played, as in a record.' }),
    wins: t.exposeInt('wins', { description: 'How many of them they won.' }),
    luck: t.exposeFloat('luck', { description: 'What the cards or dice gave them, in wins.' }),
    skill: t.exposeFloat('skill', {
      description: 'What their mistakes did: 0 for best play, else negative.',
    }),
  }),
});

const StudentConnection = connectionOf<StudentFigures>(
  'AssignmentStudentDebrief',
  StudentType,
  'A page of the students who have played, by name.',
);

const DebriefType = builder.objectRef<AssignmentDebrief>('AssignmentDebrief').implement({
  interfaces: [JudgedType],
  description:
    "What the class's ended games of a piece of homework come to. The bot's choices are not the class's.",
  fields: (t) => ({
    setup: t.expose('setup', { type: GameSetupType, description: 'The game and its house rules.' }),
    measure: t.expose('measure', { type: MeasureType, description: 'The unit of costs, luck and skill.' }),
    approximate: t.exposeBoolean('approximate', { description: 'Whether best play is an approximation.' }),
    games: t.exposeInt('games', { description: 'The games that have ended, in whatever way.' }),
    choices: t.expose('choices', { type: [ChoiceCurveType], description: "As in a round's debrief." }),
    commonMistakes: t.expose('commonMistakes', {
      type: [CommonMistakeType],
      description: 'Costliest first.',
    }),
    seats: t.expose('seats', { type: [SeatWinsType], description: "Each seat's wins, the bot's included." }),
    draws: t.expose('draws', {
      type: [DrawSpreadType],
      description: "The cards or dice, the bot's included.",
    }),
    students: t.field({
      type: StudentConnection,
      description: 'Those who have played, by name.',
      args: pageArgs,
      resolve: ({ students }, page) => pageIn(students, page, ({ id }) => id),
    }),
  }),
});

builder.queryField('assignmentDebrief', (t) =>
  t.field({
    type: DebriefType,
    nullable: true,
    extensions: { load: 'heavy' },
    description:
      "The debrief of the games that have ended so far. Null unless the viewer teaches the homework's course.",
    authScopes: SIGNED_IN,
    args: assignmentIdArg,
    async resolve(_root, { assignmentId }, context) {
      const { database, homework, play, reviews } = context.services;
      const viewer = viewerOf(context);
      const assignment = await findAssignment(database.prisma, viewer, assignmentId);
      if (!assignment || !teaches(viewer, assignment.courseId)) return null;
      return debriefOf(play.registry, reviews, await homework.marks.ofClass(assignment));
    },
  }),
);
