import { expect, test } from 'vitest';
import { MOST_BY_ONE_LINK } from '../../../api/courses/links/admission.ts';
import { RATES } from '../../../api/platform/limits/limits.ts';
import { newAccount, openCourse, PASSWORD } from '../../support/actors/course-links.ts';
import { call, newCourse, refusalOf } from '../../support/actors/courses.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { outcomeOf, useUniversity } from '../../support/actors/oidc.ts';
import { CALLERS } from '../../support/clients/callers.ts';

const { server, university } = useUniversity({ FACEDOWN_RATE_LIMITS: 'on' });

const USER = '{ user { id name username roles } }';
const prisma = () => server.services().database.prisma;
const signUp = async (code, input = newAccount()) =>
  (await call(server.client(), 'Mutation.courseSignUp', { code, input }, USER)).user;
const signUpRefusal = (code, details = {}) =>
  refusalOf(server.client(), 'Mutation.courseSignUp', { code, input: newAccount(details) });
const standing = async (viewer, code) =>
  (await call(viewer, 'Query.courseInvitation', { code }, '{ standing }')).standing;
const linkOf = ({ owner, id }) => call(owner, 'Query.courseLink', { courseId: id }, '{ code joinedCount }');
const studentsOf = async (course) => (await course.read('students { nodes { id homeId } }')).students.nodes;

/** Why each way in is refused: looking, joining, signing up and the university's sign-in. */
async function refusalsOf(code) {
  const stranger = university.account({ preferred_username: newAccount().username });
  return [
    await refusalOf(server.client(), 'Query.courseInvitation', { code }),
    await refusalOf(await server.person('STUDENT'), 'Mutation.courseJoin', { code }),
    await signUpRefusal(code),
    await outcomeOf(server, stranger, { invitation: code }),
  ];
}
const everyWay = (reason) => Array(4).fill(reason);

test('an owner shows the link again, and a repeated opening or renewal changes nothing more', async () => {
  const course = await openCourse(server);
  const { id: courseId, owner, code } = course;
  const change = (name) => call(owner, `Mutation.${name}`, { courseId, code }, '{ code }');
  expect(await change('courseLinkOpen')).toEqual({ code });
  expect(await linkOf(course)).toEqual({ code, joinedCount: 0 });

  const [renewed, again] = await Promise.all([change('courseLinkRenew'), change('courseLinkRenew')]);
  expect(renewed.code).not.toBe(code);
  expect(again).toEqual(renewed);
  expect(await refusalsOf(code)).toEqual(everyWay('WRONG_COURSE_LINK'));
  expect(await standing(server.client(), `${renewed.code.toUpperCase()}).`)).toBe('NEWCOMER');

  expect(await call(owner, 'Mutation.courseLinkClose', { courseId }, '')).toBe(true);
  expect(await change('courseLinkRenew')).toBeNull();
  expect(await refusalsOf(renewed.code)).toEqual(everyWay('WRONG_COURSE_LINK'));
});

test('an assistant and another teacher neither see nor change the link', async () => {
  const course = await openCourse(server);
  const [assistant, other] = [await course.assistant(), await server.person('TEACHER')];
  const args = { courseId: course.id, code: course.code };
  for (const name of [
    'Query.courseLink',
    ...['Open', 'Renew', 'Close'].map((verb) => `Mutation.courseLink${verb}`),
  ]) {
    expect(await refusalOf(assistant, name, args)).toBe('NOT_AN_OWNER');
    expect(await refusalOf(other, name, args)).toBe('NO_SUCH_COURSE');
  }
});

test('a student is enrolled once however often they tap, and keeps their home', async () => {
  const [course, home] = [await openCourse(server), await newCourse(server)];
  const { code } = course;
  const student = await home.student();
  expect(await standing(student, code)).toBe('MAY_JOIN');
  const join = () => call(student, 'Mutation.courseJoin', { code }, '{ id viewerRole }');
  expect(await Promise.all([join(), join()])).toEqual(
    Array(2).fill({ id: course.id, viewerRole: 'STUDENT' }),
  );
  expect(await standing(student, code)).toBe('ENROLLED');
  expect((await linkOf(course)).joinedCount).toBe(1);
  expect(await studentsOf(home)).toEqual([{ id: student.id, homeId: home.id }]);
});

test("a newcomer's account has the course as its home, and finds its open lesson", async () => {
  const course = await openCourse(server);
  const lesson = await newLesson(server, { courseId: course.id }, course.owner);
  const user = await signUp(
    course.code,
    newAccount({ name: ' Ann\u200b  Lee ', username: 'Ann\u200b.Lee ' }),
  );
  expect(user).toMatchObject({ name: 'Ann Lee', username: 'ann.lee', roles: ['STUDENT'] });
  expect(await studentsOf(course)).toEqual([{ id: user.id, homeId: course.id }]);
  const ann = await server.signIn('ann.lee', PASSWORD);
  expect(await ann.get('{ myOpenLessons { id } }')).toEqual([{ id: lesson.id }]);
});

test('the same form twice makes one account, and signs in only with its password', async () => {
  const course = await openCourse(server);
  const input = newAccount();
  const [first, second] = await Promise.all([signUp(course.code, input), signUp(course.code, input)]);
  expect([second, await signUp(course.code, input)]).toEqual([first, first]);
  expect(await signUpRefusal(course.code, { ...input, password: 'another password' })).toBe('USERNAME_TAKEN');
  expect(await studentsOf(course)).toHaveLength(1);

  await call(course.owner, 'Mutation.usersSetActive', { userIds: [first.id], active: false }, '');
  expect(await signUpRefusal(course.code, input)).toBe('ACCOUNT_DEACTIVATED');
});

