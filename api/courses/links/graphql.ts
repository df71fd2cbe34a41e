import type { CourseLink } from '../../generated/prisma/client.ts';
import { ANYONE, builder, SIGNED_IN } from '../../graphql/builder.ts';
import { viewerOf } from '../../graphql/context.ts';
import { MANAGERS } from '../../roster/graphql/managing.ts';
import { adopt, SignInType } from '../../roster/graphql/sign-in.ts';
import { CourseType } from '../graphql/course.ts';
import { courseIdArg, withNewRights } from '../graphql/mutations.ts';
import { MOST_BY_ONE_LINK, type Standing } from './admission.ts';
import type { Invitation } from './links.ts';

const LinkType = builder.objectRef<CourseLink>('CourseLink').implement({
  description: "A course's invitation link, as its owners see it.",
  fields: (t) => ({
    code: t.exposeString('code', { description: 'The secret. The link is `/invite/<code>`.' }),
    openedAt: t.expose('openedAt', { type: 'DateTime', description: 'When it was made or renewed.' }),
    joinedCount: t.exposeInt('joinedCount', { description: 'How many people it has enrolled since.' }),
    full: t.boolean({
      description: `Whether it has enrolled ${MOST_BY_ONE_LINK} people, and takes no more until it is renewed.`,
      resolve: ({ joinedCount }) => joinedCount >= MOST_BY_ONE_LINK,
    }),
  }),
});

const StandingType = builder.enumType('InvitationStanding', {
  description: 'What an invitation link can do for the viewer.',
  values: {
    NEWCOMER: { description: 'They are signed out or a guest, and need `courseSignUp` or a sign-in.' },
    MAY_JOIN: { description: '`courseJoin` enrols them.' },
    ENROLLED: { description: 'They are its student already.' },
    TEACHES: { description: 'They are on its staff.' },
    TAKEN_OUT: { description: 'An owner took them out, and only an owner can put them back.' },
    NOT_A_STUDENT: { description: 'They are a teacher or an admin, or are not in Students.' },
  } satisfies Record<Standing, object>,
});

const InvitationType = builder.objectRef<Invitation>('CourseInvitation').implement({
  description: 'What anyone who has the link may know of a course.',
  fields: (t) => ({
    title: t.string({ description: "The course's title.", resolve: ({ course }) => course.title }),
    ownerNames: t.stringList({
      description: 'Who owns it.',
      async resolve({ courseId }, _args, { services }) {
        const staff = await services.courseStaff.of(courseId);
        return staff.filter(({ role }) => role === 'OWNER').map(({ name }) => name);
      },
    }),
    standing: t.field({
      type: StandingType,
      description: 'What the link can do for the viewer.',
      resolve: (invitation, _args, { services, viewer }) => services.courseDoor.standing(viewer, invitation),
    }),
  }),
});

const SignUpInput = builder.inputType('CourseSignUpInput', {
  description: 'An account that someone makes for themselves.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'The full name.' }),
    username: t.string({ required: true, description: 'Without spaces.' }),
    password: t.string({ required: true, description: '8 characters or more.' }),
  }),
});

const codeArg = builder.args((t) => ({
  code: t.string({ required: true, description: "The invitation link's code." }),
}));

builder.queryFields((t) => ({
  courseLink: t.field({
    type: LinkType,
    nullable: true,
    description:
      "The course's invitation link. Null while it has none. For owners, and not by a read-only token.",
    authScopes: MANAGERS,
    args: courseIdArg,
    resolve: (_root, { courseId }, context) =>
      context.services.courseLinks.current(viewerOf(context), courseId),
  }),
  courseInvitation: t.field({
    type: InvitationType,
    description:
      'Where an invitation link leads. A wrong or closed one is NOT_FOUND, and many are RATE_LIMITED.',
    authScopes: ANYONE,
    args: codeArg,
    resolve: (_root, { code }, { services, client }) => services.courseDoor.find(code, client.address),
  }),
}));

builder.mutationFields((t) => ({
  courseLinkOpen: t.field({
    type: LinkType,
    description: "The course's invitation link, which is made if there is none. For owners.",
    authScopes: MANAGERS,
    args: courseIdArg,
    resolve: (_root, { courseId }, context) => context.services.courseLinks.open(viewerOf(context), courseId),
  }),
  courseLinkRenew: t.field({
    type: LinkType,
    nullable: true,
    description:
      'Replaces the link that has this code. If it has been replaced or closed since, returns what there is now. For owners.',
    authScopes: MANAGERS,
    args: { ...courseIdArg, ...codeArg },
    resolve: (_root, { courseId, code }, context) =>
      context.services.courseLinks.renew(viewerOf(context), courseId, code),
  }),
  courseLinkClose: t.boolean({
    description: 'Ends the link for good. Those who came by it stay. False if none was open. For owners.',
    authScopes: MANAGERS,
    args: courseIdArg,
    resolve: (_root, { courseId }, context) =>
      context.services.courseLinks.close(viewerOf(context), courseId),
  }),
  courseJoin: t.field({
    type: CourseType,
    description:
      'Enrols the signed-in student by an invitation link. Changes nothing for someone who is in the course.',
    authScopes: SIGNED_IN,
    args: codeArg,
    resolve(_root, { code }, context) {
      const joined = context.services.courseDoor.join(viewerOf(context), code, context.client.address);
      return withNewRights(
        context,
        joined.then(({ course }) => course),
      );
    },
  }),
  courseSignUp: t.field({
    type: SignInType,
    description:
      "Makes a student's account by an invitation link, with the course as its home, and signs it in. " +
      'The same input again signs in to that account.',
    authScopes: ANYONE,
    args: { ...codeArg, input: t.arg({ type: SignUpInput, required: true, description: 'Who they are.' }) },
    resolve: async (_root, { code, input }, context) =>
      adopt(context, await context.services.courseDoor.signUp(code, input, context.client)),
  }),
}));
