import { describe, expect, test } from 'vitest';
import { lines, read, sample } from './reader.ts';
import { zip } from './workbooks.ts';

const expected = JSON.parse(sample('expected.json').toString());

describe('the sample files', () => {
  const ANSWERS = {
    'headerless-password-course.csv': ['USERNAME', 'EMAIL', 'GIVEN_NAME', 'FAMILY_NAME'],
    'names-under-identifier.csv': ['NAME'],
    'year-and-form.csv': ['NAME', 'GROUP_PART', 'GROUP_PART'],
  };
  const comparable = ({ name, username, groups }) => ({ name, username, groups: groups.toSorted() });

  test.each(Object.keys(expected).filter((name) => expected[name].people))(
    '%s is read rightly',
    async (name) => {
      const columns = ANSWERS[name];
      if (columns) {
        const reason = expect.stringMatching(/UNCLEAR_COLUMNS|NO_NAME_COLUMN/);
        expect(expected[name].orAsk).toBe(true);
        expect(await read(sample(name))).toMatchObject({ people: [], problems: [{ reason }] });
      }
      const { people, problems } = await read(sample(name), { columns });
      expect(problems).toEqual([]);
      expect(people.map(comparable)).toEqual(expected[name].people.map(comparable));
    },
  );

  test.each([
    ['refuse-same-username.csv', 4, /Rows 2 and 4 .* jmerrow/],
    ['refuse-no-name-column.csv', 1, /no name column/],
    ['refuse-scores-only.csv', 2, /no name column/],
    ['refuse-unclosed-quote.csv', 3, /unclosed quote/],
  ])('%s is refused at row %i', async (name, row, message) => {
    expect((await read(sample(name))).problems).toMatchObject([
      { row, message: expect.stringMatching(message) },
    ]);
  });

  test('what was skipped is told, with its row', async () => {
    const { skipped } = await read(sample('canvas-gradebook.csv'));
    expect(skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
      '2 NOT_A_PERSON',
      '3 NOT_A_PERSON',
      '8 TEST_STUDENT',
    ]);
  });
});

test.each([
  ['names with commas', 'Ashgrove, Petra\nNúñez Brea, Iker', ['Ashgrove, Petra', 'Núñez Brea, Iker']],
  ['names with commas under a heading', 'Name\nLee, Ann\n"Ray, Bo"', ['Lee, Ann', 'Ray, Bo']],
  [
    'a numbered list with a title',
    'Monday seminar\n1. Ann Lee\n2) Ray, Bo\n3、张三',
    ['Ann Lee', 'Ray, Bo', '张三'],
  ],
  ['a signature under the list', '№;ФИО;Группа\n1;Page Turner;7А\n;Декан;Петров', ['Page Turner||7А']],
  ['a bulleted list', 'Our class:\n- Ann Lee\n• Bo Ray', ['Ann Lee', 'Bo Ray']],
  ['a numbered list under a heading', 'ФИО\n1. Ким Ия\n2. Ли Ян', ['Ким Ия', 'Ли Ян']],
  ['names along one line', '张三、李四、王五', ['张三', '李四', '王五']],
  ['addressees', 'Ann Lee <Ann@x.org>\n"Ray, Bo" <bo@x.org>', ['Ann Lee|ann@x.org', 'Ray, Bo|bo@x.org']],
  ['ids before names', '2024001 张三\n2024002 李四', ['张三|2024001', '李四|2024002']],
  ['columns without headings', '1;Ким Ия;ж;ЭК-21\n2;Ли Ян;м;ЭК-21', ['Ким Ия||ЭК-21', 'Ли Ян||ЭК-21']],
  [
    'split names without headings',
    'Ann\tLee\tann@x.org\nBo\tRay\tbo@x.org',
    ['Ann Lee|ann@x.org', 'Bo Ray|bo@x.org'],
  ],
  [
    'a role that looks like a heading',
    'Ann Lee,a@x.org,Student\nBo Ray,b@x.org,Student',
    ['Ann Lee|a@x.org', 'Bo Ray|b@x.org'],
  ],
  [
    'names that look like markup',
    '=1+1\n<img src=x onerror=alert(1)>\nЁлкин 李',
    ['=1+1', '<img src=x onerror=alert(1)>', 'Ёлкин 李'],
  ],
  ['a patronymic column', 'Имя;Отчество;Фамилия\nИя;Львовна;Ким\nИтого: 1;;', ['Ким Ия Львовна']],
  ['"Name" beside "Surname"', 'Surname, Name, Class\nLee, Ann, "7, B"', ['Ann Lee||7, B']],
  [
    'an ID column that counts rows',
    'ID,Name,Email\n1,Ann Lee,a@x.org\n2,Bo Ray,',
    ['Ann Lee|a@x.org', 'Bo Ray'],
  ],
  [
    'a missing login',
    'Name,Login,ID number,Email\nAnn,,="007",a@x.org\nBo,,,b@x.org',
    ['Ann|007', 'Bo|b@x.org'],
  ],
  [
    'a header repeated for each class',
    'ФИО;Класс\nКим Ия;7А\n\n7 Б класс;\nФИО;Класс\nЛи Ян;7Б',
    ['Ким Ия||7А', 'Ли Ян||7Б'],
  ],
  [
    'School Data Sync v1',
    'SIS ID,School SIS ID,First Name,Last Name,Username,Password,State ID,Secondary Email,Student Number,Middle Name,Grade,Status\n' +
      '13001,10001,Ora,Kestrel,OKestrel,pw,WA,home@x.org,13001,May,9,Active',
    ['Ora Kestrel|okestrel'],
  ],
  [
    'School Data Sync v2',
    'sourcedId,orgSourcedIds,givenName,familyName,username,password,activeDirectoryMatchId,email,phone,sms,role\n' +
      '1,9,Ora,Kestrel,ora@x.org,pw,,,,,Student\n2,9,Ida,Kestrel,ida@x.org,,,,,,Guardian',
    ['Ora Kestrel|ora@x.org'],
  ],
  [
    'a zipped OneRoster export',
    zip({ 'orgs.csv': 'name\nSchool', 'users.csv': 'givenName,familyName\nAnn,Lee' }),
    ['Ann Lee'],
  ],
])('%s can be read', async (_, file, people) => expect(await lines(file)).toEqual(people));

test('columns and the header row can be corrected', async () => {
  const corrections = { headerRow: 1, columns: ['GROUP', 'NAME', 'USERNAME'] };
  expect(await lines('Team,Kid,Handle\nRed,Ann Lee,AL', corrections)).toEqual(['Ann Lee|al|Red']);
});

test('passwords appear nowhere in a reading', async () => {
  expect(JSON.stringify(await read('Name,Password\nAnn Lee,hunter2'))).not.toContain('hunter2');
});
