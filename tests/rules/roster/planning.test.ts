import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from '../../../api/platform/text.ts';
import { planImport } from '../../../api/roster/import/plan/plan.ts';
import { nameWords } from '../../../api/roster/import/plan/names.ts';
import { usernameStem } from '../../../api/roster/import/plan/username-stem.ts';
import { readRoster } from '../../../api/roster/import/read-roster.ts';

const admin = { roles: ['ADMIN'], courses: [] };

const emptyRoster = () => ({
  people: [],
  groups: [
    { id: 'students', name: 'Students', nameKey: 'students', role: 'STUDENT', builtIn: true },
    { id: 'teachers', name: 'Teachers', nameKey: 'teachers', role: 'TEACHER', builtIn: true },
  ],
});

function apply(roster, { people, newGroups }) {
  roster.groups.push(...newGroups.map((group) => ({ ...group, nameKey: fold(group.name) })));
  for (const { id, name, username, idNumber, email, status, joins } of people) {
    if (status === 'NEW') roster.people.push({ id, username, active: true, isManaged: true, groupIds: [] });
    const person = Object.assign(
      roster.people.find((each) => each.id === id),
      { name, username, idNumber, email, words: nameWords(name) },
    );
    person.groupIds.push(...joins.map((group) => group.id));
    const groups = roster.groups.filter((group) => person.groupIds.includes(group.id));
    person.roles = groups.flatMap(({ role }) => role ?? []);
    person.classes = groups.filter(({ builtIn }) => !builtIn).map((group) => group.name);
    person.classKeys = person.classes.map(fold);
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
    async (files, matchByNameAlone) => {
      const roster = emptyRoster();
      for (const text of files) {
        const reading = await readRoster(Buffer.from(text));
        if (reading.problems.length > 0) continue;
        const choices = { matchByNameAlone };
        const plan = await planImport(admin, reading, roster, choices);
        if (plan.problems.length > 0) continue;
        apply(roster, plan);
        const again = await planImport(admin, reading, roster, choices);
        // Namesakes whose classes overlap may be past telling apart, and are then asked about.
        for (const { reason, candidates } of again.problems)
          expect([reason, candidates.length > 0]).toEqual(['NAMESAKE', true]);
        if (again.problems.length > 0) continue;
        expect(again.people.filter(({ status }) => status !== 'UNCHANGED')).toEqual([]);
      }
      expect(new Set(roster.people.map(({ username }) => username)).size).toBe(roster.people.length);
    },
  );
  await fc.assert(property, { seed: 17, numRuns: 500 });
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
