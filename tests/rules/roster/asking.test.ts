import { expect, test } from 'vitest';
import { read } from './reader.ts';
import { zip } from './workbooks.ts';

/** The people as "name|username|group / …", or else the problems. */
async function outcome(file, corrections?) {
  const { people, problems } = await read(file, corrections);
  const lines = people.map((p) => [p.name, p.username, ...p.groups].join('|').replace(/\|$/, ''));
  return problems.map(({ reason }) => reason).join() || lines.join(' / ');
}

test.each([
  ['words that may be passwords', 'Ann Lee,sunshine\nBo Ray,dragon'],
  ['one password for all', 'Ann Lee,welcome1\nBo Ray,welcome1'],
  ['one capitalised password for all', 'Ann Lee,Welcome\nBo Ray,Welcome'],
  ['passwords made from names', 'Ann Lee,ann2026\nBo Ray,ray2026'],
  ['passwords like ids', 'Ann Lee,pw1001\nBo Ray,pw1002'],
  ['passwords with an at sign', 'Ann Lee,P@ssw0rd\nBo Ray,P@ssw0rd'],
  ['passwords like classes', 'Ann Lee,Blue-42\nBo Ray,Red-17'],
  ['passwords with a space', 'Ann Lee,Tiger 12\nBo Ray,Lion 44'],
  ['one password like a class for all', 'Ann Lee,Start-2026\nBo Ray,Start-2026'],
  ['one password with a space for all', 'Ann Lee,Hello 123\nBo Ray,Hello 123'],
  ['one password like a course for all', 'Ann Lee,Maple 204\nBo Ray,Maple 204'],
  ['one password in capitals for all', 'Ann Lee,ABC-123\nBo Ray,ABC-123'],
  ['one Russian password for all', 'Ким Ия;Зима-2026\nЛи Ян;Зима-2026'],
  ['passwords like addresses', 'Ann Lee,P@ss.word1\nBo Ray,W@ll.e22'],
  ['passwords after a space', 'Ann Lee Tulip4821\nBo Ray - heron77'],
  ['surnames alone', 'Surname,Class\nLee,7B\nRay,7B'],
  ['an empty column of first names', 'First name,Last name\n,Lee\n,Ray'],
  ['one heading merged over both halves of a name', 'Student,,Class\nLee,Ann,7B\nRay,Bo,7B'],
  ['a section that may be two', 'Name,Section\nAnn Lee,"Econ 101, Fall"\nBo Ray,"Econ 102, Fall"'],
  ['PINs', 'Ann Lee,483920\nBo Ray,110457'],
  ['one PIN for all', 'Ann Lee,204171\nBo Ray,204171'],
  ['one name and a number', 'Ann Lee,204171'],
  ['short numbers in sequence', 'Ann Lee,4171\nBo Ray,4172'],
  ['birthdays for PINs', 'Ann Lee,120310\nBo Ray,121109'],
  ["a whole year's PINs", Array.from({ length: 200 }, (_, n) => `Ann Lee,${1000 + n * 43}`).join('\n')],
  ['a password beside a login', 'Ann Lee,alee,tulip\nBo Ray,bray,heron'],
  ['unknown headings', 'Kid,Set\nAnn Lee,7B\nBo Ray,7B'],
  ['ids under an unknown heading', 'Name,Immatricolazione\nAnn Lee,204171\nBo Ray,204172'],
  ['classes under an unknown heading', 'Name,Set\nAnn Lee,7B\nBo Ray,7C'],
  ['courses under an unknown heading', 'Name,Module\nAnn Lee,Soc 101\nBo Ray,Soc 101'],
  ['addresses under no heading', 'Name\n1. Ann Lee <a@x.org>\n2. Bo Ray <b@x.org>'],
  ['half a name under an unknown heading', 'Surname,Known as\nLee,Ann\nRay,Bo'],
  ['a class and its letter', 'ФИО;Класс;Литера\nКим Ия;7;А\nЛи Ян;7;Б'],
])('a list with %s asks which column is which', async (_, file) => {
  expect(await outcome(file)).toBe('UNCLEAR_COLUMNS');
});

