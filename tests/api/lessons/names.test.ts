import { expect, test } from 'vitest';
import { JOIN, newLesson } from '../../support/actors/lessons.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

test('a name that shows nothing is empty, for a guest and for a teacher who renames one', async () => {
  const lesson = await newLesson(server);
  const { id: userId } = await lesson.guest();
  const blanks = [
    ...'\u200b\u3164\u2800\u115f\u1160\uffa0\u200d\u00ad\u2060\u034f\ufe0f\u180e\u0301\u{e0020}\u{1d159}',
  ];
  for (const name of [...blanks, blanks.join(' ')]) {
    const { errors } = await server.client().send(JOIN, { code: lesson.code, name });
    expect(errors?.[0].extensions.reason, escape(name)).toBe('TEXT_EMPTY');
  }
  expect(await lesson.do('participantRename', { userId, name: '\u3164' })).toBe('TEXT_EMPTY');
});

test.each([
  ['Anna', 'An\u200bna', 'Anna (2)'],
  ['Anna', 'Anna\u3164', 'Anna (2)'],
  ['Anna', '\u2800An\u200dna\ufe0f', 'Anna (2)'],
  ['Anna', '\u0410nn\u0430', '\u0410nn\u0430 (2)'],
  ['Anna', 'Ａｎｎａ', 'Ａｎｎａ (2)'],
  ['Anna Lee', 'Anna\u2800Lee', 'Anna Lee (2)'],
  ['Anna (2)', 'Anna(2)', 'Anna(2) (2)'],
  ['Ivan', 'lvan', 'lvan (2)'],
  ['Вера', 'Bepa', 'Bepa (2)'],
  ['Вера', 'ВЕРА', 'ВЕРА (2)'],
  ['علی\u200cرضا', 'علی\u200c\u200cرضا', 'علی\u200cرضا (2)'],
  ['Ian', 'Lan', 'Lan'],
  ['Rene', 'René', 'René'],
])('beside %j, a guest who types %j is %j', async (first, typed, given) => {
  const lesson = await newLesson(server);
  await lesson.guest(first);
  expect((await lesson.guest(typed)).name).toBe(given);
});

test('names that need invisible characters keep them', async () => {
  const lesson = await newLesson(server);
  const wales = '\u{1f3f4}\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}';
  const names = [
    'علی\u200cرضا',
    'ශ්\u200dරී',
    'അര്\u200d',
    '👩🏽\u200d🔬',
    '❤\ufe0f\u200d🔥',
    '葛\u{e0100}城',
    wales,
  ];
  for (const name of names) expect((await lesson.guest(name)).name).toBe(name);
});
