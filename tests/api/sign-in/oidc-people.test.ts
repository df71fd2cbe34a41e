import { describe, expect, test } from 'vitest';
import { openCourse } from '../../support/actors/course-links.ts';
import { outcomeOf, useUniversity, visitor } from '../../support/actors/oidc.ts';
import * as roster from '../../support/actors/roster.ts';
import { post } from '../../support/clients/http.ts';

const { server, university } = useUniversity();
const { ME, reasonOf } = roster;
const accountOf = ({ username }) => university.account({ preferred_username: username });
const promote = ({ id }) => server.admin.get(roster.MOVE, { ids: [id], to: 'teachers' });
const UNLINK = 'mutation { oidcUnlink }';
const UNLINK_OTHERS = 'mutation ($ids: [ID!]!) { usersOidcUnlink(userIds: $ids) }';
const password = 'a long enough password';

async function linkedStudent(details = {}) {
  const student = await server.person('STUDENT', details);
  const subject = accountOf(student);
  return { student, subject, session: (await visitor(server).signIn(subject)).client };
}

describe('the first sign-in', () => {
  test('finds a student by the claim in any case, and later ones go by the subject alone', async () => {
    const [ann, bob] = [await server.person('STUDENT'), await server.person('STUDENT')];
    const subject = university.account({ preferred_username: ann.username.toUpperCase() });
    expect(await outcomeOf(server, subject)).toBe(ann.id);
    university.provider.accounts[subject] = { preferred_username: bob.username };
    await server.restart();
    expect(await outcomeOf(server, subject)).toBe(ann.id);
  });

  test('refuses a stranger, a look-alike, and a second account with the same claim', async () => {
    await server.person('STUDENT', { username: 'kim' });
    for (const username of ['nobody', 'ｋｉｍ', '\u212Aim', 'kim ', 'k%', 'ki_'])
      expect(await outcomeOf(server, accountOf({ username })), username).toBe('OIDC_STRANGER');
    const { student } = await linkedStudent();
    expect(await outcomeOf(server, accountOf(student))).toBe('OIDC_PERSON_LINKED');
  });

  test.each([['TEACHER'], ['ADMIN'], ['DEALER'], ['STUDENT', 'DEALER'], []].map((roles) => [roles]))(
    'never takes one of %j',
    async (roles) => {
      expect(await outcomeOf(server, accountOf(await server.person(roles)))).toBe('OIDC_LINK_FIRST');
    },
  );

  test("takes no username that an import made up for the university's, until a list or a teacher gives it", async () => {
    const { people } = await roster.importFile(server.admin, 'Name\nMia Holt\nTom Vale');
    const [mia, tom] = people;
    await roster.importFile(server.admin, await server.admin.get('{ rosterExport }'));
    await server.admin.get(roster.UPDATE, {
      id: tom.id,
      input: { name: 'Tom Dale', username: tom.username },
    });
    for (const person of people)
      expect(await outcomeOf(server, accountOf(person))).toBe('OIDC_USERNAME_MADE_UP');

    await roster.importFile(server.admin, 'Name,Username\nMia Holt,mia.holt');
    await server.admin.get(roster.UPDATE, { id: tom.id, input: { username: 'td204' } });
    expect(await outcomeOf(server, accountOf(mia))).toBe(mia.id);
    expect(await outcomeOf(server, accountOf({ username: 'td204' }))).toBe(tom.id);
  });

  test('gives an invited namesake an account of their own', async () => {
    const { id: courseId, owner, code, read } = await openCourse(server);
    const [listed] = (await roster.importFile(owner, 'Name\nUma Roy', { courseId })).people;
    const subject = university.account({ preferred_username: listed.username, name: 'Uma Roy' });
    await visitor(server).signIn(subject, { invitation: code });
    const third = university.account({ preferred_username: 'uma.roy2', name: 'Uma Roy' });
    await visitor(server).signIn(third, { invitation: code });
    expect((await read('students { nodes { username canSignIn } }')).students.nodes).toEqual([
      { username: 'uma.roy', canSignIn: false },
      { username: 'uma.roy2', canSignIn: true },
      { username: 'uma.roy22', canSignIn: true },
    ]);
  });

  test('links once when two tabs come back together', async () => {
    const student = await server.person('STUDENT');
    const subject = accountOf(student);
    const both = await Promise.all([outcomeOf(server, subject), outcomeOf(server, subject)]);
    expect(both).toEqual([student.id, student.id]);
  });

  test('shows no hand to a teacher who gives their opponent their own name', async () => {
    const [teacher, student] = [await server.person('TEACHER'), await server.person('STUDENT')];
    const { id } = await teacher.get(
      'mutation ($id: ID!) { twentyOneStart(input: { studentId: $id }) { id } }',
      student,
    );
    await teacher.get(roster.UPDATE, { id: student.id, input: { username: 'the.teacher' } });
    const subject = accountOf({ username: 'the.teacher' });
    expect(await outcomeOf(server, subject)).toBe('OIDC_MID_GAME');
    await teacher.get('mutation ($id: ID!) { gameLeave(gameId: $id) { id } }', { id });
    expect(await outcomeOf(server, subject)).toBe(student.id);
  });
});

