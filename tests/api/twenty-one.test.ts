import { expect, test } from 'vitest';
import { useServer } from '../support/server.ts';
import { dealerGame, READ, TASKS, WATCH } from '../support/twenty-one.ts';

const server = useServer();

test('a dealer game is played through a tie to a result that each player acknowledges', async () => {
  const { teacher, student, id, take, stand } = await dealerGame(server);
  const watched = student.subscribe(WATCH, { id });
  await take(student, 10);
  await take(teacher, 10);
  await stand(student);
  const tied = await stand(teacher);
  expect(tied).toMatchObject({
    status: 'RUNNING',
    turn: { id: student.id },
    ties: [{ seats: [{ score: 10 }, { score: 10 }] }],
  });

  await take(student, 11);
  await take(teacher, 6);
  expect((await watched.until(({ version }) => version === 11)).seats.map(({ cards }) => cards)).toEqual([
    [11],
    null,
  ]);
  await stand(student);
  await stand(teacher);
  expect(await student.get(READ, { id })).toMatchObject({
    status: 'FINISHED',
    winner: { id: student.id },
    ending: 'HIGHER_SUM',
  });

  expect(await student.get(TASKS)).toMatchObject([{ kind: 'ACKNOWLEDGE_RESULT', game: { id } }]);
  const { version } = await student.get('mutation ($id: ID!) { gameAcknowledge(gameId: $id) { version } }', {
    id,
  });
  expect(version).toBe(13);
  expect(await student.get(TASKS)).toEqual([]);
  expect(await teacher.get(TASKS)).toHaveLength(1);
  expect(await teacher.get('{ games { nodes { id history { nodes { action } } } } }')).toMatchObject({
    nodes: [{ id }],
  });
  expect(
    await teacher.get('{ users(search: "pers") { totalCount nodes { username groups { name } roles } } }'),
  ).toMatchObject({ totalCount: 3 });
});
