import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from '../../../api/platform/text.ts';
import { planImport } from '../../../api/roster/import/plan/plan.ts';
import { readRoster } from '../../../api/roster/import/read-roster.ts';

const admin = { roles: ['ADMIN'] };

const emptyRoster = () => ({
  people: [],
  groups: [
    { id: 'students', name: 'Students', nameKey: 'students', role: 'STUDENT', builtIn: true },
    { id: 'teachers', name: 'Teachers', nameKey: 'teachers', role: 'TEACHER', builtIn: true },
  ],
});

function apply(roster, { people, newGroups }) {
  roster.groups.push(...newGroups.map((group) => ({ ...group, nameKey: fold(group.name) })));
  for (const { id, name, username, status, joins } of people) {
    if (status === 'NEW') roster.people.push({ id, username, active: true, groupIds: [] });
    const person = Object.assign(
      roster.people.find((each) => each.id === id),
      { name, nameKey: fold(name) },
    );
    person.groupIds.push(...joins.map((group) => group.id));
  }
}

const row = fc.tuple(
  fc.constantFrom('Ann Lee', 'ANN LEE', 'Ким Ия'),
  fc.constantFrom('', '', '', 'ann.lee', 'kim'),
  fc.constantFrom('', '7A', '7b', '7B', 'Teachers'),
  fc.constantFrom('', '', 'Chess', '7A'),
);
const file = fc
  .array(row, { minLength: 1, maxLength: 6 })
  .map((rows) => `Name,Login,Class,Group\n${rows.join('\n')}`);

test('whatever was imported before, a file changes nothing the second time and usernames stay unique', async () => {
  const property = fc.asyncProperty(
    fc.array(file, { minLength: 1, maxLength: 3 }),
    fc.boolean(),
    async (files, byName) => {
      const roster = emptyRoster();
      for (const text of files) {
        const reading = await readRoster(Buffer.from(text));
        if (reading.problems.length > 0) continue;
        apply(roster, planImport(admin, reading, roster, byName));
        const again = planImport(admin, reading, roster, byName);
        expect(again.people.filter(({ status }) => status !== 'UNCHANGED')).toEqual([]);
      }
      expect(new Set(roster.people.map(({ username }) => username)).size).toBe(roster.people.length);
    },
  );
  await fc.assert(property, { seed: 17, numRuns: 500 });
});
