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

test.each(['=1+1', '+1', '-1', '@SUM(A1)', "'=1", ' =1'])('%s is disarmed, and can be restored', (text) => {
  expect(line([text])).toBe(`'${text}`);
  expect(withoutFormulaGuard(line([text]))).toBe(text);
});

test('a formula cannot start after either delimiter', () => {
  expect(line(['a;=1', 'b,"c"\n=1'])).toBe('"a;=1","b,""c""\n=1"');
});

test('text that looks like a number or a date stays text, and numbers stay numbers', () => {
  expect(line(['00417', '10-2', -0.5])).toBe('"\t00417","\t10-2",-0.5');
  expect(line([-0.5, 2], ';')).toBe('-0,5;2');
});
