import { expect, test } from 'vitest';
import { withoutFormulaGuard, writeCsv } from '../../api/platform/csv.ts';

const line = (cells, delimiter?) => writeCsv([cells], delimiter).slice(1, -2);

test('a file starts with a byte-order mark and ends its lines as Excel does', () => {
  expect(
    writeCsv([
      ['Ёлкин 李', 1],
      [null, true],
    ]),
  ).toBe('\uFEFFЁлкин 李,1\r\n,true\r\n');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', "'=1", ' =1', '＝1+1', '＋1', '－1', '＠A1', "'＝1"])(
  '%s is disarmed, and can be restored',
  (text) => {
    expect(line([text])).toBe(`'${text}`);
    expect(withoutFormulaGuard(line([text]))).toBe(text);
  },
);

test('a formula cannot start after either delimiter', () => {
  expect(line(['a;=1', 'b,"c"\n=1'])).toBe('"a;=1","b,""c""\n=1"');
});

test('text that looks like a number or a date stays text, and numbers stay numbers', () => {
  expect(line(['00417', '10-2', -0.5])).toBe('"\t00417","\t10-2",-0.5');
  expect(line([-0.5, 2], ';')).toBe('-0,5;2');
});

test.each([
  'Sep-26',
  'sept 2',
  'MARCH1',
  '1 Mar',
  '26-Sep-2026',
  'May 5, 2026',
  '9 A',
  '9 p',
  '9am',
  '9:30 PM',
  '1 1/2',
  'сен.26',
  '1 мая',
  '1 сентября 2026 г.',
  '2026年9月',
  '9月1日',
  '上午9时30分',
  '９／１',
  '００７',
  '50%',
  '$5',
  '5 ₽',
  '(5)',
  '.5',
  '1e-5',
  'TRUE',
  'ложь',
  '#N/A',
  '#DIV/0!',
])('%s stays text', (text) => {
  expect(line([text])).toBe(`"\t${text}"`);
});

test.each([
  '9A',
  '9 B',
  '9г',
  '7е',
  'May',
  'April Lee',
  'Year 9',
  'ЭК-21',
  '3班',
  '#1',
  's1024',
  '2026-12-25T09:00:00.000Z',
])('%s needs no guard', (text) => {
  expect(line([text])).toBe(text);
});
