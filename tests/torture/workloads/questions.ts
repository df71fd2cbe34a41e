import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_QUESTIONS } from '../../../api/lessons/questions/questions.ts';
import { ask, together, untilKilled, type Workload } from '../workload.ts';
import { newClassroom } from './classroom.ts';

const STUDENTS = 4;
const CHANGES_OF_MIND = 5;

const ASK = 'mutation ($input: QuestionAskInput!) { questionAsk(input: $input) { id revealed } }';
const ANSWER =
  'mutation ($id: ID!, $value: Float!) { questionAnswer(questionId: $id, value: $value) { id } }';
const REVEAL = 'mutation ($id: ID!) { questionReveal(questionId: $id) { distribution { mean } } }';
const READ = 'query ($id: ID!) { question(id: $id) { myAnswer distribution { mean } } }';

/** Question after question, each answered, changed and revealed. Every answer is a number higher than all before. */
export async function questions(first): Promise<Workload> {
  const classroom = await newClassroom(first, STUDENTS);
  /** By question id: each student's last answer that was sent and that was acknowledged, and the chart that was shown. */
  const asked = new Map();
  let [lessonId, number, value] = [null, 1, 0];

  async function answer(student, id: string) {
    const { sent, stored } = asked.get(id);
    for (let change = 0; change < CHANGES_OF_MIND; change++) {
      sent[student.id] = ++value;
      await ask(student, ANSWER, { id, value });
      stored[student.id] = sent[student.id];
      workload.acknowledged++;
      await sleep(Math.random() * 20);
    }
  }

  async function step([teacher, ...students]) {
    if (lessonId === null || number > MAX_QUESTIONS)
      [lessonId, number] = [await classroom.openLesson([teacher, ...students]), 1];
    const { id, revealed } = await ask(teacher, ASK, {
      input: { lessonId, text: 'How many?', requestId: `${number}` },
    });
    asked.set(id, asked.get(id) ?? { sent: {}, stored: {} });
    if (!revealed) await together(students.map((student) => answer(student, id)));
    asked.get(id).shown = (await ask(teacher, REVEAL, { id })).distribution;
    number++;
  }

  const workload = {
    acknowledged: 0,
    play(server) {
      const clients = classroom.clientsOf(server);
      return untilKilled(clients, () => step(clients));
    },
    async verify(server) {
      const [, ...students] = classroom.clientsOf(server);
      let checked = 0;
      for (const [id, { sent, stored, shown }] of asked) {
        for (const student of students) {
          const question = await student.get(READ, { id });
          assert.ok(question, `LOST: the question ${id}`);
          if (shown) assert.deepEqual(question.distribution, shown, 'LOST: a reveal');
          if (!(student.id in stored)) continue;
          // One that was under way at the kill may have been stored too.
          assert.ok([stored[student.id], sent[student.id]].includes(question.myAnswer), 'LOST: an answer');
          checked++;
        }
      }
      asked.clear();
      return checked;
    },
  };
  return workload;
}