describe('linking while signed in', () => {
  test('lets staff in, whatever the university calls them, and one account is one person', async () => {
    const [teacher, other] = [await server.person('TEACHER'), await server.person('TEACHER')];
    const subject = accountOf({ username: 'prof' });
    expect((await visitor(server, teacher).link(subject)).page).toBe('/account');
    expect(await outcomeOf(server, subject)).toBe(teacher.id);
    expect((await visitor(server, other).link(subject)).page).toBe('/account?refused=OIDC_ACCOUNT_LINKED');
    expect((await visitor(server, teacher).link(accountOf(other))).refused).toBe('OIDC_PERSON_LINKED');
  });

  test('cannot be finished in another browser, after signing out, or begun with a token', async () => {
    const [teacher, victim] = [await server.person('TEACHER'), await server.person('TEACHER')];
    const [own, other] = [visitor(server, teacher), visitor(server, victim)];
    const subject = accountOf({ username: 'someone' });
    const callback = await own.atProvider(await own.startLink(), subject);
    await other.startLink();
    expect((await other.arrive(callback)).refused).toBe('OIDC_EXPIRED');

    const { token } = await teacher.get(roster.CREATE_TOKEN, { name: 'script' });
    const asCookie = { cookie: `facedown_session=${token}` };
    expect((await post(server, { query: 'mutation { oidcLinkStart }' }, asCookie)).code).toBe('FORBIDDEN');
    await teacher.get('mutation { signOut }');
    expect((await own.arrive(callback)).refused).toBe('OIDC_EXPIRED');
    expect(await outcomeOf(server, subject)).toBe('OIDC_STRANGER');
  });
});

describe('someone who is linked', () => {
  test('gets a card or a password from an admin only, and is not among those who lack one', async () => {
    const [{ student, subject }, teacher] = [await linkedStudent(), await server.person('TEACHER')];
    const ids = [student.id];
    expect(await reasonOf(teacher, roster.CARDS, { ids })).toBe('PERSON_LINKED');
    expect(await reasonOf(teacher, roster.RESET, { id: student.id, password })).toBe('PERSON_LINKED');
    expect(await teacher.get(roster.CARDS, { ids, onlyMissing: true })).toEqual([]);
    const { nodes } = await teacher.get(
      `{ users(canSignIn: true, search: "${student.username}") { nodes { id canSignIn } } }`,
    );
    expect(nodes).toContainEqual({ id: student.id, canSignIn: true });
    await roster.signInWithCode(server, await roster.cardFor(server.admin, student));
    expect(await outcomeOf(server, subject)).toBe(student.id);
  });

  test('is refused while deactivated, and a stranger once erased', async () => {
    const { student, subject } = await linkedStudent();
    const unlinked = await server.person('STUDENT');
    await server.admin.get(roster.SET_ACTIVE, { ids: [student.id, unlinked.id], active: false });
    expect(await outcomeOf(server, subject)).toBe('ACCOUNT_DEACTIVATED');
    expect(await outcomeOf(server, accountOf(unlinked))).toBe('ACCOUNT_DEACTIVATED');
    await server.admin.get(roster.SET_ACTIVE, { ids: [student.id], active: true });
    expect(await outcomeOf(server, subject)).toBe(student.id);
    await server.admin.get(roster.ERASE, student);
    expect(await outcomeOf(server, subject)).toBe('OIDC_STRANGER');
  });

  test("loses a claim's link, with all that came of it, on gaining a staff role", async () => {
    const student = await server.person('STUDENT');
    await roster.cardFor(server.admin, student);
    const subject = accountOf(student);
    const { client: session } = await visitor(server).signIn(subject);
    await session.get(roster.CHANGE_PASSWORD, { new: password });
    const { token } = await session.get(roster.CREATE_TOKEN, { name: 'kept' });
    await promote(student);
    expect([await session.get(ME), await server.client(token).get(ME)]).toEqual([null, null]);
    expect(await reasonOf(server.client(), roster.BY_PASSWORD, { ...student, password })).toBe(
      'WRONG_CREDENTIALS',
    );
    expect(await outcomeOf(server, subject)).toBe('OIDC_LINK_FIRST');
  });

  test("keeps through a promotion what an admin issued, and a link made with it, but not one made with a teacher's card", async () => {
    const { student } = await linkedStudent({ password });
    const [byAdmin, byTeacher] = [await server.person('STUDENT'), await server.person('STUDENT')];
    const card = await roster.cardFor(await server.person('TEACHER'), byTeacher);
    const subjects = [accountOf({ username: 'one' }), accountOf({ username: 'two' })];
    await visitor(server, byAdmin).link(subjects[0]);
    await visitor(server, await roster.signInWithCode(server, card)).link(subjects[1]);
    for (const person of [student, byAdmin, byTeacher]) await promote(person);
    expect((await server.signIn(student.username, password)).id).toBe(student.id);
    expect(await outcomeOf(server, subjects[0])).toBe(byAdmin.id);
    expect(await outcomeOf(server, subjects[1])).toBe('OIDC_STRANGER');
  });

  test('unlinks only with another way in, which ends what the link opened, and is audited', async () => {
    const { student, session } = await linkedStudent();
    expect(await reasonOf(session, UNLINK)).toBe('OIDC_ONLY_SIGN_IN');
    expect(await server.admin.get(UNLINK_OTHERS, { ids: [student.id] })).toBe(1);
    expect(await session.get(ME)).toBeNull();
    const log = await server.admin.get(
      'query ($id: ID) { auditLog(userId: $id, first: 2) { nodes { action } } }',
      student,
    );
    expect(log.nodes).toEqual([{ action: 'SIGN_IN_UNLINKED' }, { action: 'SIGN_IN_LINKED' }]);

    const other = await linkedStudent({ password });
    expect(await other.student.get(UNLINK)).toBe(true);
    expect(await other.session.get(ME)).toBeNull();
    expect(await other.student.get(UNLINK)).toBe(false);
  });
});
