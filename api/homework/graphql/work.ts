import { builder } from '../../graphql/builder.ts';
import { connectionOf } from '../../graphql/paging.ts';
import { sumBy } from '../../platform/structures/collections.ts';
import { JudgedType } from '../../review/graphql/judged.ts';
import type { NumberedGame, Work, WorkStatus } from '../marks/work.ts';

export const WorkStatusType = builder.enumType('WorkStatus', {
  description: 'How far a student is with a piece of homework.',
  values: {
    NOT_STARTED: { description: 'They have begun no game, and there is still time.' },
    STARTED: { description: 'They have begun, and there is still time.' },
    DONE: { description: 'Nothing is left to do.' },
    MISSED: { description: 'Their due time passed with something left to do.' },
    EXCUSED: { description: 'They get no mark.' },
  } as const,
});

const GameStateType = builder.enumType('HomeworkGameState', {
  description: 'What has become of a game of homework.',
  values: {
    RUNNING: { description: 'It waits for the student, on any device.' },
    FINISHED: { description: 'Played to its end, whoever won.' },
    LEFT: { description: 'The student left it. It is one of those set, and is not finished.' },
    ABANDONED: { description: 'Cut short, as by the due time. Another takes its place while there is time.' },
  } as const,
});

const HomeworkGameType = builder.objectRef<NumberedGame>('HomeworkGame').implement({
  interfaces: [JudgedType],
  description: "One of a student's games. Its decisions are counted once it has ended and been graded.",
  fields: (t) => ({
    gameId: t.exposeID('id', { description: 'For `game`, which shows no open hand but to its owner.' }),
    number: t.exposeInt('number', {
      nullable: true,
      description: 'From 1. It counts if that is within the number set. Null if it was abandoned.',
    }),
    state: t.expose('state', { type: GameStateType, description: 'Whether it has ended, and how.' }),
    won: t.exposeBoolean('won', { nullable: true, description: 'Null if it is neither won nor lost.' }),
  }),
});

export const WorkType = builder.objectRef<Work>('Work').implement({
  interfaces: [JudgedType],
  description: "One student's homework and mark. Its decisions are those of the finished games that count.",
  fields: (t) => ({
    studentId: t.id({ description: "Their User's id.", resolve: ({ student }) => student.id }),
    name: t.string({ description: 'Their name.', resolve: ({ student }) => student.name }),
    status: t.expose('status', { type: WorkStatusType, description: 'How far they are.' }),
    dueAt: t.expose('dueAt', { type: 'DateTime', description: 'Their own due time.' }),
    extended: t.exposeBoolean('extended', { description: "Whether that is later than the class's." }),
    closed: t.exposeBoolean('closed', { description: 'Whether their time is up.' }),
    canPlay: t.exposeBoolean('canPlay', {
      description: 'Whether `assignmentPlay` would give them a game now, or its tournament take their entry.',
    }),
    games: t.expose('games', { type: [HomeworkGameType], description: 'In the order of their starts.' }),
    finished: t.exposeInt('finished', { description: 'How many of the games set they have finished.' }),
    gamesLeft: t.exposeInt('gamesLeft', { description: 'How many have yet to end, a running one included.' }),
    earnedMark: t.exposeFloat('earnedMark', { description: 'What the marking gives so far, from 0 to 100.' }),
    mark: t.exposeFloat('mark', {
      nullable: true,
      description: "The teacher's mark if there is one, or else the one earned. Null if they are excused.",
    }),
    settled: t.exposeBoolean('settled', {
      description:
        'Whether their mark is final. It is not if the course was archived before the work was done or due.',
    }),
    excused: t.exposeBoolean('excused', { description: 'Whether they are let off.' }),
    overridden: t.exposeBoolean('overridden', { description: 'Whether a teacher has given the mark.' }),
    note: t.exposeString('note', {
      nullable: true,
      description: "The teacher's reason for that mark, if given.",
    }),
  }),
});

export const WorkConnection = connectionOf<Work>('Work', WorkType, "A page of students' work, by name.");

export const ProgressType = builder.objectRef<readonly Work[]>('AssignmentProgress').implement({
  description: 'How far the class is.',
  fields(t) {
    const counting = (wanted: WorkStatus) =>
      t.int({
        description: `How many of them are ${wanted}.`,
        resolve: (all) => sumBy(all, ({ status }) => status === wanted),
      });
    return {
      students: t.int({
        description: 'To how many active students it is set.',
        resolve: (all) => all.length,
      }),
      notStarted: counting('NOT_STARTED'),
      started: counting('STARTED'),
      done: counting('DONE'),
      missed: counting('MISSED'),
      excused: counting('EXCUSED'),
      games: t.int({
        description: 'How many games they have begun, however those ended.',
        resolve: (all) => sumBy(all, ({ games }) => games.length),
      }),
      meanMark: t.float({
        nullable: true,
        description: 'Of the marks that are settled, as in the gradebook. Null with none.',
        resolve(all) {
          const marks = all.flatMap(({ mark, settled }) => (settled ? (mark ?? []) : []));
          return marks.length > 0 ? sumBy(marks, (mark) => mark) / marks.length : null;
        },
      }),
    };
  },
});
