import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { lines, problems, read } from './reader.ts';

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
