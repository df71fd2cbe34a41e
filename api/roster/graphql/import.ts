import { builder } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { live } from '../../graphql/live.ts';
import { type ImportOutcome, progressTopic } from '../import/importer.ts';
import type { NamedGroup } from '../import/plan/known.ts';
import type { PlannedPerson } from '../import/plan/plan.ts';
import type { Progress } from '../import/plan/store.ts';
import {
  CandidateType,
  ColumnKindType,
  ColumnType,
  describedEnum,
  EncodingType,
  ProblemType,
  SkippedType,
} from './import-reading.ts';
import { MANAGERS } from './managing.ts';
import { RoleType } from './user.ts';

const StatusType = describedEnum('RosterPersonStatus', 'What an import does to a person.', {
  NEW: 'Adds them.',
  CHANGED:
    'Changes their name or ids, enrols them, or puts them in a group. It never takes anyone out of one.',
  UNCHANGED: 'Nothing.',
});

const JoinedType = builder.objectRef<NamedGroup>('RosterGroup').implement({
  description: 'A group that an import puts someone in.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its name as stored.' }),
    role: t.expose('role', {
      type: RoleType,
      nullable: true,
      description: 'What it grants. Null if nothing.',
    }),
  }),
});

const UNLESS_MANAGED = 'As it will be stored. Null if there is none, or the viewer does not manage them.';

const PersonType = builder.objectRef<PlannedPerson>('RosterPerson').implement({
  description: 'A person whom a file lists.',
  fields: (t) => ({
    id: t.exposeID('id', {
      description:
        "Their User's id. That of a new person, or of one from a hidden course, holds only once the import is stored.",
    }),
    row: t.exposeInt('row', { description: 'Their first row, as a spreadsheet numbers it.' }),
    key: t.exposeString('key', { description: 'What `rows` calls that row.' }),
    name: t.exposeString('name', { description: 'Their full name.' }),
    username: t.exposeString('username', {
      description:
        'As stored, else from the file, else made from the name. Empty for staff whom a non-admin lists by name alone.',
    }),
    groups: t.exposeStringList('groups', {
      description: 'The groups that the file names for this person, as written.',
    }),
    status: t.expose('status', { type: StatusType, description: 'What happens to them.' }),
    idNumber: t.exposeString('idNumber', { nullable: true, description: UNLESS_MANAGED }),
    email: t.exposeString('email', { nullable: true, description: UNLESS_MANAGED }),
    previousName: t.string({
      nullable: true,
      description: 'Null unless they are renamed.',
      resolve: ({ previous }) => previous.get('name'),
    }),
    replaces: t.stringList({
      description: 'The username, id number and e-mail that they lose, if any.',
      resolve: ({ previous }) =>
        [...previous].flatMap(([detail, value]) => (detail !== 'name' && value) || []),
    }),
    candidates: t.expose('candidates', {
      type: [CandidateType],
      description: 'If they are new, those who share their name or id.',
    }),
    joins: t.expose('joins', { type: [JoinedType], description: 'The groups that they gain.' }),
    staffRoles: t.expose('staffRoles', {
      type: [RoleType],
      description: 'The staff roles that those groups grant.',
    }),
    hasNamesake: t.exposeBoolean('hasNamesake', {
      description: 'They are new, have no id, and share their name with someone.',
    }),
    canManage: t.exposeBoolean('canManage', { description: 'Whether the viewer may change this person.' }),
    fromOtherCourse: t.exposeBoolean('isForeign', {
      description:
        'Their home is another course: they are only enrolled, and keep their name, ids and sign-in. If that course is hidden, a preview goes by username alone and `name` is as the file has it; storing then asks KNOWN_ID if the name does not fit. `isNew` says that the row is someone else.',
    }),
    deactivated: t.exposeBoolean('deactivated', { description: 'They are deactivated, and stay so.' }),
  }),
});

