import fc from 'fast-check';
import { expect, test } from 'vitest';
import { problems, read, sample } from './reader.ts';
import { zip } from './workbooks.ts';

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
