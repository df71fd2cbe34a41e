import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readRoster } from '../../../api/roster/import/read-roster.ts';
import { usernameStem } from '../../../api/roster/import/plan/username-stem.ts';
import { workbook, zip } from './workbooks.ts';

const sample = (name) => readFileSync(new URL(`../../fixtures/rosters/${name}`, import.meta.url));
const expected = JSON.parse(sample('expected.json').toString());
const read = (file, corrections?) => readRoster(Buffer.from(file), corrections);

/** Each person as "name|username|group+group". */
async function lines(file, corrections?) {
  const { people, problems } = await read(file, corrections);
  expect(problems).toEqual([]);
  return people.map((p) => [p.name, p.username, p.groups.join('+')].join('|').replace(/\|+$/, ''));
}
const problems = async (file) => (await read(file)).problems.map(({ reason, row }) => [reason, row]);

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

describe('encodings', () => {
  const SCRIPTS = [
    {
      legacy: 'win1252',
      names: ['Zoë Ng', 'É. Roy', 'Éa Ó Sé', 'Renée Öß', 'JOÃO CONCEIÇÃO', 'Ça Ira', 'Åsa Håål'],
    },
    {
      legacy: 'win1251',
      names: ['Ян Ли', 'Ким Ия', 'ИВАНОВ ИВАН', 'Ёлкин Пётр', 'Анна', 'Петров П.П.', 'Олег'],
    },
    {
      legacy: 'gbk',
      names: ['李明', '韩堃', '林涛', '王芳', '谢英', '欧阳云舟', '张三', '赵喆', '阿依古丽·买买提'],
    },
  ];
  const UNICODE = ['utf8', 'utf16le', 'utf16be'];

  test('plain letters and UTF-8 are never taken for anything else', async () => {
    for (const name of ['LuLu', 'hTpg', 'Anna', ...SCRIPTS.flatMap(({ names }) => names)])
      expect(await lines(name)).toEqual([name]);
  });

  test.each(['José Núñez', 'Chloé Dubois', 'Seán Ó Murchú', 'Inês Araújo', 'Jürgen Müller'])(
    '%s is enough to tell windows-1252',
    async (name) => {
      const file = iconv.encode(`Name,Class\n${name},7B\nAnn Lee,7B`, 'win1252');
      expect(await lines(file)).toEqual([`${name}||7B`, 'Ann Lee||7B']);
    },
  );

  test('names that come out garbled ask for the encoding', async () => {
    const file = iconv.encode('Zoë Ng\r\nLiam Jones', 'win1252');
    expect(await problems(file)).toEqual([['UNCLEAR_ENCODING', 1]]);
    expect(await lines(file, { encoding: 'WINDOWS_1252' })).toEqual(['Zoë Ng', 'Liam Jones']);
  });

  test('any encoding, delimiter, line end, title and header language combine', async () => {
    const HEADERS = { win1251: ['№', 'Ф.И.О.', 'Логин', 'Класс'], gbk: ['序号', '姓 名', '学号', '班级'] };
    const TITLES = {
      win1251: 'Список класса, 2026 год',
      gbk: '高一学生名单',
      win1252: 'Year 10, autumn; draft',
    };
    const file = fc.constantFrom(...SCRIPTS).chain(({ legacy, names }) =>
      fc.record({
        names: fc.subarray(names, { minLength: 1 }),
        encoding: fc.constantFrom(legacy, ...UNICODE),
        addBOM: fc.boolean(),
        delimiter: fc.constantFrom(',', ';', '\t'),
        newline: fc.constantFrom('\n', '\r\n', '\r'),
        quote: fc.constantFrom('', '"'),
        titles: fc.constantFrom([], [TITLES[legacy]], ['', TITLES[legacy], '']),
        header: fc.constantFrom(
          ['#', 'Name', 'Username', 'Group'],
          HEADERS[legacy] ?? ['No', 'NAME', 'Login', 'Class'],
        ),
      }),
    );
    const property = fc.asyncProperty(file, async (f) => {
      const rows = [f.header, ...f.names.map((name, n) => [n + 1, name, `00${n}`, '7B'])];
      const table = rows.map((row) => row.map((cell) => f.quote + cell + f.quote).join(f.delimiter));
      const bytes = iconv.encode([...f.titles, ...table].join(f.newline), f.encoding, {
        addBOM: f.addBOM || f.encoding.startsWith('utf16'),
      });
      // A few Western names are too little for the detector, and then the teacher is asked.
      const isAsked = f.encoding === 'win1252' && (await problems(bytes))[0]?.[0] === 'UNCLEAR_ENCODING';
      expect(await lines(bytes, isAsked ? { encoding: 'WINDOWS_1252' } : {})).toEqual(
        f.names.map((name, n) => `${name}|00${n}|7B`),
      );
    });
    await fc.assert(property, { seed: 4, numRuns: 200 });
  });

  test('a wrong guess can be corrected', async () => {
    expect(await lines(iconv.encode('Анна', 'win1251'), { encoding: 'WINDOWS_1252' })).toEqual(['Àííà']);
  });

  test('a broken byte in UTF-8 names its row', async () => {
    const file = Buffer.concat([
      Buffer.from('ФИО\nВересова Алёна\nRen'),
      Buffer.of(0xe9),
      Buffer.from('e Roy'),
    ]);
    expect(await problems(file)).toEqual([['UNCLEAR_ENCODING', 1]]);
    expect((await read(file, { encoding: 'UTF_8' })).problems).toMatchObject([
      { reason: 'WRONG_ENCODING', row: 3 },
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

describe('workbooks', () => {
  const header = ['学号', '姓名', '班级'];

  test('numeric ids read as Excel shows them, and merged classes reach every pupil', async () => {
    const rows = [['名单'], [], header, [202400100123, '张三', '1班'], [[417, '000000'], '李四', null]];
    expect(await lines(workbook({ rows, merges: ['C4:C5'] }))).toEqual([
      '张三|202400100123|1班',
      '李四|000417|1班',
    ]);
  });

  test('sheets with the same headings are read together, and notes and hidden sheets are not', async () => {
    const file = workbook(
      { name: 'Notes', rows: [['Fill in the next sheets']] },
      { name: 'A', rows: [header, [11, '张三']] },
      { name: 'Old', state: 'hidden', rows: [header, [12, '王五']] },
      { name: 'B', rows: [['Title'], header, [13, '李四']] },
    );
    expect(await lines(file)).toEqual(['张三|11', '李四|13']);
    expect(await lines(file, { sheet: 'B' })).toEqual(['李四|13']);
  });

  test('a cell is read in its number format, and an id longer than Excel keeps is refused', async () => {
    const rows = [header, [[417, '"S"0000'], '张三', [46266, 'mmm-yy']], [[204171, '0.00'], '李四', 7.1]];
    expect(await lines(workbook({ rows }))).toEqual(['张三|s0417|Sep-26', '李四|204171|7.1']);
    expect(await problems(workbook({ rows: [header, [1.10101200001011e17, '张三']] }))).toEqual([
      ['ROUNDED_ID', 2],
    ]);
  });

  test('a stray cell far away changes nothing', async () => {
    const more =
      '<row r="5000"><c r="XFD5000"><v>1</v></c></row><row r="1048576"><c r="A1048576"><v>1</v></c></row>';
    expect(await lines(workbook({ rows: [header, [11, '张三']], more }))).toEqual(['张三|11']);
  });

  test('hidden rows are listed as skipped, and can be kept', async () => {
    const file = sample('hidden-rows.xlsx');
    expect((await read(file)).skipped).toMatchObject([
      { key: '3', reason: 'HIDDEN' },
      { key: '5', reason: 'HIDDEN' },
    ]);
    expect(await lines(file, { rows: [{ key: '3', leaveOut: false }] })).toContain('Tobit Larkspur||7B');
  });

  test("a sheet's name suggests a group, and several sheets can each be one", async () => {
    const [a, b] = [
      ['7A', 'Ann Lee'],
      ['7B', 'Bo Ray'],
    ].map(([name, person]) => ({ name, rows: [['Name'], [person]] }));
    expect((await read(workbook(a))).suggestedGroups).toEqual(['7A']);
    expect(await lines(workbook(a, b), { groupBySheet: true })).toEqual(['Ann Lee||7A', 'Bo Ray||7B']);
    expect(await lines(workbook(a, b), { rows: [{ key: '7B!2', leaveOut: true }] })).toEqual(['Ann Lee']);
  });

  test('a problem counts the empty rows above it', async () => {
    expect(await problems(workbook({ rows: [[], [], header, [], [11, null]] }))).toEqual([['NO_NAME', 5]]);
  });
});

const bomb = () => zip({ 'xl/workbook.xml': ' '.repeat(41 * 2 ** 20) });
function understatedBomb() {
  const file = bomb();
  file.writeUInt32LE(10, 22);
  file.writeUInt32LE(10, file.lastIndexOf('PK\x01\x02') + 24);
  return file;
}

test.each([
  ['an empty file', () => '', 'NOBODY', null],
  ['a header alone', () => 'Name,Group\n', 'NOBODY', null],
  ['a binary .xls', () => Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'OLD_EXCEL', null],
  ['a web page called .xls', () => '<html><table><tr><td>Ann', 'NOT_A_TABLE', null],
  [
    'a picture',
    () => Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489', 'hex'),
    'NOT_A_TABLE',
    null,
  ],
  ['a Word file', () => zip({ 'word/document.xml': '<a/>' }), 'NOT_A_TABLE', null],
  ['half a workbook', () => sample('moodle-participants-zh.xlsx').subarray(0, 3000), 'DAMAGED', null],
  ['a zip bomb', bomb, 'TOO_LARGE_UNPACKED', null],
  ['a zip bomb that understates its size', understatedBomb, 'TOO_LARGE_UNPACKED', null],
  ['20,001 people', () => `Name\n${'Ann Lee\n'.repeat(20_001)}`, 'TOO_MANY_ROWS', null],
  ['2,501 groups', () => `Name,Groups\nAnn,"${[...Array(2501).keys()].join(', ')}"`, 'TOO_MANY_GROUPS', null],
  ['addresses without names', () => 'a@x.org\nb@x.org', 'NO_NAME_COLUMN', 1],
  ['an unquoted comma', () => 'Title\n\nName,Login\nLee, Ann,ann', 'EXTRA_CELLS', 4],
  ['an id that Excel rounded', () => 'Name,Student ID\n"Ann\nLee",1\nBo,2.02401E+11', 'ROUNDED_ID', 3],
  ['a username with a space', () => 'Name,Login\nAnn,ann lee', 'BAD_USERNAME', 2],
])('%s is refused with its cause', async (_, file, reason, row) => {
  expect(await problems(file())).toEqual([[reason, row]]);
});

test('no bytes make the reader throw', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'",;\t\n 1aЯ李@', 'Name', 'sep='), maxLength: 40 });
  const property = fc.asyncProperty(fc.oneof(text, fc.uint8Array()), async (file) => {
    const { people, problems } = await read(file);
    expect(people.length + problems.length).toBeGreaterThan(0);
  });
  await fc.assert(property, { seed: 4, numRuns: 1000 });
});

test.each([
  ['Juniper Askwell', 'juniper.askwell'],
  ['Łucja O’Białowąs, Jr.', 'lucja.obialowas'],
  ['Lieke van Oordeel', 'lieke.oordeel'],
  ['Ёлкинцев Савва Юрьевич', 'yolkintsev.savva'],
  ['欧阳云舟', 'ouyangyunzhou'],
  ['曾 明', 'zengming'],
  ['=1+1', 'student'],
])('%s gets the username %s', (name, stem) => expect(usernameStem(name)).toBe(stem));
