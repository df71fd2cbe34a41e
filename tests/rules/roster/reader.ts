import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { readRoster } from '../../../api/roster/import/read-roster.ts';

export const sample = (name) => readFileSync(new URL(`../../fixtures/rosters/${name}`, import.meta.url));
export const read = (file, corrections?) => readRoster(Buffer.from(file), corrections);

/** Each person as "name|username|group+group". */
export async function lines(file, corrections?) {
  const { people, problems } = await read(file, corrections);
  expect(problems).toEqual([]);
  return people.map((p) => [p.name, p.username, p.groups.join('+')].join('|').replace(/\|+$/, ''));
}

export const problems = async (file) => (await read(file)).problems.map(({ reason, row }) => [reason, row]);
