import { expect, test } from 'vitest';
import { lines, problems, read, sample } from './reader.ts';
import { workbook } from './workbooks.ts';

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
