import { expect, onTestFinished, test } from 'vitest';
import { JOIN, OPEN } from '../support/actors/lessons.ts';
import { ANSWER, askOf, reasonOf, REVEAL, WATCH_BOARD, WATCH_PHONE } from '../support/actors/questions.ts';
import { freshDatabase } from '../support/database.ts';
import { startProcess } from '../support/machine/process.ts';

test('a question asked on one process is answered on two, and a reveal counts exactly what either acknowledged', async () => {
  const database = await freshDatabase();
  const processes = await Promise.all([startProcess(database), startProcess(database)]);
  onTestFinished(() => Promise.all(processes.map(({ stop }) => stop())).then(database.remove));
  const teacher = await processes[0].person('TEACHER');
  const lesson = { teacher, ...(await teacher.get(OPEN, { input: { title: 'Split', allowGuests: true } })) };
  const guests = await Promise.all(
    Array.from({ length: 20 }, async (_, place) => {
      const { as } = processes[place % 2];
      return as(await as({}).get(JOIN, { code: lesson.code, name: 'Ann' }));
    }),
  );
  const board = teacher.subscribe(WATCH_BOARD, { id: lesson.id });
  const farPhone = guests[1].subscribe(WATCH_PHONE, { id: lesson.id });
  const { id } = await askOf(lesson);
  await farPhone.until(({ questions }) => questions.length === 1);
  await Promise.all(guests.map((guest) => guest.get(ANSWER, { id, value: 0 })));
  await board.until(({ shownQuestion }) => shownQuestion?.answerCount === 20);

  const changing = guests.map((guest) => reasonOf(guest, ANSWER, { id, value: 1 }));
  const { counts } = await teacher.get(REVEAL, { id });
  const late = (await Promise.all(changing)).filter((reason) => reason === 'QUESTION_OVER').length;
  expect(counts).toEqual([late, 20 - late, 0]);
  expect((await farPhone.until(({ questions }) => questions[0].revealed)).questions[0].counts).toEqual(
    counts,
  );
  await Promise.all([teacher, guests[1]].map((client) => client.disconnect()));
});
