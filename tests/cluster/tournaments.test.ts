import { afterAll, beforeAll, expect, test } from 'vitest';
import { JOIN, OPEN } from '../support/actors/lessons.ts';
import {
  CLOSE,
  newTournament,
  takeUpTo,
  tournamentOf,
  WATCH_TOURNAMENT,
} from '../support/actors/tournaments.ts';
import { freshDatabase } from '../support/database.ts';
import { startProcess } from '../support/machine/process.ts';

let database, near, far;

beforeAll(async () => {
  database = await freshDatabase();
  [near, far] = await Promise.all([startProcess(database), startProcess(database)]);
});
afterAll(async () => {
  await Promise.all([near.stop(), far.stop()]);
  await database.remove();
});

test('a tournament that is entered, closed and run again on two processes at once counts once', async () => {
  const teacher = await near.person('TEACHER');
  const { id: lessonId, code } = await teacher.get(OPEN, { input: { title: 'Split', allowGuests: true } });
  const guests = await Promise.all(
    Array.from({ length: 12 }, async (_, place) => {
      const process = place % 2 ? far : near;
      const { token, user } = await process.as({}).get(JOIN, { code, name: `Guest ${place}` });
      return Object.assign(process.as({ token, ...user }), user);
    }),
  );
  const { id } = await newTournament(teacher, { lessonId });
  await teacher.get(`mutation { lessonRehearse(lessonId: "${lessonId}", count: 60) { id } }`);
  const both = [teacher, far.as(teacher)];
  const [here, there] = both.map((each) => tournamentOf(each, id));
  await both[1].subscribe(WATCH_TOURNAMENT, { id }).until(({ entryCount }) => entryCount === 60);

  const entering = guests.map((guest, place) => here.enter(guest, takeUpTo(8 + place)));
  await entering[0];
  await Promise.all(both.map((each) => each.get(CLOSE, { tournamentId: id })));
  const refusals = await Promise.all(entering);
  const standings = await there.standings('name position');
  const names = standings.map(({ name }) => name);
  expect(refusals).toEqual(
    guests.map(({ name }) => (names.includes(name) ? undefined : 'TOURNAMENT_CLOSED')),
  );
  expect(standings).toHaveLength(60 + refusals.filter((reason) => !reason).length);
  expect(await here.standings('name position')).toEqual(standings);

  const [next, same] = await Promise.all([here.again(), there.again()]);
  expect([same.id, await next.read('entryCount')]).toEqual([next.id, { entryCount: standings.length }]);
});
