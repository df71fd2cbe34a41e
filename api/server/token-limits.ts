// What a limited token may ask for. A field that is not listed here is closed to it, so a new one starts closed.
import {
  defaultFieldResolver,
  getNamedType,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  isInputObjectType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import type { Context } from '../graphql/context.ts';
import { Refusal } from '../platform/refusal.ts';
import { noSuchCourse } from '../roster/course-access.ts';

type Args = Record<string, unknown> & { input?: Record<string, unknown> };
type Field = GraphQLField<unknown, Context, Args>;
type Resolver = GraphQLFieldResolver<unknown, Context, Args>;

const names = (list: string) => new Set(list.trim().split(/\s+/));

/**
 * The roots, and the types that span courses. What is listed goes by the access rule, in which the token has its one
 * course and nothing outside. Left out is whatever leads further: sign-ins, tokens, staff, imports, a person's details.
 */
export const FOR_COURSE_TOKENS: Record<string, ReadonlySet<string>> = {
  Query: names(`serverInfo gameKinds processDiagram me course myCourses user users group groups rosterExport
    courseRecordsExport gradebook gradebookExport plan plans shippedPlans
    tournament tournaments tournamentExport
    lesson lessons lessonExport debrief question game games
    assignment assignments assignmentDebrief`),
  Mutation:
    names(`userCreate courseUnenrol groupCreate groupUpdate groupDelete groupAddMember groupRemoveMember
    tournamentOpen tournamentClose tournamentRunAgain
    lessonOpen lessonUpdate lessonClose participantRemove participantReadmit participantRename participantSetStandIn
    planCreate planUpdate planDelete planCopy planImport planFromLesson planStart planPress planStop
    roundStart roundPause roundResume roundEnd roundAddTime roundSetTeacherBot gameCallOff
    questionAsk questionReveal questionShow questionWithdraw
    assignmentCreate assignmentUpdate assignmentExtend assignmentExcuse assignmentOverride`),
  Subscription: names('lesson broadcast game assignment'),
  User: names('id name username idNumber email roles active canManage canSignIn groups homeId courses'),
  Group: names('id name role courseId builtIn canManage memberCount members'),
};

const outsideCourse = () =>
  new Refusal('FORBIDDEN', 'A token that is limited to one course may not do that.', {
    reason: 'COURSE_TOKEN',
  });

/** Where a field takes a course, it gets the token's. */
function courseFiller({ args: declared }: Field): (args: Args, courseId: string) => Args {
  const input = getNamedType(declared.find(({ name }) => name === 'input')?.type);
  const inInput = isInputObjectType(input) && 'courseId' in input.getFields();
  if (!inInput && !declared.some(({ name }) => name === 'courseId')) return (args) => args;
  return (args, courseId) => {
    const given = (inInput && args.input) || args;
    // With a password, the token's holder could sign in as someone whom no course confines.
    if ((given.courseId ?? courseId) !== courseId || given.password != null) throw outsideCourse();
    return inInput ? { ...args, input: { ...given, courseId } } : { ...args, courseId };
  };
}

function guard(field: Field, isListed: boolean, isRoot: boolean): (resolve: Resolver) => Resolver {
  const inCourse = courseFiller(field);
  const barsScoreboards = isRoot && field.name !== 'scoreboard';
  return (resolve) => (parent, args, context, info) => {
    const { viewer, tokenHash, services } = context;
    // Such a token signs nobody in, so this takes away only what anyone may do without one.
    if (!viewer && barsScoreboards && services.roster.sessions.isForScoreboard(tokenHash))
      throw new Refusal('FORBIDDEN', 'This token reads a scoreboard only.', { reason: 'SCOREBOARD_TOKEN' });
    if (!viewer?.onlyCourseId) return resolve(parent, args, context, info);
    // Its maker has left the course, and what they did there stays behind.
    if (viewer.courses.length === 0) throw noSuchCourse();
    if (isListed) return resolve(parent, inCourse(args, viewer.onlyCourseId), context, info);
    if (isRoot || isNonNullType(field.type)) throw outsideCourse();
    return null;
  };
}

export function limitTokens(schema: GraphQLSchema): GraphQLSchema {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  for (const [name, listed] of Object.entries(FOR_COURSE_TOKENS)) {
    const type = schema.getType(name);
    if (!isObjectType(type)) throw new Error(`${name} is no object type`);
    for (const field of Object.values<Field>(type.getFields())) {
      const guarded = guard(field, listed.has(field.name), roots.includes(type));
      field.resolve = guarded(field.resolve ?? defaultFieldResolver);
      field.subscribe &&= guarded(field.subscribe);
    }
  }
  return schema;
}
