import type { AuditEntry } from '../../generated/prisma/client.ts';
import type { AuditAction } from '../../generated/prisma/enums.ts';
import { anyRole, builder } from '../../graphql/builder.ts';
import { connectionOf, firstArg, pageArgs, pageOf, pageSize } from '../../graphql/paging.ts';
import type { Person } from '../people/person.ts';
import { beforeId } from './cursors.ts';
import { RoleType } from './user.ts';

const ActionType = builder.enumType('AuditAction', {
  description: 'A kind of change to the roster, or of export.',
  values: {
    PEOPLE_CREATED: { description: 'People were added.' },
    PEOPLE_RENAMED: { description: 'Names were changed.' },
    USERNAME_CHANGED: { description: 'A username was changed.' },
    ID_NUMBER_CHANGED: { description: 'Id numbers were given or changed.' },
    EMAIL_CHANGED: { description: 'E-mail addresses were given or changed.' },
    PEOPLE_DEACTIVATED: { description: 'People were deactivated.' },
    PEOPLE_RESTORED: { description: 'People were made active again.' },
    PERSON_ERASED: { description: 'People were erased.' },
    CARDS_ISSUED: { description: 'People got new sign-in cards.' },
    PASSWORD_RESET: { description: 'Someone else set a password.' },
    SIGN_IN_VOIDED: {
      description:
        'People lost a card or password from a non-admin, or a link that a claim made, by gaining a staff role.',
    },
    SIGN_IN_LINKED: { description: 'Someone was linked to a university account.' },
    SIGN_IN_UNLINKED: { description: 'Links to university accounts were removed.' },
    MEMBERS_ADDED: { description: 'People joined a group.' },
    MEMBERS_REMOVED: { description: 'People left a group.' },
    GROUP_CREATED: { description: 'A group was made.' },
    GROUP_RENAMED: { description: 'A group was renamed.' },
    GROUP_ROLE_SET: { description: "A group's role was changed." },
    GROUP_DELETED: { description: 'A group was deleted.' },
    ROSTER_EXPORTED: { description: 'People were exported from the roster.' },
    LESSON_EXPORTED: { description: "A lesson's results were exported." },
    COURSE_CREATED: { description: 'A course was made.' },
    COURSE_RENAMED: { description: 'A course was renamed.' },
    COURSE_ARCHIVED: { description: 'A course was archived.' },
    COURSE_RESTORED: { description: 'A course was taken out of the archive.' },
    COURSE_EXPORTED: { description: "A course's results were exported." },
    OWNER_ADDED: { description: 'Someone became an owner of a course.' },
    ASSISTANT_ADDED: { description: 'Someone became an assistant in a course.' },
    STAFF_REMOVED: { description: 'Owners or assistants left a course.' },
    STUDENTS_ENROLLED: { description: 'People were enrolled in a course.' },
    STUDENTS_UNENROLLED: { description: 'Students were taken out of a course.' },
    COURSE_LINK_MADE: { description: "A course's invitation link was made or renewed." },
    COURSE_LINK_CLOSED: { description: "A course's invitation link was closed." },
    COURSE_DELETED: { description: 'A course was deleted.' },
    LESSON_DELETED: { description: 'A lesson was deleted.' },
    GROUP_MOVED: { description: 'A group became a section of a course.' },
  } satisfies Record<AuditAction, object>,
});

const AuditPerson = builder.objectRef<Person>('AuditPerson').implement({
  description: 'Someone named in the audit log.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "Their User's id." }),
    name: t.exposeString('name', { description: 'Their name as it is now.' }),
    erased: t.boolean({ description: 'Whether the name is gone.', resolve: ({ kind }) => kind === 'ERASED' }),
  }),
});

const EntryType = builder.objectRef<AuditEntry>('AuditEntry').implement({
  description: 'One change to the roster or one export, which may concern many people.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Identifies the entry.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When.' }),
    action: t.expose('action', { type: ActionType, description: 'What was done.' }),
    byImport: t.exposeBoolean('byImport', { description: 'Whether an imported file did it.' }),
    actor: t.field({
      type: AuditPerson,
      nullable: true,
      description: "Who did it. Null for the server's console.",
      resolve: ({ actorId }, _args, { services }) =>
        actorId ? services.roster.directory.get(actorId) : null,
    }),
    people: t.field({
      type: [AuditPerson],
      description: 'Those whom it concerns. To find one among many, ask `auditLog` for them.',
      args: {
        ...firstArg,
        skip: t.arg.int({ description: 'How many to pass over. An entry never changes.' }),
      },
      async resolve({ userIds }, { first, skip }, { services }) {
        const people = userIds
          .slice(Math.max(skip ?? 0, 0))
          .slice(0, pageSize(first))
          .map(async (id) => services.roster.directory.get(id));
        return (await Promise.all(people)).filter((person) => person !== null);
      },
    }),
    peopleCount: t.int({
      description: 'How many people it concerns.',
      resolve: ({ userIds }) => userIds.length,
    }),
    groupName: t.exposeString('groupName', {
      nullable: true,
      description: 'The group, if any, as it was then called.',
    }),
    lessonTitle: t.exposeString('lessonTitle', {
      nullable: true,
      description: 'The lesson, if any, as it was then called.',
    }),
    courseTitle: t.exposeString('courseTitle', {
      nullable: true,
      description: 'The course, if any, as it was then called.',
    }),
    role: t.expose('role', {
      type: RoleType,
      nullable: true,
      description: 'What that group then granted, if anything.',
    }),
    previousRole: t.expose('previousRole', {
      type: RoleType,
      nullable: true,
      description: 'The role that was replaced, if any.',
    }),
    previous: t.exposeString('previous', {
      nullable: true,
      description:
        'The name, username, id number or e-mail that was replaced. Null once its person is erased.',
    }),
  }),
});

const EntryConnection = connectionOf<AuditEntry>(
  'AuditEntry',
  EntryType,
  'A page of the audit log, newest first.',
);

builder.queryField('auditEntry', (t) =>
  t.field({
    type: EntryType,
    nullable: true,
    description: 'For admins: one entry of the audit log. Null when there is none.',
    authScopes: anyRole('ADMIN'),
    args: { id: t.arg.id({ required: true, description: "The entry's id." }) },
    resolve: (_root, { id }, { services }) =>
      services.database.prisma.auditEntry.findUnique({ where: { id } }),
  }),
);

builder.queryField('auditLog', (t) =>
  t.field({
    type: EntryConnection,
    description: 'For admins: who changed which person, group or role, and who exported what.',
    authScopes: anyRole('ADMIN'),
    args: { userId: t.arg.id({ description: 'Only changes made to this person or by them.' }), ...pageArgs },
    async resolve(_root, { userId, first, after }, { services }) {
      const size = pageSize(first);
      const concerning = userId ? { OR: [{ actorId: userId }, { userIds: { has: userId } }] } : {};
      const found = await services.database.prisma.auditEntry.findMany({
        where: { ...concerning, ...beforeId(after) },
        orderBy: { id: 'desc' },
        take: size + 1,
      });
      // Whoever was asked for is named first among the many.
      const sorted = found.map((entry) => ({
        ...entry,
        userIds: entry.userIds.toSorted((a, b) => Number(b === userId) - Number(a === userId)),
      }));
      return pageOf(sorted, size, ({ id }) => id);
    },
  }),
);
