import { builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { connectionOf, pageArgs, pageIn } from '../../graphql/paging.ts';
import { GameType } from '../../play/graphql/game.ts';
import { BotStyleType } from '../../play/graphql/player.ts';
import { GameSetupType } from '../../play/graphql/setup.ts';
import type { BotStyle } from '../../play/table/table.ts';
import { owns, teaches } from '../../roster/course-access.ts';
import { BY_NAME } from '../../roster/graphql/cursors.ts';
import { GroupType } from '../../roster/graphql/group.ts';
import { nameMatcher } from '../../roster/people/search.ts';
import { isBegun } from '../access.ts';
import { type Assignment, assignmentSetupOf, statusOf } from '../assignment.ts';
import type { Work } from '../marks/work.ts';
import { ProgressType, WorkConnection, WorkStatusType, WorkType } from './work.ts';

/** Made for one answer or frame, whose fields share what they read. */
export interface ShownAssignment extends Assignment {
  ownWork?: Promise<Work | null> | Work;
  classWork?: Promise<Work[]>;
}

export const assignmentIdArg = builder.args((t) => ({
  assignmentId: t.id({ required: true, description: 'The piece of homework.' }),
}));

export const MarkingType = builder.enumType('Marking', {
  description: 'What homework is marked for. Luck and winning never enter a mark.',
  values: {
    COMPLETION: { description: '100 × games finished ÷ games set.' },
    JUDGEMENT: { description: 'That, times the judgement shown in those games: 1 with no real decision.' },
    ENTRY: { description: 'A tournament in place of games: 100 with an entry, else 0.' },
  } as const,
});

const StatusType = builder.enumType('AssignmentStatus', {
  description: 'Where a piece of homework stands, for the class.',
  values: {
    DRAFT: {
      description: "Copied from another term's course, and hidden from students until it has a due time.",
    },
    SCHEDULED: { description: 'Students see it, and cannot play yet.' },
    OPEN: { description: 'Students may play.' },
    CLOSED: {
      description:
        'Its due time has passed, its tournament has closed or its course is archived. An extension may still run.',
    },
  } as const,
});

const ownWork = (shown: ShownAssignment, context: Context) =>
  (shown.ownWork ??= context.services.homework.marks.ofStudent(shown, viewerOf(context)));

const classWork = (shown: ShownAssignment, { services }: Context) =>
  (shown.classWork ??= services.homework.marks.ofClass(shown).then(({ work }) => [...work.values()]));

const FOR_STAFF = {
  authScopes: ({ courseId }: Assignment, _args: unknown, context: Context) =>
    teaches(viewerOf(context), courseId),
  ...NULL_WHEN_HIDDEN,
};

export const AssignmentType = builder.objectRef<ShownAssignment>('Assignment').implement({
  description: "A piece of homework: games against a bot, which a course's students play when they like.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Identifies it.' }),
    title: t.exposeString('title', { description: 'What it is called.' }),
    courseId: t.exposeID('courseId', { description: 'The course that it belongs to.' }),
    courseTitle: t.string({ description: "That course's title.", resolve: ({ course }) => course.title }),
    setup: t.field({
      type: GameSetupType,
      description: 'The game and its house rules.',
      resolve: (shown, _args, { services }) => assignmentSetupOf(services.play.registry, shown),
    }),
    games: t.exposeInt('games', { description: 'How many each student plays. 0 for a tournament.' }),
    bot: t.field({
      type: BotStyleType,
      description: 'Their opponent.',
      resolve: ({ bot }) => bot as BotStyle,
    }),
    coach: t.exposeBoolean('coach', {
      description: 'Whether students see the odds of each choice as they play.',
    }),
    marking: t.expose('marking', { type: MarkingType, description: 'What it is marked for.' }),
    tournamentId: t.exposeID('tournamentId', {
      nullable: true,
      description: 'The tournament to enter. Null unless it is marked for ENTRY, and in a draft.',
    }),
    opensAt: t.expose('opensAt', { type: 'DateTime', nullable: true, description: 'Null in a draft.' }),
    dueAt: t.expose('dueAt', {
      type: 'DateTime',
      nullable: true,
      description: "The class's due time, at which unfinished games are abandoned. Null in a draft.",
    }),
    status: t.field({
      type: StatusType,
      description: 'Where it stands for the class.',
      resolve: (shown, _args, { services }) => statusOf(shown, services.clock.now()),
    }),
    canChange: t.boolean({
      description: 'Whether the viewer may edit it, extend, excuse and give marks.',
      resolve: ({ courseId, course }, _args, context) =>
        teaches(viewerOf(context), courseId) && !course.archivedAt,
    }),
    canDelete: t.boolean({
      description: 'Whether the viewer may delete it. Once a student has begun, that takes an owner.',
      async resolve(shown, _args, context) {
        const { courseId, course } = shown;
        const viewer = viewerOf(context);
        if (course.archivedAt || !teaches(viewer, courseId)) return false;
        return owns(viewer, courseId) || !(await isBegun(context.services.database.prisma, shown));
      },
    }),
    myWork: t.field({
      type: WorkType,
      nullable: true,
      description: "The viewer's games and mark. Null unless it is set to them.",
      resolve: (shown, _args, context) => ownWork(shown, context),
    }),
    myMark: t.float({
      nullable: true,
      description:
        "The viewer's mark so far, from 0 to 100. Null if it is not set to them, or they are excused.",
      resolve: async (shown, _args, context) => (await ownWork(shown, context))?.mark,
    }),
    wholeCourse: t.boolean({
      description: 'Whether it is set to every student of the course, and not to chosen sections.',
      resolve: ({ sectionIds }) => sectionIds.length === 0,
    }),
    sections: t.field({
      type: [GroupType],
      description: 'The chosen sections that still exist, by name. Null for a student.',
      ...FOR_STAFF,
      resolve: ({ courseId, sectionIds }, _args, { services }) =>
        services.database.prisma.group.findMany({
          where: { courseId, id: { in: sectionIds } },
          orderBy: [...BY_NAME],
        }),
    }),
    progress: t.field({
      type: ProgressType,
      description: 'How far the class is. Null for a student.',
      ...FOR_STAFF,
      extensions: { load: 'heavy' },
      resolve: (shown, _args, context) => classWork(shown, context),
    }),
    work: t.field({
      type: WorkConnection,
      description: 'The work of each active student to whom it is set. Null for a student.',
      ...FOR_STAFF,
      extensions: { load: 'heavy' },
      args: {
        studentId: t.arg.id({ description: "Only this student's." }),
        status: t.arg({ type: WorkStatusType, description: 'Only those who are this far.' }),
        search: t.arg.string({ description: 'Only those whose names hold every word of this.' }),
        ...pageArgs,
      },
      async resolve(shown, { studentId, status, search, ...page }, context) {
        const isNamed = nameMatcher(search);
        const isWanted = ({ student, status: theirs }: Work) =>
          (studentId ?? student.id) === student.id && (status ?? theirs) === theirs && isNamed(student.name);
        return pageIn(await classWork(shown, context), page, ({ student }) => student.id, isWanted);
      },
    }),
  }),
});

export const AssignmentConnection = connectionOf<ShownAssignment>(
  'Assignment',
  AssignmentType,
  'A page of homework.',
);

builder.interfaceField(GameType, 'assignmentId', (t) =>
  t.id({
    nullable: true,
    description: 'The piece of homework that it belongs to. Null for any other game.',
    resolve: ({ table }) => table.header.assignmentId,
  }),
);
