import { expect, test } from 'vitest';
import { bandInWords, withEmptyBands } from '../../app/lib/debrief/charts/bands.ts';

const axisOf = (...ends) => withEmptyBands(ends.map(([from, to]) => ({ from, to }))).map(bandInWords);

test('an axis of ranges has the empty ones too, and one of single values does not', () => {
  expect(axisOf([500, null], [0, 99], [200, 299])).toEqual([
    '<100',
    '100–199',
    '200–299',
    '300–399',
    '400–499',
    '500+',
  ]);
  expect(axisOf([6, 6], [0, 0])).toEqual(['0', '6']);
});
