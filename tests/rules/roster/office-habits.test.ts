import { expect, test } from 'vitest';
import { readRoster } from '../../../api/roster/import/read-roster.ts';

/** The people as "name|username|group / …". */
async function read(text) {
  const { people, problems } = await readRoster(Buffer.from(text));
  expect(problems).toEqual([]);
  return people.map((p) => [p.name, p.username, ...p.groups].join('|').replace(/\|$/, '')).join(' / ');
}

test.each([
  '(1) Ann Lee\n(2) Bo Ray',
  '1: Ann Lee\n2: Bo Ray',
  '1, Ann Lee\n2, Bo Ray',
  '#1 Ann Lee\n#2 Bo Ray',
  '① Ann Lee\n② Bo Ray',
  '1. Ann Lee 2. Bo Ray',
  'Ann Lee; Bo Ray',
  'Ann Lee, Bo Ray',
  'Ann Lee,Bo Ray',
  '1. Ann Lee, 2. Bo Ray',
  'Ann Lee\tBo Ray',
  'Ann Lee and Bo Ray.',
  'Class 7B: Ann Lee, Bo Ray',
  'Monday seminar\nAnn Lee, Bo Ray',
  'Monday Seminar\nAnn Lee\nBo Ray',
  'Economics 101,,\nAnn Lee,,\nBo Ray,,',
  'Riverside High School\n=====\n12 September 2026\n\nAnn Lee\nBo Ray',
  'Mrs Keller’s class\nAnn Lee\nBo Ray\n\n2 students',
  'Group A\nAnn Lee\n\nGroup B\nBo Ray',
  'Course: Economics\nTeacher: Ms Keller\n\nAnn Lee\nBo Ray',
  '| Name |\n|---|\n| Ann Lee |\n| Bo Ray |',
])('%j lists two people', async (text) => expect(await read(text)).toBe('Ann Lee / Bo Ray'));

test.each([
  ['one name with a comma', 'García López, Ana María', 'García López, Ana María'],
  ['names with commas along a line', 'Lee, Ann; Ray, Bo', 'Lee, Ann / Ray, Bo'],
  ['a Russian title', 'Экономический факультет\nЭК-21\nКим Ия\nЛи Ян', 'Ким Ия / Ли Ян'],
  ['a Chinese title', '高一三班\n班超\n王芳', '班超 / 王芳'],
  ['teams for players', 'Team Red\nTeam Blue', 'Team Red / Team Blue'],
  ['someone called Date', 'First name,Last name\nDate,Masamune\nKimiko,Date', 'Date Masamune / Kimiko Date'],
  ['Date among given names', 'Ann\nDate\nBo', 'Ann / Date / Bo'],
  ['Date in a class', 'Name,Class\nDate,7B\nDate,12 Sep 2026\nCount,1', 'Date||7B'],
  ['date for a login', 'Name,Login\nKimiko Date,date', 'Kimiko Date|date'],
  ['a list that wraps unevenly', 'Al Lee, Bo Ray, Cy Fox\nDi Orr', 'Al Lee / Bo Ray / Cy Fox / Di Orr'],
  [
    'a list that wraps evenly',
    'A Li, B Ray, C Fox\nD Orr, E Poe, F Ng',
    'A Li / B Ray / C Fox / D Orr / E Poe / F Ng',
  ],
  ['a class after each name', "Sean O'Brien 7B\nКим Ия 7 А", "Sean O'Brien||7B / Ким Ия||7 А"],
  ['given names along a line', 'Ann, Bo, Cy, Di', 'Ann / Bo / Cy / Di'],
  ['a list that wraps', 'Al Lee, Bo Ray, Cy Fox,\nDi Orr', 'Al Lee / Bo Ray / Cy Fox / Di Orr'],
  ['a Chinese list that wraps', '王芳、李娜\n刘洋、陈静', '王芳 / 李娜 / 刘洋 / 陈静'],
  ['Chinese names between spaces', '王芳 李娜 张伟', '王芳 / 李娜 / 张伟'],
  ['Chinese columns between spaces', '学号 姓名 班级\n2024001 王芳 一班', '王芳|2024001|一班'],
  ['addressees', '"Lee, Ann" <a@x.org>; Bo Ray <b@x.org>', 'Lee, Ann|a@x.org / Bo Ray|b@x.org'],
  ['numbered names with classes', '1. Ли Ян, 7 А\n2. Ким Ия, 7 Б', 'Ли Ян||7 А / Ким Ия||7 Б'],
  ['numbered names with ids', '1. 王芳,2024001\n2、李娜,2024002', '王芳|2024001 / 李娜|2024002'],
  ['numbered names with logins', 'Name,Login\n1. Ann Lee,al\n2 Fast,tf', 'Ann Lee|al / 2 Fast|tf'],
  ['a long number in the title', 'Stream 20241\n1. Ann Lee\n2. Bo Ray', 'Ann Lee / Bo Ray'],
  ['groups that are numbers', '1;Ли Ян;101\n2;Ким Ия;101', 'Ли Ян||101 / Ким Ия||101'],
  ['blocks side by side', '序号,姓名,,序号,姓名\n1,王芳,,3,张伟\n2,李娜,,,', '王芳 / 张伟 / 李娜'],
  ['headings that say whose', 'Фамилия студента;Имя студента;№ зач. книжки\nЛи;Ян;007', 'Ли Ян|007'],
  ['a signature', '№;ФИО\n1;Ли Ян\n;Зам. декана Петров И.И.', 'Ли Ян'],
  ["a gradebook's average", '姓氏,名字,邮箱\n班级平均分,,\n王,芳,w@x.cn', '王芳|w@x.cn'],
  ['Canvas in Chinese', '学生,ID,SIS 用户 ID,SIS 登录 ID\n王芳,1,007,wf\n测试学生,2,,', '王芳|wf'],
])('a file with %s is read rightly', async (_, text, people) => expect(await read(text)).toBe(people));

test.each([
  'Sukarno',
  'Monday Okafor',
  'Joan of Arc',
  'Ann smith',
  'Ann Lee 7B',
  "Sean O'Brien 7B",
  'Ann Lee, Maths',
  'Ann Lee (Maths)',
  'Ann Lee - team captain',
  'alee2024',
  '王大学',
  'Алиев Рашид Гусейн оглы',
  '=100+1',
  "Robert'); DROP TABLE Students;--",
])('%s at the top of a list is no title', async (name) =>
  expect(await read(`${name}\nBo Ray\nCy Fox`)).toBe(`${name} / Bo Ray / Cy Fox`),
);
