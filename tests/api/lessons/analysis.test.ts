import { expect, test } from 'vitest';
import { exported } from '../../support/actors/debrief.ts';
import { loadDice } from '../../support/actors/dice.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { DEAL, LEAVE, STAND, TAKE } from '../../support/actors/twenty-one.ts';
import { readBpmn, replays } from '../../support/bpmn.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const ACKNOWLEDGE = 'mutation ($id: ID!) { gameAcknowledge(gameId: $id) { id } }';
const now = () => new Date(server.clock.now()).toISOString();

test('a decision tells its time, its opponent, and its seconds without pauses, outages or timeouts', async () => {
  const lesson = await newLesson(server, { title: '=Week 1' });
  const [guest, dealer] = [await lesson.guest('Ann'), await server.person('DEALER')];
  const round = await lesson.start('TWENTY_ONE_AGAINST_TEACHER', { cardSource: 'DEALER', turnSeconds: 20 });
  const [{ id }] = round.games.nodes;
  const take = async (player, points) => {
    const { version } = await player.get(TAKE, { id });
    await server.clock.advance(2000);
    await dealer.get(DEAL, { id, points, version });
  };

  await server.clock.advance(1500);
  const first = now();
  await take(guest, 6);
  await take(lesson.teacher, 6);
  await server.clock.advance(1000);
  await lesson.do('roundPause');
  await lesson.settled();
  await server.clock.advance(30_000);
  await lesson.do('roundResume');
  await lesson.settled();
  await server.clock.advance(2000);
  await take(guest, 6);
  await take(lesson.teacher, 6);
  // The clock stands for her, the teacher ties, and a new hand begins.
  await server.clock.advance(20_100);
  await expect.poll(async () => (await lesson.teacher.send(STAND, { id })).errors).toBeUndefined();
  await server.restart(() => server.clock.skip(60_000));
  await server.clock.advance(4000);
  await guest.get(STAND, { id });
  await lesson.teacher.get(LEAVE, { id });

  const rows = await exported(lesson, 'DECISIONS');
  expect(rows.map(({ seconds }) => Number(seconds))).toEqual([
    1.5,
    3,
    expect.toSatisfy((s) => Math.abs(s - 4) <= 1),
  ]);
  expect(Object.entries(rows[0]).slice(-10)).toEqual([
    ['rule_fresh_dice', ''],
    ['lesson_id', lesson.id],
    ['lesson', "'=Week 1"],
    ['game', 'TwentyOne'],
    ['rules', 'limit=21 lowestCard=6 highestCard=11 openHands=false ties=REPLAY'],
    ['time', first],
    ['seconds', '1.5'],
    ['turn_seconds', '20'],
    ['opponent', 'teacher'],
    ['opponent_id', lesson.teacher.id],
  ]);
  const events = await exported(lesson, 'EVENTS');
  expect(
    events.slice(-6).map(({ activity, role, resource, detail }) => [activity, role, resource, detail]),
  ).toEqual([
    ['Give the turn', 'System', 'system', ''],
    ['Take or stand', 'Teacher', lesson.teacher.id, 'stand'],
    ['Give the turn', 'System', 'system', 'tie'],
    ['Take or stand', 'Student', guest.id, 'stand'],
    ['Give the turn', 'System', 'system', ''],
    ['End the game', 'System', 'system', 'left'],
  ]);
  expect(events.at(-7)).toMatchObject({ role: 'Student', resource: 'clock', detail: 'stand' });
  expect(events[3]).toMatchObject({
    activity: 'Enter a card',
    role: 'Dealer',
    resource: dealer.id,
    event: '4',
  });
});

test('without a clock the seconds still run, and opponents are told apart without being named', async () => {
  const lesson = await newLesson(server);
  const guests = await lesson.guests(3);
  const member = await server.person('STUDENT');
  await lesson.start('TWENTY_ONE_IN_PAIRS');
  await server.clock.advance(7000);
  await lesson.playOut(guests);
  await lesson.do('participantLink', { userId: guests[0].id, memberId: member.id });
  await lesson.start('GREED_TABLES', { tableSize: 3, game: { greed: { goal: 2000, entry: 0 } } });
  await lesson.playOut(guests);

  const rows = await exported(lesson, 'DECISIONS');
  expect(rows.filter(({ round, step }) => round === '1' && step === '2')).toContainEqual(
    expect.objectContaining({ seconds: '7', turn_seconds: '' }),
  );
  expect(new Set(rows.map(({ opponent }) => opponent))).toEqual(
    new Set(['student', 'perfect_bot', 'student student']),
  );
  const ids = [member.id, guests[1].id, guests[2].id].sort();
  for (const { student_id, opponent_id } of rows.filter(({ game }) => game === 'Greed'))
    expect([student_id, ...opponent_id.split(' ')].sort()).toEqual(ids);
  expect(JSON.stringify(rows.map((row) => ({ ...row, name: '' })))).not.toContain('Guest');
  expect(new Set((await exported(lesson, 'EVENTS')).map(({ round, game }) => `${round} ${game}`))).toEqual(
    new Set(['1 TwentyOne', '2 Greed']),
  );
});

