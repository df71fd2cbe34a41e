import { expect, test } from 'vitest';
import { newCourse } from '../support/actors/courses.ts';
import { newLesson } from '../support/actors/lessons.ts';
import { ANSWER, askOf } from '../support/actors/questions.ts';
import { button, inDialog, PHONE, sees, useBrowser } from '../support/browser.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible, expectFits, hears } from './access.ts';
import { press, select, type } from './keyboard.ts';

const server = useServer();
const browser = useBrowser(server);

const AWKWARD = '<b>Luck</b> or skill?';

test('a class answers, predicts, plays, and sees itself beside best play and last week’s section', async () => {
  const { id: courseId, owner } = await newCourse(server);
  const lastWeek = await newLesson(server, { courseId, title: 'Last week' }, owner);
  const veterans = await lastWeek.guests(6);
  await lastWeek.start('TWENTY_ONE_IN_PAIRS', { gamesEach: 2 });
  await lastWeek.playOut(veterans);

  const lesson = await newLesson(server, { courseId }, owner);
  const [ann, ...others] = await lesson.guests(6);
  const answerAll = async (values) => {
    const { id } = (await lesson.read('shownQuestion { id }')).shownQuestion;
    await Promise.all(others.map((guest, place) => guest.get(ANSWER, { id, value: values[place] })));
  };
  const phone = await browser.open(ann, `/lesson/${lesson.id}`, { viewport: PHONE });
  const screen = await browser.open(owner, `/lessons/${lesson.id}`);

  await press(button(screen, 'Ask a question'));
  await type(screen.getByLabel('Question', { exact: true }), AWKWARD);
  for (const letter of 'AB') await type(screen.getByLabel(`Choice ${letter}`), 'Luck');
  await press(inDialog(screen, 'Ask the class'));
  await sees(screen, 'The choice “Luck” is there twice.');
  await expectAccessible(screen);
  await type(screen.getByLabel('Choice B'), 'Skill');
  await press(inDialog(screen, 'Ask the class'));

  await hears(phone, AWKWARD);
  await press(button(phone, 'Luck'));
  await press(button(phone, 'Skill'));
  await sees(phone, 'Saved: Skill');
  await phone.reload();
  await sees(phone, 'Saved: Skill');
  await answerAll([0, 0, 0, 0, 1]);
  await sees(screen, '6 of 6 answered');

  await press(screen.getByRole('link', { name: 'Projector' }));
  await screen.waitForURL(/projector/);
  await sees(screen, 'Answer on your phone.');
  expect(await screen.locator('main').textContent()).not.toContain('%');
  await press(button(screen, 'Reveal'));
  for (const page of [screen, phone]) await sees(page, '67%');
  await expectAccessible(screen);

  await press(button(screen, 'Ask a question'));
  await press(screen.getByRole('radio', { name: 'Prediction' }));
  await expect
    .poll(() => screen.getByLabel('Question', { exact: true }).inputValue())
    .toContain('highest sum');
  await press(inDialog(screen, 'Ask the class'));
  await type(phone.getByLabel('Your answer'), '40');
  await press(button(phone, 'Send'));
  await sees(phone, 'Choose a number from 0 to 21.');
  await expectAccessible(phone);
  await type(phone.getByLabel('Your answer'), '１７');
  await press(button(phone, 'Send'));
  await sees(phone, 'Saved: 17');
  await answerAll([12, 16, 16, 17, 18]);

  // A question in the middle of a game leaves the hand in view, and folds away again once it is answered.
  await lesson.start('TWENTY_ONE_IN_PAIRS', { gamesEach: 2 });
  await phone.getByTestId('table').waitFor();
  const longChoices = [...'ABCDEF'].map((letter) => `${letter} ${'a long choice '.repeat(7)}`);
  const aside = await askOf(lesson, {
    text: 'Are you ahead? '.repeat(20),
    choices: ['Yes', 'No', ...longChoices],
  });
  await sees(phone, 'Tap to answer');
  const [table, dock] = await Promise.all(['table', 'dock'].map((id) => phone.getByTestId(id).boundingBox()));
  expect(table.y + table.height).toBeLessThanOrEqual(dock.y);
  await sees(screen, 'F a long choice');
  await screen.waitForFunction(() => document.documentElement.scrollHeight <= innerHeight);
  await press(phone.locator('summary', { hasText: 'Tap to answer' }));
  await press(button(phone, 'No'));
  await button(phone, 'Yes').waitFor({ state: 'hidden' });
  await sees(phone, 'Saved: No');
  await expectFits(phone);
  await owner.get(`mutation { questionWithdraw(questionId: "${aside.id}") }`);
  await lesson.playOut([ann, ...others]);

  await sees(screen, 'Round 1 has ended');
  await press(screen.getByLabel('Debrief'));
  const tile = (name) => button(screen, new RegExp(name));
  await tile('What we said 16.5').waitFor();
  for (const shown of ['What we did 1\\d', 'What best play does 14 / 15']) {
    await tile(`${shown.replace(/ \d.*/, '')} \\?`).waitFor();
    await screen.keyboard.press('PageDown');
    await tile(shown).waitFor();
  }
  await expectAccessible(screen);

  await select(screen.getByLabel('Compare with'), { label: 'Beside all earlier (1)' });
  await sees(screen, '1 earlier round with these rules, 6 students');
  await sees(screen, 'No difference is larger than chance allows.');
  await expectAccessible(screen);
  await select(screen.getByLabel('Compare with'), { label: 'Last week · Round 1' });
  await press(button(screen, 'Seats'));
  await sees(screen, /^Last week · Round 1/);
  await screen.locator('main figure svg').nth(1).waitFor();
  await press(button(screen, 'Luck and skill'));
  await screen.getByLabel('Name the weaker half too').first().waitFor();
  expect(await screen.getByLabel('Name the weaker half too').count(), 'only this class is named').toBe(1);
});
