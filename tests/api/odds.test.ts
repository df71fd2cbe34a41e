import { describe, expect, test } from 'vitest';
import { replyToChart } from '../rules/solvers/reply-to-chart.ts';
import { act, PRACTISE } from '../support/actors/practice.ts';
import { useServer } from '../support/server.ts';
import { dealerGame } from '../support/actors/twenty-one.ts';

const server = useServer();
const TWO_EACH = '[TAKE_CARD, TAKE_CARD, TAKE_CARD, TAKE_CARD]';
const near = (value, digits) => expect.closeTo(value, digits);

describe('odds', () => {
  test("Twenty-one is weighed with even cards unless a dealer's pack is asked for", async () => {
    const odds = (source) =>
      server.admin.get(
        `{ twentyOneOdds(moves: ${TWO_EACH}, score: 15 ${source}) { takeCard stand best bust } }`,
      );
    expect(await odds('')).toEqual({
      takeCard: near(0.1577, 4),
      stand: near(0.1905, 4),
      best: 'STAND',
      bust: near(5 / 6, 9),
    });
    expect(await odds('cardSource: DEALER')).toMatchObject({ best: 'TAKE_CARD', bust: near(8 / 9, 9) });
  });

  test('Greed gives the chance with each move', async () => {
    expect(
      await server.admin.get(
        '{ greedOdds(total: 2700, opponentTotal: 2900, turnPoints: 200, diceLeft: 1) { throw bank } }',
      ),
    ).toEqual({
      throw: near(0.191968, 6),
      bank: near(0.035511, 6),
    });
  });

  test.each([
    `twentyOneOdds(moves: ${TWO_EACH}, score: 22) { stand }`,
    'twentyOneOdds(moves: [STAND, STAND], score: 0) { stand }',
    'greedOdds(total: 0, opponentTotal: 0, turnPoints: 100, diceLeft: 0) { bank }',
    'greedStrategy(total: 3000) { bank }',
  ])('%s is BAD_INPUT', async (field) => {
    expect(await server.admin.refusal(`{ ${field} }`)).toBe('BAD_INPUT');
  });

  test('the charts hold every position, and agree with the odds', async () => {
    const { twentyOneStrategy, greedStrategy, alone } = await server.admin.ask(`{
      twentyOneStrategy { firstWins positions { score } }
      greedStrategy(total: 0, opponentTotal: 0) { turnPoints diceLeft throw }
      alone: greedStrategy(total: 2900) { turnPoints diceLeft best }
    }`);
    expect([twentyOneStrategy.firstWins, twentyOneStrategy.positions.length]).toEqual([
      near(0.484353, 6),
      135,
    ]);
    expect(greedStrategy).toContainEqual({ turnPoints: 300, diceLeft: 3, throw: near(0.541266, 6) });
    expect(alone).toEqual([{ turnPoints: 50, diceLeft: 5, best: 'THROW' }]);
  });
});

describe('a program that has nothing but the chart', () => {
  const CHART = `query ($rules: TwentyOneRulesInput, $cardSource: CardSource, $distinct: Boolean) {
    twentyOneStrategy(rules: $rules, cardSource: $cardSource) {
      firstWins positions(distinct: $distinct) { moves score opponentScore takeChance } } }`;

  test.each([
    [{ limit: 17, lowestCard: 1, highestCard: 4, ties: 'FIRST_WINS' }, 'RANDOM'],
    [{ limit: 27 }, 'DEALER'],
    [{ openHands: true }, 'RANDOM'],
    [{ openHands: true, limit: 13, lowestCard: 1, highestCard: 3, ties: 'SECOND_WINS' }, 'RANDOM'],
  ])('finds every position of %j with %s cards in it, and no reply that gains', async (rules, cardSource) => {
    const { firstWins, positions } = await server.admin.get(CHART, { rules, cardSource });
    const replies = (chart) => [0, 1].map((seat) => replyToChart(chart, rules, cardSource, seat));
    expect(replies(positions)).toEqual([near(firstWins, 4), near(1 - firstWins, 4)]);
    const timid = positions.map((position) => ({ ...position, takeChance: position.takeChance * 0.99 }));
    expect(replies(timid)[0]).toBeGreaterThan(firstWins + 1e-3);
  });

  test('gets the distinct positions of open hands that have too many to list', async () => {
    const rules = { openHands: true, limit: 24, lowestCard: 1 };
    const [all, distinct] = await Promise.all(
      [false, true].map((distinct) => server.admin.get(CHART, { rules, distinct })),
    );
    expect(all).toEqual(distinct);
  });

  test("is told that odds with open hands need the opponent's sum", async () => {
    const odds = (moves, score) =>
      server.admin.get(
        `{ twentyOneOdds(moves: ${moves}, score: ${score}, rules: { openHands: true }) { best } }`,
      );
    await expect(odds(TWO_EACH, 14)).rejects.toThrow(/open hands.*Give opponentScore, from 12 to 21/);
    expect(await odds('[]', 0)).toEqual({ best: 'TAKE_CARD' });
  });
});

describe('the coach', () => {
  const ADVICE = 'coach { best risk approximate options { action value } facts { name value } }';
  const COACH = `query ($id: ID!) { game(id: $id) { ${ADVICE} history { nodes { game { ${ADVICE} } } } } }`;

  /** The student is to move with 14, and the teacher holds two of `theirs`. */
  async function studentOn14(theirs, coach = true) {
    const game = await dealerGame(server, { coach });
    for (const _ of [1, 2]) {
      await game.take(game.student, 7);
      await game.take(game.teacher, theirs);
    }
    return game;
  }

  test('advises the player to move, and nobody else', async () => {
    const { student, teacher, dealer, id } = await studentOn14(9);
    const { coach } = await student.get(COACH, { id });
    expect(coach).toMatchObject({ best: 'TAKE_CARD', risk: near(7 / 9, 9) });
    expect(coach.facts).toContainEqual({ name: 'sum', value: 14 });
    for (const other of [teacher, dealer, server.admin]) {
      expect(JSON.stringify(await other.get(COACH, { id }))).not.toContain('best');
    }
  });

  test('says the same whatever the opponent holds', async () => {
    const [low, high] = [await studentOn14(6), await studentOn14(10)];
    expect(await low.student.get(COACH, { id: low.id })).toEqual(
      await high.student.get(COACH, { id: high.id }),
    );
  });

  test('is silent unless the starter allowed it', async () => {
    const { student, id } = await studentOn14(9, false);
    expect(JSON.stringify(await student.get(COACH, { id }))).not.toContain('best');
  });

  test('follows the game on a subscription, and falls silent when the turn passes', async () => {
    const student = await server.person('STUDENT');
    const { id } = await student.get(PRACTISE, {
      input: { kind: 'TwentyOne', bots: ['PERFECT'], coach: true },
    });
    const watched = student.subscribe(
      'subscription ($id: ID!) { game(id: $id) { version coach { best } } }',
      { id },
    );
    expect((await watched.until()).coach).toEqual({ best: 'TAKE_CARD' });
    await act(student, id, 'TAKE_CARD');
    expect((await watched.until(({ version }) => version === 2)).coach).toBeNull();
  });
});
