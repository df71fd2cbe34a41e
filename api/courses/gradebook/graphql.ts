import { builder } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { badCursor, connectionOf, pageArgs, pageOf, pageSize } from '../../graphql/paging.ts';
import { MANAGERS } from '../../roster/graphql/managing.ts';
import { courseIdArg } from '../graphql/mutations.ts';
import { exportGradebook, type Gradebook, readGradebook } from './gradebook.ts';
import type { Column, Grade } from './grades.ts';
import { MATCH_KEYS, type Section, type Student } from './students.ts';

const GradeStateType = builder.enumType('GradeState', {
  description: 'What a cell of the gradebook stands for.',
  values: {
    MARKED: { description: 'The homework is done, or its time is up.' },
    OVERRIDDEN: { description: 'A teacher gave the mark.' },
    EXCUSED: { description: 'A teacher excused them. There is no score.' },
    PRESENT: {
      description: 'They joined the lesson, themselves or as a linked guest, and were not removed.',
    },
    ABSENT: { description: 'They were expected, and the lesson closed without them.' },
    NOT_DUE: {
      description: 'They can still do the homework or join the lesson. Any score is the mark so far.',
    },
    NOT_SET: {
      description:
        'It was for other sections, or the lesson closed before they enrolled or with nobody in it.',
    },
  } as const,
});

const MatchKeyType = builder.enumType('MatchKey', {
  description: 'By what another gradebook knows a student.',
  values: {
    ID_NUMBER: { description: "Moodle's ID number, or Canvas's SIS User ID." },
    EMAIL: { description: "Moodle's e-mail address, or Canvas's login where that is one." },
    USERNAME: { description: "Moodle's username, or Canvas's login." },
  } as const,
});

const FormType = builder.enumType('GradebookForm', {
  description: 'What a file of the gradebook is written for.',
  values: {
    PLAIN: { description: 'A spreadsheet.' },
    MOODLE: { description: "Moodle's import of grades from CSV." },
    CANVAS: { description: "Canvas's gradebook import." },
  } as const,
});

const ColumnKindType = builder.enumType('GradebookColumnKind', {
  description: 'What a column of the gradebook holds.',
  values: {
    HOMEWORK: { description: 'The marks of an Assignment.' },
    ATTENDANCE: { description: 'Who came to a Lesson.' },
  } as const,
});

const ColumnType = builder.objectRef<Column>('GradebookColumn').implement({
  description: 'A piece of homework that is no draft, or a lesson that is no rehearsal.',
  fields: (t) => ({
    kind: t.expose('kind', { type: ColumnKindType, description: 'Which of the two.' }),
    id: t.exposeID('id', { description: "The assignment's or the lesson's." }),
    title: t.exposeString('title', { description: 'What the teacher calls it.' }),
    date: t.expose('date', {
      type: 'DateTime',
      description: 'When the homework is due for the class, or when the lesson opened.',
    }),
  }),
});

const SectionType = builder.objectRef<Section>('GradebookSection').implement({
  description: 'A section of the course.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "Its Group's id." }),
    name: t.exposeString('name', { description: 'Unique in the course.' }),
  }),
});

type Row = Student & { readonly grades: readonly Grade[] };

const RowType = builder.objectRef<Row>('GradebookRow').implement({
  description: 'An active student of the course.',
  fields: (t) => ({
    studentId: t.exposeID('id', { description: "Their User's id." }),
    name: t.exposeString('name', { description: 'As on the roster.' }),
    sections: t.expose('sections', { type: [SectionType], description: 'By name.' }),
    matchKeys: t.field({
      type: [MatchKeyType],
      description:
        'Those that they have and the viewer may read. A made-up username is none, nor is what two students share.',
      resolve: ({ keys }) => MATCH_KEYS.filter((key) => keys[key]),
    }),
    states: t.field({
      type: [GradeStateType],
      description: 'One for each column, in order.',
      resolve: ({ grades }) => grades.map(({ state }) => state),
    }),
    scores: t.floatList({
      nullable: { list: false, items: true },
      description: 'One for each column, from 0 to 100. Null where the state has none.',
      resolve: ({ grades }) => grades.map(({ score }) => score),
    }),
  }),
});

const RowConnection = connectionOf<Row>(
  'GradebookRow',
  RowType,
  'A page of students, by section and then by name.',
);

const GradebookType = builder.objectRef<Gradebook>('Gradebook').implement({
  description: "A course's marks and attendance, as they stand.",
  fields: (t) => ({
    columns: t.expose('columns', {
      type: [ColumnType],
      description: 'Homework by due time, then lessons from the oldest.',
    }),
    rows: t.field({
      type: RowConnection,
      description: 'Its students.',
      args: pageArgs,
      resolve({ students, columns }, { first, after }) {
        const size = pageSize(first);
        const start = after == null ? 0 : students.findIndex(({ id }) => id === after) + 1;
        if (after != null && start === 0) throw badCursor();
        const rows = students
          .slice(start, start + size + 1)
          .map((student) => ({ ...student, grades: columns.map((column) => column.gradeOf(student.id)) }));
        return pageOf(rows, size, ({ id }) => id);
      },
    }),
  }),
});

const scopeArgs = {
  ...courseIdArg,
  ...builder.args((t) => ({ sectionId: t.id({ description: 'Only the students of this section.' }) })),
};

builder.queryFields((t) => ({
  gradebook: t.field({
    type: GradebookType,
    description: "For the course's staff.",
    authScopes: MANAGERS,
    extensions: { load: 'heavy' },
    args: scopeArgs,
    resolve: (_root, scope, context) => readGradebook(context.services, viewerOf(context), scope),
  }),
  gradebookExport: t.string({
    description: "The gradebook as CSV, for the course's staff. The audit log records it.",
    authScopes: MANAGERS,
    extensions: { load: 'heavy' },
    args: {
      ...scopeArgs,
      form: t.arg({ type: FormType, description: 'PLAIN unless given.' }),
      semicolons: t.arg.boolean({
        description: 'For PLAIN: semicolons and decimal commas, as the Russian Excel expects.',
      }),
      matchBy: t.arg({
        type: MatchKeyType,
        description: 'For MOODLE and CANVAS. Unless given, the one that most of the students have.',
      }),
      leaveOutUnmatched: t.arg.boolean({
        description: 'Leaves out the students who lack that key. Otherwise they make it a CONFLICT.',
      }),
    },
    resolve: (_root, { form, semicolons, ...request }, context) =>
      exportGradebook(context.services, viewerOf(context), {
        ...request,
        form: form ?? 'PLAIN',
        delimiter: semicolons ? ';' : ',',
      }),
  }),
}));
