import type { Prisma, User } from '../../generated/prisma/client.ts';
import { builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { connectionOf, pageArgs } from '../../graphql/paging.ts';
import {
  filterFrom,
  periodArgs,
  recordOf,
  RecordType,
  ruleSetArgs,
  type ShownRecord,
} from '../../review/graphql/record.ts';
import { scopeFor } from '../../review/record-scope.ts';
import { teaches } from '../../roster/course-access.ts';
import { MANAGERS } from '../../roster/graphql/managing.ts';
import { filterArgs, userPage, UserType } from '../../roster/graphql/user.ts';
import { exportRecords } from '../records-export.ts';
import { CourseType } from './course.ts';
import { courseIdArg } from './mutations.ts';

interface StudentRecord {
  readonly student: User;
  readonly record: ShownRecord;
}

const StudentRecordType = builder.objectRef<StudentRecord>('StudentRecord').implement({
  description: "One student's games in one course, added up.",
  fields: (t) => ({
    student: t.expose('student', { type: UserType, description: 'Whose they are.' }),
    record: t.expose('record', { type: RecordType, description: 'What they come to.' }),
  }),
});

const RecordConnection = connectionOf<StudentRecord, { where: Prisma.UserWhereInput }>(
  'StudentRecord',
  StudentRecordType,
  "A page of a course's records, by name.",
);

builder.objectField(RecordConnection, 'totalCount', (t) =>
  t.int({
    description: 'How many there are on all pages.',
    resolve: ({ where }, _args, { services }) => services.database.prisma.user.count({ where }),
  }),
);

const sectionArg = builder.args((t) => ({
  sectionId: t.id({ description: 'Only the students of this section.' }),
}));

builder.objectField(CourseType, 'records', (t) =>
  t.field({
    type: RecordConnection,
    description: "Its active students' records, of its own games alone. Null for a student.",
    authScopes: ({ id }, _args, context) => teaches(viewerOf(context), id),
    ...NULL_WHEN_HIDDEN,
    extensions: { load: 'heavy' },
    args: { ...periodArgs, ...sectionArg, ...ruleSetArgs, search: filterArgs.search, ...pageArgs },
    async resolve({ id: courseId }, { sectionId, search, first, after, ...args }, context) {
      const filter = filterFrom(context, args);
      const scope = scopeFor(viewerOf(context), { ...args, courseId });
      const page = await userPage(context, { courseId, groupId: sectionId, search, first, after });
      const nodes = page.nodes.map(async (student) => ({
        student,
        record: await recordOf(context, student.id, filter, scope),
      }));
      return { ...page, nodes: await Promise.all(nodes) };
    },
  }),
);

builder.queryField('courseRecordsExport', (t) =>
  t.string({
    description:
      "A course's records as CSV, with a row for each student and rule set. The audit log records it.",
    authScopes: MANAGERS,
    extensions: { load: 'heavy' },
    args: {
      ...courseIdArg,
      ...periodArgs,
      ...sectionArg,
      semicolons: t.arg.boolean({
        description: 'Semicolons and decimal commas, as the Russian Excel expects.',
      }),
    },
    resolve: (_root, { semicolons, ...request }, context) =>
      exportRecords(context.services, viewerOf(context), { ...request, delimiter: semicolons ? ';' : ',' }),
  }),
);