test.for([
  [{ username: 'ADMIN' }, 'USERNAME_TAKEN'],
  [{ username: 'ad\u200bmin' }, 'USERNAME_TAKEN'],
  [{ username: '\u0430dmin' }, 'USERNAME_TAKEN'],
  [{ username: 'ann lee' }, 'USERNAME_SPACES'],
  [{ username: '\u3164' }, 'TEXT_EMPTY'],
  [{ name: '\u200b\u2800' }, 'TEXT_EMPTY'],
  [{ name: 'Ann\u202eeeL' }, 'TEXT_UNPRINTABLE'],
  [{ password: 'short' }, 'PASSWORD_LENGTH'],
])('an account with %j is refused as %s', async ([details, reason]) => {
  const course = await openCourse(server);
  expect(await signUpRefusal(course.code, details)).toBe(reason);
  expect(await studentsOf(course)).toEqual([]);
});

test('staff stay what they are, and a guest is sent to make an account', async () => {
  const { owner, code } = await openCourse(server);
  expect(await standing(owner, code)).toBe('TEACHES');
  expect(await call(owner, 'Mutation.courseJoin', { code }, '{ viewerRole }')).toEqual({
    viewerRole: 'OWNER',
  });
  const join = async (who) => refusalOf(await who, 'Mutation.courseJoin', { code });
  expect(await join(server.person(['TEACHER', 'STUDENT']))).toBe('LINK_IS_FOR_STUDENTS');
  expect(await join(CALLERS.guest(server))).toBe('GUEST_NEEDS_ACCOUNT');
});

test('someone who was taken out stays out, even by a new link, until an owner enrols them', async () => {
  const course = await openCourse(server);
  const student = await server.person('STUDENT');
  const args = { courseId: course.id, userIds: [student.id], code: course.code };
  await call(student, 'Mutation.courseJoin', args);
  await call(course.owner, 'Mutation.courseUnenrol', args, '');
  const { code } = await call(course.owner, 'Mutation.courseLinkRenew', args, '{ code }');
  expect(await refusalOf(student, 'Mutation.courseJoin', { code })).toBe('TAKEN_OUT_OF_COURSE');
  await call(course.owner, 'Mutation.courseEnrol', args, '');
  expect(await standing(student, code)).toBe('ENROLLED');
});

test('the link rests while the course is archived, and is unknown once it is being deleted', async () => {
  const { id, owner, code } = await openCourse(server);
  await call(owner, 'Mutation.courseSetArchived', { id, archived: true });
  expect(await refusalsOf(code)).toEqual(everyWay('COURSE_ARCHIVED'));
  await call(owner, 'Mutation.courseSetArchived', { id, archived: false });
  expect(await standing(server.client(), code)).toBe('NEWCOMER');
  await prisma().course.update({ where: { id }, data: { deletedAt: new Date() } });
  expect(await refusalsOf(code)).toEqual(everyWay('WRONG_COURSE_LINK'));
});

test("a stranger comes by the university's sign-in, and later needs no link", async () => {
  const course = await openCourse(server);
  const subject = university.account({ preferred_username: 'bo.chen', name: 'Bo Chen' });
  const id = await outcomeOf(server, subject, { invitation: course.code });
  expect(await studentsOf(course)).toEqual([{ id, homeId: course.id }]);
  expect(await outcomeOf(server, subject)).toBe(id);
});

test("whoever takes a classmate's university name does not get their sign-in", async () => {
  const { code } = await openCourse(server);
  await signUp(code, newAccount({ username: 'cy.diaz' }));
  const subject = university.account({ preferred_username: 'cy.diaz' });
  expect(await outcomeOf(server, subject, { invitation: code })).toBe('OIDC_LINK_FIRST');
});

test('one link gives its last place to one person, and a renewed one has room again', async () => {
  const { id: courseId, owner, code } = await openCourse(server);
  await prisma().courseLink.update({ where: { courseId }, data: { joinedCount: MOST_BY_ONE_LINK - 1 } });
  const outcomes = await Promise.all([signUpRefusal(code), signUpRefusal(code)]);
  expect(outcomes.filter(Boolean)).toEqual(['COURSE_LINK_FULL']);
  const renewed = await call(owner, 'Mutation.courseLinkRenew', { courseId, code }, '{ code }');
  expect(await signUpRefusal(renewed.code)).toBeUndefined();
});

test('a class behind one address spends no guesses, while misses and a flood of tries are slowed', async () => {
  const { code } = await openCourse(server);
  const { courseDoor } = server.services();
  const reasons = async (count, attempt) => {
    const found = [];
    while (found.length < count)
      found.push(
        await attempt().then(
          () => null,
          (error) => error.details.reason,
        ),
      );
    return found;
  };
  const { codeGuesses, signUps } = RATES;
  const looks = (typed) => reasons(codeGuesses.burst + 1, () => courseDoor.find(typed, 'a school'));
  expect(new Set(await looks(code))).toEqual(new Set([null]));
  expect((await looks('wrong')).slice(-2)).toEqual(['WRONG_COURSE_LINK', 'TOO_FAST']);

  const from = { address: 'a script', device: null };
  const tries = await reasons(signUps.burst + 1, () =>
    courseDoor.signUp(code, newAccount({ username: 'admin' }), from),
  );
  expect(tries.slice(-2)).toEqual(['USERNAME_TAKEN', 'TOO_FAST']);
}, 120_000);
