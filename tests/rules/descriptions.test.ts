import { expect, test } from 'vitest';
import { schema } from '../../api/server/schema.ts';

function* partsOf(type) {
  yield [type.name, type];
  for (const part of [...Object.values(type.getFields?.() ?? {}), ...(type.getValues?.() ?? [])]) {
    yield [`${type.name}.${part.name}`, part];
    for (const argument of part.args ?? []) yield [`${type.name}.${part.name}(${argument.name})`, argument];
  }
}

test('every type, field, argument and enum value has a description', () => {
  const parts = Object.values(schema.getTypeMap())
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((type) => [...partsOf(type)]);
  expect(parts.map(([name]) => name)).toEqual(expect.arrayContaining(['Role.ADMIN', 'Query.game(id)']));
  expect(parts.filter(([, { description }]) => !description?.trim()).map(([name]) => name)).toEqual([]);
});