test.each([
  ['columns of no use', 'Name,Phone,Born,Mark,Notes\nAnn Lee,5550100,2010-02-03,7,Late', 'Ann Lee'],
  [
    'numbered rows under Student ID',
    'Student ID,Name\n2,Ann Lee\n1,Bo Ray\n4,Cy Fox',
    'Ann Lee / Bo Ray / Cy Fox',
  ],
  ['roll numbers beside ids', 'Roll No,ID,Name\n31,204171,Ann Lee', 'Ann Lee|204171'],
  ['numbers that start again', 'ID,Name\n101,Ann Lee\n102,Bo Ray\n101,Cy Fox', 'Ann Lee / Bo Ray / Cy Fox'],
  ['one person in two rows', 'ID,Name,Class\n417,Ann Lee,7A\n417,Ann Lee,Chess', 'Ann Lee|417|7A|Chess'],
  ['marks beside sections', 'Name,Lab group,Grade\nAnn Lee,1,8\nBo Ray,2,9', 'Ann Lee||1 / Bo Ray||2'],
  ["a tutor's address and a seat", 'Name,Tutor email,Seat\nAnn Lee,t@x.org,1A', 'Ann Lee'],
  [
    'ids before the names',
    '204171,Ann Lee\n204172,Bo Ray\n214173,Cy Fox',
    'Ann Lee|204171 / Bo Ray|204172 / Cy Fox|214173',
  ],
  ['ids in sequence after the names', 'Ann Lee,204171\nBo Ray,204172', 'Ann Lee|204171 / Bo Ray|204172'],
  ['row numbers under two headings of ids', 'ID,Roll No,Name\n1,1,Ann Lee\n2,2,Bo Ray', 'Ann Lee / Bo Ray'],
  ['given names alone', 'First name,Class\nAnn,7B\nBo,7B', 'Ann||7B / Bo||7B'],
  ['whole names under Surname', 'Фамилия\nКим Ия\nЛи Ян', 'Ким Ия / Ли Ян'],
  ['a course beside each name', 'Ann Lee,Econ 101\nBo Ray,Econ 101', 'Ann Lee||Econ 101 / Bo Ray||Econ 101'],
  ['groups after a space', 'Ким Ия ЭК-21\nЛи Ян ИВТб-22', 'Ким Ия||ЭК-21 / Ли Ян||ИВТб-22'],
  ['lists of classes', 'Name,Class\nAnn Lee,"7A, Chess"\nBo Ray,7A', 'Ann Lee||7A|Chess / Bo Ray||7A'],
  ['someone who left early', 'Name,Attendance status\nAnn Lee,Left early', 'Ann Lee'],
  ['three given names', 'Ann, Bo, and Cy', 'Ann / Bo / Cy'],
  ['long roll numbers', 'Roll No,Name\n2026031,Ann Lee', 'Ann Lee|2026031'],
  ['someone called Nan Null', 'First name,Last name,ID\nNan,Null,NULL', 'Nan Null'],
  [
    'a section with "and" in its name',
    'Student,ID,SIS Login ID,Section\nAnn Lee,51,al,Money and Banking',
    'Ann Lee|al|Money and Banking',
  ],
  [
    "Moodle's deleted and suspended",
    'username,firstname,lastname,deleted,suspended\na,Ann,Lee,0,0\nb,,,1,\nc,Cy,Fox,0,1',
    'Ann Lee|a',
  ],
  [
    "Workspace's suspended",
    'First Name [Required],Last Name [Required],Status [READ ONLY]\nAnn,Lee,Active\nBo,Ray,Suspended\nCy,Fox,Archived',
    'Ann Lee',
  ],
  [
    "Blackboard's unavailable and preview users",
    'Last Name,First Name,Username,Availability\nLee,Ann,al,Yes\nRay,Bo,br,No\nHale_PreviewUser,Di,dh_previewuser,Yes',
    'Ann Lee|al',
  ],
  ['an expelled student', 'ФИО;Статус\nКим Ия;Отчислена\nЛи Ян;Учится', 'Ли Ян'],
])('a file with %s is read without asking', async (_, file, people) =>
  expect(await outcome(file)).toBe(people),
);

