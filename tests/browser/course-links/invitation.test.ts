import { expect, test } from 'vitest';
import { PASSWORD } from '../../support/actors/course-links.ts';
import { newCourse } from '../../support/actors/courses.ts';
import { button, inDialog, PHONE, sees, useBrowser } from '../../support/browser.ts';
import { useServer } from '../../support/server.ts';
import { expectAccessible } from '../access.ts';

const server = useServer();
const browser = useBrowser(server);

/** The server does it, but neither the answer nor its cookie arrives. */
const loseAnswerOnce = (page, operation) =>
  page.evaluate((name) => {
    const send = fetch;
    window.fetch = async (url, init) => {
      if (!String(init.body).includes(`mutation ${name}`)) return send(url, init);
      window.fetch = send;
      await send(url, { ...init, credentials: 'omit' });
      throw new TypeError('Failed to fetch');
    };
  }, operation);

test('a remote class joins by a link, which the owner then renews and closes before copying the course', async () => {
  const course = await newCourse(server);
  await course.section('Section A');
  const settings = await browser.open(course.owner, `/courses/${course.id}`);
  await button(settings, 'Make a link').click();
  const link = await settings.locator('code').innerText();
  await expectAccessible(settings);

  const newcomer = await browser.open(null, link, { viewport: PHONE });
  await sees(newcomer, `Taught by ${course.owner.name}`);
  await newcomer.locator('[autocomplete=name]').fill('Ann Lee');
  await newcomer.getByLabel('Username').fill('admin');
  for (const field of await newcomer.locator('[type=password]').all()) await field.fill(PASSWORD);
  await button(newcomer, 'Make an account and join').click();
  await newcomer.getByRole('alert').getByText('admin').waitFor();
  await expectAccessible(newcomer);
  await newcomer.getByLabel('Username').fill('ann');
  await loseAnswerOnce(newcomer, 'SignUp');
  await button(newcomer, 'Make an account and join').click();
  await expect.poll(() => course.read('studentCount'), { timeout: 20_000 }).toEqual({ studentCount: 1 });
  await button(newcomer, 'Make an account and join').click();
  await sees(newcomer, 'You are in this course');
  await sees(newcomer, 'with the username ann');

  const known = await server.person('STUDENT', { password: PASSWORD });
  const student = await browser.open(null, link, { viewport: PHONE });
  await button(student, 'I have a password or a card').click();
  await student.waitForURL(/sign-in/);
  await student.locator('[autocomplete=current-password]').fill(PASSWORD);
  await student.getByLabel('Username').fill(known.username);
  await button(student, 'Sign in').click();
  await button(student, 'Join the course').click();
  await sees(student, 'You are in this course');

  await settings.reload();
  await sees(settings, 'Joined by this link: 2');
  expect(await settings.locator('code').innerText()).toBe(link);
  await button(settings, 'Renew the link').click();
  await inDialog(settings, 'Renew the link').click();
  await sees(settings, 'Joined by this link: 0');
  await student.reload();
  await sees(student, 'has been closed or replaced');
  await button(settings, 'Close the link').click();
  await inDialog(settings, 'Close the link').click();
  await button(settings, 'Make a link').waitFor();

  await button(settings, 'Copy for next term').click();
  await inDialog(settings, 'Make the copy').click();
  await sees(settings, 'You are now in “Probability, next term”');
  expect(await course.owner.get('{ myCourses { studentCount sections { name } } }')).toEqual([
    { studentCount: 0, sections: [{ name: 'Section A' }] },
    { studentCount: 2, sections: [{ name: 'Section A' }] },
  ]);
});