const ImportType = builder.objectRef<ImportOutcome>('RosterImport').implement({
  description: 'All or nothing: with any problem, nothing was stored.',
  fields: (t) => ({
    stored: t.exposeBoolean('stored', { description: 'False for a dry run, and when there are problems.' }),
    people: t.expose('people', { type: [PersonType], description: "In the file's order." }),
    problems: t.expose('problems', { type: [ProblemType], description: 'By row.' }),
    skipped: t.expose('skipped', { type: [SkippedType], description: 'What was passed over.' }),
    newGroups: t.stringList({
      description: 'The names of the groups that are made.',
      resolve: ({ newGroups }) => newGroups.map(({ name }) => name),
    }),
    fingerprint: t.exposeString('fingerprint', {
      description: 'Send it back to store exactly this or nothing.',
    }),
    encoding: t.expose('encoding', {
      type: EncodingType,
      nullable: true,
      description: 'Null for a workbook.',
    }),
    sheets: t.exposeStringList('sheets', { description: "A workbook's visible sheets." }),
    suggestedGroups: t.exposeStringList('suggestedGroups', {
      description: "What its titles and its sheet's name suggest for `group`.",
    }),
    headerRow: t.exposeInt('headerRow', { description: 'The row of the headings; 0 if there is none.' }),
    columns: t.expose('columns', { type: [ColumnType], description: 'From left to right.' }),
  }),
});

const RowInput = builder.inputType('RosterRowInput', {
  description: 'A correction of one row, or the answer to a question about it.',
  fields: (t) => ({
    key: t.string({
      required: true,
      description: 'From a person, a problem or a skipped row of the preview.',
    }),
    leaveOut: t.boolean({ description: 'True passes over the row. False reads one that would be skipped.' }),
    name: t.string({ description: "The name to use instead of the file's." }),
    personId: t.id({ description: 'The row is this one of its candidates. Any other id answers nothing.' }),
    isNew: t.boolean({
      description: 'The row is none of its candidates. If its username is taken, one is made.',
    }),
  }),
});

const ImportInput = builder.inputType('RosterImportInput', {
  description: 'A file of people. Whatever is not given is recognised, or else asked for by a problem.',
  fields: (t) => ({
    fileName: t.string({ description: "Not relied on: a file's kind is told from its bytes." }),
    contentBase64: t.string({ required: true, description: "The file's bytes, untouched." }),
    courseId: t.id({
      description:
        'The course that enrols them. It is the home of new people, and the groups are its sections. For its owners.',
    }),
    dryRun: t.boolean({ description: 'Previews, and stores nothing.' }),
    fingerprint: t.string({
      description: "A preview's. If the outcome would now differ, the import is refused as STALE.",
    }),
    encoding: t.field({ type: EncodingType, description: "A text file's encoding." }),
    sheet: t.string({ description: 'The only sheet to read.' }),
    headerRow: t.int({ description: 'The row of the headings; 0 for none.' }),
    columns: t.field({ type: [ColumnKindType], description: 'What each column holds, from left to right.' }),
    rows: t.field({ type: [RowInput], description: 'Corrections and answers, one for a row.' }),
    group: t.string({ description: 'The name of a group to put everyone into, which is made if need be.' }),
    groupBySheet: t.boolean({
      description: "Puts a workbook's people into groups named after their sheets.",
    }),
    matchByNameAlone: t.boolean({
      description:
        'Takes a row without an id for the one stored person of that name, without asking and even if they are in another class.',
    }),
  }),
});

builder.mutationField('rosterImport', (t) =>
  t.field({
    type: ImportType,
    description:
      'Adds and updates the people of a CSV, TSV, xlsx or plain text file of up to 5 MB and 20,000 rows.',
    authScopes: MANAGERS,
    args: { input: t.arg({ type: ImportInput, required: true, description: 'The file.' }) },
    resolve: (_root, { input }, context) => context.services.roster.importer.run(viewerOf(context), input),
  }),
);

const ProgressType = builder.objectRef<Progress>('RosterImportProgress').implement({
  description: 'How far the storing of an import has come. Both are 0 when none is under way.',
  fields: (t) => ({
    written: t.exposeInt('written', { description: 'People written so far. None counts until all are.' }),
    total: t.exposeInt('total', { description: 'People to be written.' }),
  }),
});

builder.subscriptionField('rosterImportProgress', (t) =>
  t.field({
    type: ProgressType,
    description: 'Follows the import that the viewer is running on this server process.',
    authScopes: MANAGERS,
    subscribe: (_root, _args, context) =>
      live(context, {
        topics: ({ id }) => [progressTopic(id)],
        read: ({ id }) => context.services.roster.importer.progressOf(id),
      }),
    resolve: (progress: Progress) => progress,
  }),
);