const ONE_ROSTER = {
  'users.csv':
    'sourcedId,status,enabledUser,username,givenName,familyName,identifier,agentSourcedIds\n' +
    's1,,true,alee,Ann,Lee,006101,g1\ng1,,true,mlee,May,Lee,,s1\ns2,,true,bray,Bo,Ray,006102,\ns3,,true,cfox,Cy,Fox,,',
  'roles.csv':
    'sourcedId,status,userSourcedId,roleType,role\nr1,,s1,primary,student\nr2,,g1,primary,guardian\n' +
    'r3,,s2,primary,student\nr4,,s2,secondary,parent\nr5,tobedeleted,s3,primary,student',
};
const DATA_SYNC = {
  'sds/users.csv':
    'sourcedId,username,givenName,familyName,password,email,userNumber\n1,alee,Ann,Lee,pw,,6101\n2,,May,Lee,,may@x.org,',
  'sds/roles.csv': 'userSourcedId,orgSourcedId,role\n1,9,student',
  'sds/relationships.csv': 'userSourcedId,relationshipUserSourcedId,relationshipRole\n1,2,guardian',
};

test('guardians are told by the other files of a zip, and without those the teacher is asked', async () => {
  expect(await outcome(zip(ONE_ROSTER))).toBe('Ann Lee|alee / Bo Ray|bray');
  expect((await read(zip(DATA_SYNC))).people).toMatchObject([{ username: 'alee', idNumber: '6101' }]);
  expect(await outcome(ONE_ROSTER['users.csv'])).toBe('ROLES_ELSEWHERE');
  expect(await outcome(DATA_SYNC['sds/users.csv'])).toBe('ROLES_ELSEWHERE');
});

test('a column headed as passwords cannot be chosen, and what looks like one is not shown', async () => {
  expect(await outcome('Name,Initial password\nAnn Lee,hunter2', { columns: ['NAME', 'USERNAME'] })).toBe(
    'Ann Lee',
  );
  expect(JSON.stringify(await read('Ann Lee,Tulip4821\nBo Ray,Heron7730'))).not.toMatch(/tulip/i);
});

test.each([
  ['7,A', '7A'],
  ['高一,3班', '高一3班'],
  ['Maths,Set 1', 'Maths Set 1'],
  ['7,', '7'],
])('the columns %s are joined as %s', async (cells, group) => {
  const columns = ['NAME', 'GROUP_PART', 'GROUP_PART'];
  expect(await outcome(`Name,A,B\nAnn Lee,${cells}`, { columns })).toBe(`Ann Lee||${group}`);
});

test('a row at fault can be left out or given a name, and a correction that fits no row is a problem', async () => {
  const file = 'Name,Login\nAnn Lee,ann\n,bo\nCy Fox,ann';
  const rows = [
    { key: '3', name: ' Bo  Ray ' },
    { key: '4', leaveOut: true },
  ];
  expect(await outcome(file)).toBe('NO_NAME,SAME_USERNAME');
  expect(await outcome(file, { rows })).toBe('Ann Lee|ann / Bo Ray|bo');
  expect(await outcome(file, { rows: [...rows, { key: '9', leaveOut: true }] })).toBe('NO_SUCH_ROW');
  expect(await outcome('Name,Name\nAnn,Bo', { rows: [{ key: '2.2', leaveOut: true }] })).toBe('Ann');
});

test('titles suggest a group', async () => {
  expect((await read('Class list: 7B\nMonday seminar\nAnn Lee\nBo Ray')).suggestedGroups).toEqual([
    '7B',
    'Monday seminar',
  ]);
});
