import { expect, test } from 'vitest';
import { outcomeOf, useUniversity, visitor } from '../../support/actors/oidc.ts';

const { server, university } = useUniversity();

async function invitingCourse() {
  const teacher = await server.person('TEACHER');
  const { id } = await teacher.get('mutation { courseCreate(title: "Probability") { id } }');
  const { code } = await teacher.get('mutation ($id: ID!) { courseLinkOpen(courseId: $id) { code } }', {
    id,
  });
  return { teacher, id, invitation: code };
}

test('a stranger who came by an invitation link is added and enrolled, once', async () => {
  const { teacher, id, invitation } = await invitingCourse();
  const subject = university.account({ preferred_username: 'A.Lee', name: 'Ann Lee' });
  const { page, client } = await visitor(server).signIn(subject, {
    invitation,
    next: `/invite/${invitation}`,
  });
  expect(page).toBe(`/invite/${invitation}`);
  const me = await client.get('{ me { id name username roles } }');
  expect(me).toMatchObject({ name: 'Ann Lee', username: 'a.lee', roles: ['STUDENT'] });
  expect(await outcomeOf(server, subject, { invitation })).toBe(me.id);
  expect(await outcomeOf(server, subject)).toBe(me.id);
  const { students } = await teacher.get(
    'query ($id: ID!) { course(id: $id) { students { nodes { id } } } }',
    { id },
  );
  expect(students.nodes).toEqual([{ id: me.id }]);
});

test('a closed or made-up link lets nobody in, and none gives a way into staff', async () => {
  const { teacher, id, invitation } = await invitingCourse();
  const asTeacher = university.account({ preferred_username: teacher.username });
  expect(await outcomeOf(server, asTeacher, { invitation })).toBe('OIDC_LINK_FIRST');
  await teacher.get('mutation ($id: ID!) { courseLinkClose(courseId: $id) }', { id });
  const subject = university.account({ preferred_username: 'late' });
  for (const code of [invitation, 'made-up', 'a\0b'])
    expect(await outcomeOf(server, subject, { invitation: code })).toBe('WRONG_COURSE_LINK');
  expect(await outcomeOf(server, subject)).toBe('OIDC_STRANGER');
});

test('whoever signs up under a classmate’s university name does not get their sign-in', async () => {
  const { invitation } = await invitingCourse();
  await server
    .client()
    .get(
      'mutation ($code: String!, $input: CourseSignUpInput!) { courseSignUp(code: $code, input: $input) { token } }',
      { code: invitation, input: { name: 'Bo', username: 'b.chen', password: 'a long enough password' } },
    );
  expect(await outcomeOf(server, university.account({ preferred_username: 'b.chen' }))).toBe(
    'OIDC_LINK_FIRST',
  );
});
