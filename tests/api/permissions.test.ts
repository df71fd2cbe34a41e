import { beforeAll, expect, test } from 'vitest';
import { CALLERS, newCast, readOnly } from '../support/clients/callers.ts';
import { documentFor, firstAnswer, OPERATIONS } from '../support/clients/operations.ts';
import { useServer } from '../support/server.ts';
// permissions/table.ts says how to add a row.
import { rows } from './permissions/all.ts';

const server = useServer();
let cast;
beforeAll(async () => void (cast = await newCast(server)));

function expected(name, row, kind) {
  if (kind === 'readOnly' && !(kind in row))
    return name.startsWith('Mutation.') ? 'FORBIDDEN' : expected(name, row, 'teacher');
  if (row.allowed?.includes(kind)) return 'allowed';
  if (kind in row) return row[kind];
  if (kind === 'signedOut') return 'UNAUTHENTICATED';
  return 'others' in row ? row.others : 'FORBIDDEN';
}

async function outcome(name, row, kind) {
  const personKind = kind === 'readOnly' ? 'teacher' : kind;
  const person = row.fresh ? await CALLERS[personKind](server) : cast[personKind];
  const caller = kind === 'readOnly' ? await readOnly(server, person) : person;
  const args = await row.args?.({ server, caller: person, ...cast });
  const { data, errors } = await firstAnswer(caller, documentFor(name), args);
  if (errors) return errors[0].extensions.code;
  return Object.values(data)[0] === null ? null : 'allowed';
}

test('every operation in the schema has exactly one row in the table', () => {
  expect(rows.map(([name]) => name).toSorted()).toEqual(Object.keys(OPERATIONS).toSorted());
});

test.for(rows)('%s is open to exactly those whom the table names', async ([name, row]) => {
  const [found, wanted] = [{}, {}];
  for (const kind of [...Object.keys(CALLERS), 'readOnly']) {
    found[kind] = await outcome(name, row, kind);
    wanted[kind] = expected(name, row, kind);
  }
  expect(found).toEqual(wanted);
});
