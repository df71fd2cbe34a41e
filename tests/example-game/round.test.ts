import { expect, test } from 'vitest';
import { DEBRIEF, exported, total } from '../support/actors/debrief.ts';
import { newLesson } from '../support/actors/lessons.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

const TASKS = '{ myTasks { kind game { id actions } } }';

/** Everyone keeps whatever they draw. The odd one out plays a bot. */
async function playOut(lesson, players) {
  while ((await lesson.round()).state !== 'ENDED') {
    for (const player of players) {
      for (const { game } of (await player.get(TASKS)).filter(({ kind }) => kind === 'MOVE')) {
        const move = game.actions.includes('KEEP') ? 'highCardKeep' : 'highCardDraw';
        await player.get(`mutation ($id: ID!) { ${move}(gameId: $id) { card } }`, { id: game.id });
      }
    }
    await server.clock.advance(1000);
    await lesson.settled();
  }
}

test('a game that only the registry knows of is played in a round, debriefed and exported', async () => {
  const lesson = await newLesson(server);
  const guests = await lesson.guests(5);
  const round = await lesson.start(null, { game: { highCard: { highest: 4 } }, gamesEach: 8 });
  await playOut(lesson, guests);
  await server.restart();

  expect(await lesson.read('nextFormat latestRound { format gamesEnded setup { kind rules } }')).toEqual({
    nextFormat: 'HIGH_CARD_IN_PAIRS',
    latestRound: {
      format: 'HIGH_CARD_IN_PAIRS',
      gamesEnded: 24,
      setup: { kind: 'HighCard', rules: { highest: 4 } },
    },
  });

  // With cards 1 to 4, a swap wins 3 times in 8. So 1 and 2 are swapped, and the first player wins half of the games.
  const debrief = await lesson.teacher.get(DEBRIEF, { roundId: round.id });
  const [{ points, ...curve }] = debrief.choices;
  expect(curve).toEqual({ fact: 'card', action: 'SWAP' });
  for (const { band, decisions, chosen, best } of points)
    expect([chosen, best]).toEqual([0, band.from <= 2 ? decisions : 0]);
  expect(debrief).toMatchObject({ games: 24, decisions: 20, mistakes: total(points, ({ best }) => best) });
  expect(debrief.seats[0].wins).toMatchObject({ trials: 24, chance: 0.5 });
  expect(debrief.draws[0].faces.map(({ face, count }) => [face, count.chance])).toEqual(
    [1, 2, 3, 4].map((face) => [face, 0.25]),
  );

  const decisions = await exported(lesson, 'DECISIONS');
  expect(decisions).toHaveLength(20);
  expect(Object.keys(decisions[0]).slice(-2)).toEqual(['rule_highest', 'card']);
  for (const row of decisions)
    expect(row).toMatchObject({
      rule_highest: '4',
      choice: 'KEEP',
      best: row.card <= 2 ? 'SWAP' : 'KEEP',
      sum: '',
    });
  expect(await exported(lesson, 'STUDENTS')).toMatchObject(
    guests.map(() => ({ games: '8', decisions: '4', house_rules: 'HighCard highest=4' })),
  );
});

test('it is listed after the others, and its rules are checked', async () => {
  const lesson = await newLesson(server);
  expect((await lesson.teacher.get('{ gameKinds { kind } }')).at(-1)).toEqual({ kind: 'HighCard' });
  await expect(lesson.start(null, { game: { highCard: { highest: 14 } } })).rejects.toThrow(
    'highest must be from 2 to 13.',
  );
});