test.for([
  ['EN', {}, 'RANDOM'],
  ['RU', { ties: 'SECOND_WINS', openHands: true }, 'DEALER'],
])(
  'in %s, every ended game of the event log is a run of the BPMN file',
  async ([language, rules, cardSource]) => {
    const lesson = await newLesson(server);
    const [guests, dealer] = [await lesson.guests(6), await server.person('DEALER')];
    const options = { game: { twentyOne: rules }, cardSource, gamesEach: 2 };
    await lesson.start('TWENTY_ONE_IN_PAIRS', options);
    const { games } = await lesson.playOut([...guests, dealer]);
    for (const { id, players } of games)
      for (const guest of guests.filter((one) => players.some((player) => player.id === one.id)))
        await guest.get(ACKNOWLEDGE, { id });
    await lesson.start('TWENTY_ONE_IN_PAIRS', options);

    const { processDiagrams } = await lesson.read(`processDiagrams(language: ${language}) { bpmn }`);
    expect(processDiagrams).toHaveLength(1);
    const { rootElement } = await readBpmn(processDiagrams[0].bpmn);
    const events = await exported(lesson, 'EVENTS', { language });
    expect(Object.keys(events[0]).slice(0, 4)).toEqual(['case', 'activity', 'time', 'role']);
    expect([...new Set(events.map((event) => event.case))]).toEqual(games.map(({ id }) => id));
    for (const { id } of games) {
      const trace = events.filter((event) => event.case === id);
      expect(replays(rootElement, trace), JSON.stringify(trace)).toBe(true);
      expect(replays(rootElement, trace.toSpliced(2, 1))).toBe(false);
      expect(trace.map(({ time }) => time)).toEqual(
        trace.map(({ time }) => new Date(time).toISOString()).sort(),
      );
    }
  },
);

test.for([false, true])(
  'with fresh dice %s, a game of Greed is a run of its BPMN file too',
  async (freshDice) => {
    const lesson = await newLesson(server);
    const guests = await lesson.guests(2);
    const options = { tableSize: 2, gamesEach: 3, game: { greed: { goal: 2000, freshDice } } };
    const [{ id, players }] = (await lesson.start('GREED_TABLES', options)).games.nodes;
    const [first, second] = players.map((player) => guests.find((guest) => guest.id === player.id));
    const send = (player, mutation, gameId = id) =>
      player.get(`mutation { ${mutation}(gameId: "${gameId}") { id } }`);
    const roll = (player, dice) => (loadDice(dice), send(player, 'greedThrow'));
    await roll(first, '123446');
    await roll(second, '333246');
    await roll(second, '246');
    await roll(first, '111555');
    if (freshDice) await send(first, 'greedBank');
    await roll(second, '523346');
    await send(second, 'greedBank');
    await roll(first, '555234');
    await lesson.settled();
    const left = (await lesson.round()).games[1].id;
    for (const guest of guests) await send(guest, 'gameLeave', left);
    await lesson.settled();
    await lesson.do('roundEnd');

    const events = await exported(lesson, 'EVENTS');
    const trace = events.filter((event) => event.case === id);
    const { processDiagrams } = await lesson.read('processDiagrams { bpmn }');
    expect(replays((await readBpmn(processDiagrams[0].bpmn)).rootElement, trace)).toBe(true);
    const detailsOf = (activity) =>
      trace.filter((event) => event.activity === activity).map(({ detail }) => detail);
    expect(detailsOf('Give the turn')).toEqual([
      '',
      'not_entered',
      'lost',
      freshDice ? 'banked' : 'all_dice_scored',
      'banked',
    ]);
    expect(trace[2]).toMatchObject({
      activity: 'Throw the dice',
      role: 'Player',
      resource: first.id,
      detail: 'dice=123446',
    });
    expect(
      events
        .filter(({ activity }) => activity === 'End the game')
        .map(({ detail }) => detail)
        .slice(0, 2),
    ).toEqual(['won', 'left']);
  },
);
