import { describe, expect, test } from 'vitest';
import { tabulateThrows } from '../../../api/games/greed/solver/throws.ts';
import { factsAt } from '../../../api/play/definition/facts.ts';
import { boldChance } from '../../../api/play/definition/lines.ts';
import { Assessor, prepare } from '../../../api/play/matches/assessment.ts';
import { tournament } from '../../../api/play/matches/tournament.ts';
import { line, upTo } from '../../support/strategies.js';
import { bestReply } from '../solvers/best-reply.ts';
import { arenaOf } from './arenas.ts';

const SMALL_CARDS = { lowestCard: 1, highestCard: 6, limit: 12 };
const SHORT = { goal: 1000 };
const ALWAYS = [line({})];
const [cards, dice, shortDice] = [arenaOf('TwentyOne'), arenaOf('Greed'), arenaOf('Greed', SHORT)];

test.each([
  [cards, [upTo('sum', 17)], [upTo('sum', 10)], '0.423677'],
  [cards, [upTo('sum', 12)], [upTo('sum', 12)], '0.499516'],
  [dice, [upTo('turnPoints', 250)], [line({ diceLeft: [3] })], '0.556853'],
])('reference match %#', (at, first, second, chance) => {
  expect(at.firstWins(first, second).toFixed(6)).toBe(chance);
});

test.each([
  ['TwentyOne', {}, '0.484353'],
  ['TwentyOne', { openHands: true }, '0.496908'],
  ['TwentyOne', { ties: 'SECOND_WINS' }, '0.433921'],
  ['TwentyOne', { limit: 23 }, '0.473342'],
  ['Greed', {}, '0.553707'],
  ['Greed', { entry: 0 }, '0.570522'],
  ['Greed', { freshDice: true }, '0.548932'],
])('%s %j: best play meets itself at the reference figure, and nothing beats it', (kind, changes, chance) => {
  const { arena, solve } = arenaOf(kind, changes);
  const best = arena.tabulate(arena.bestPolicy(solve()));
  expect(arena.match(best, best).map((wins) => wins.toFixed(6))).toEqual([chance, chance]);
  expect(arena.bestReply(best)).toBeCloseTo(0.5, 4);
});

test.each([
  ['TwentyOne', {}, 12_000],
  ['TwentyOne', { openHands: true, ties: 'FIRST_WINS' }, 12_000],
  ['TwentyOne', { ...SMALL_CARDS, ties: 'SECOND_WINS' }, 8000],
  ['Greed', SHORT, 2500],
  ['Greed', { ...SHORT, entry: 0, freshDice: true }, 2500],
])('%s %j: a match is what games played through the rules come to', (kind, changes, games) => {
  const at = arenaOf(kind, changes);
  const strategies = [at.random(1, 40), at.random(2, 40)];
  let wins = 0;
  for (const steps of at.play(strategies, games))
    wins += Number(at.game.rules.outcome(steps.at(-1).state).winner === 0);
  const exact = at.firstWins(...strategies);
  expect(Math.abs(wins / games - exact)).toBeLessThan(3 * Math.sqrt((exact * (1 - exact)) / games));
});

describe('the hundredth tie', () => {
  test('leaves two who always stand a half each', () => {
    expect(cards.firstWins([], [])).toBe(0.5);
    expect(arenaOf('TwentyOne', { ties: 'FIRST_WINS' }).firstWins([], [])).toBe(1);
  });

  test.each([0.01, 1e-12])('cuts short a player who takes one card with a chance of %d', (chance) => {
    const abandoned = (1 - chance) ** 100;
    expect(cards.firstWins([upTo('sum', 0, chance)], [])).toBeCloseTo(1 - abandoned / 2, 13);
  });
});

describe('the best reply', () => {
  test.each([{}, { openHands: true }, { ties: 'FIRST_WINS', limit: 18 }, { ...SMALL_CARDS, limit: 10 }])(
    'at Twenty-one %j agrees with a search through the rules',
    (changes) => {
      const at = arenaOf('TwentyOne', changes);
      // The search takes cards taken alone to make no difference.
      const lines = at.random(3, 30).filter(({ when }) => when.every(({ fact }) => fact !== 'cards'));
      const options = { houseRules: at.houseRules, cardSource: 'RANDOM' };
      const [first, second] = [0, 1].map((seat) =>
        bestReply(options, seat, (view) => boldChance(lines, factsAt(at.game.facts, view))),
      );
      expect(at.arena.bestReply(at.player(lines))).toBeCloseTo((first + second) / 2, 10);
    },
  );

  /** Plain value iteration. A total of null has yet to enter, and a side without lines replies as well as it can. */
  function iterate({ goal, entry, freshDice }, sides) {
    const throws = tabulateThrows();
    const totals = [...Array.from({ length: goal / 50 }, (_, step) => goal - 50 - 50 * step), null];
    const values = new Map();
    const startOf = (side, own, theirs) => values.get(`${side} ${own} ${theirs}`) ?? 0.5;
    function turn(side, own, theirs) {
      const [total, known] = [own ?? 0, new Map()];
      const ending = (banked) => 1 - startOf(1 - side, theirs, banked);
      const thrown = (points, count, least, lost) =>
        throws[count].scoring.reduce(
          (sum, next) =>
            sum + next.chance * (next.points < least ? lost : worth(points + next.points, next.diceLeft)),
          throws[count].nothing * lost,
        );
      function worth(turnPoints, left) {
        if (total + turnPoints >= goal) return 1;
        const key = turnPoints + left;
        if (known.has(key)) return known.get(key);
        const [bank, diceLeft] = [ending(total + turnPoints), left || (freshDice ? 6 : 0)];
        if (diceLeft === 0) return bank;
        const bold = thrown(turnPoints, diceLeft, 0, ending(total));
        const facts = { total, opponentTotal: theirs ?? 0, turnPoints, diceLeft };
        const chance = sides[side] ? boldChance(sides[side], facts) : Number(bold > bank);
        return known.set(key, chance * bold + (1 - chance) * bank).get(key);
      }
      return thrown(0, 6, own === null ? entry : 0, ending(own));
    }
    for (const a of totals) {
      for (const b of totals) {
        for (let before = NaN; !(Math.abs(startOf(0, a, b) - before) < 1e-11);) {
          before = startOf(0, a, b);
          values.set(`1 ${b} ${a}`, turn(1, b, a)).set(`0 ${a} ${b}`, turn(0, a, b));
        }
      }
    }
    return (startOf(0, null, null) + 1 - startOf(1, null, null)) / 2;
  }

  test.each([SHORT, { ...SHORT, entry: 500, freshDice: true }])(
    'at Greed %j agrees with value iteration, as does a match with one who never banks',
    (changes) => {
      const at = arenaOf('Greed', changes);
      const lines = at.random(4, 12);
      expect(at.arena.bestReply(at.player(lines))).toBeCloseTo(iterate(at.houseRules, [null, lines]), 8);
      const [own, theirs] = at.arena.match(at.player(lines), at.player(ALWAYS));
      expect((own + 1 - theirs) / 2).toBeCloseTo(iterate(at.houseRules, [lines, ALWAYS]), 8);
    },
  );
});

describe("lines' costs", () => {
  test.each([
    ['TwentyOne', {}],
    ['TwentyOne', { openHands: true }],
    ['TwentyOne', { ties: 'SECOND_WINS' }],
    ['Greed', { ...SHORT, freshDice: true }],
  ])('%s %j: none is negative, and they add up to the shortfall against best play', (kind, changes) => {
    const at = arenaOf(kind, changes);
    const assessor = new Assessor(at.positions, at.solve());
    for (const lines of [[], ALWAYS, at.random(5, 70)]) {
      const strategy = prepare(at.positions, lines);
      const costs = assessor.costsOf(strategy);
      expect(Math.min(...costs)).toBeGreaterThanOrEqual(0);
      const shortfall = 0.5 - assessor.assess(strategy).againstBestPlay;
      expect(costs.reduce((sum, cost) => sum + cost)).toBeCloseTo(shortfall, 7);
    }
  });

  test('the costliest is the line at fault, or the want of one, or none', () => {
    const assessor = new Assessor(cards.positions, cards.solve());
    const costliest = (lines) => assessor.assess(prepare(cards.positions, lines)).costliest;
    expect(costliest([upTo('sum', 14), line({ sum: [20, 20] }), upTo('sum', 15)]).line).toBe(2);
    expect(costliest([upTo('sum', 8)]).line).toBe(null);
    expect(costliest([upTo('sum', 14), line({ sum: [15, 15], seat: [2, 2] })])).toBe(null);
  });
});

describe('a check', () => {
  test('names each line that never decides, with the cause', () => {
    const lines = [
      line({ sum: [1, 5] }),
      upTo('sum', 11),
      upTo('sum', 9, 0),
      line({ cards: [3] }),
      line({ seat: [1, 1], opponentCards: [3], cards: [0, 1] }),
    ];
    const { idleLines } = cards.check([...Array(40).fill(upTo('sum', 0)), ...lines]);
    expect(idleLines.slice(38)).toEqual([
      { line: 40, cause: 'SHADOWED' },
      { line: 41, cause: 'IMPOSSIBLE' },
      { line: 43, cause: 'SHADOWED' },
      { line: 44, cause: 'UNREACHED' },
      { line: 45, cause: 'IMPOSSIBLE' },
    ]);
    expect(
      shortDice.check([line({ diceLeft: [6] }), line({ diceLeft: [5], turnPoints: [150] })]).idleLines,
    ).toEqual([1, 2].map((place) => ({ line: place, cause: 'IMPOSSIBLE' })));
  });

  test.each([cards, shortDice])(
    'agrees with real games on the map, on idle lines and on the bots %#',
    (at) => {
      const lines = at.random(6, 60);
      const { map, idleLines } = at.check(lines);
      const idle = idleLines.map(({ line: place }) => lines[place - 1]);
      expect(idle.length).toBeGreaterThan(0);
      for (const { before } of [...at.play([lines, lines], 150)].flat()) {
        if (at.game.rules.legalCommands(before).length === 1) continue;
        const view = at.viewOf(before);
        const facts = factsAt(at.game.facts, view);
        const cell = map.cells.find(
          ({ across, down }) => across === facts[map.across] && down === facts[map.down],
        );
        const chance = boldChance(lines, facts);
        expect(cell.reached && cell.minChance <= chance && chance <= cell.maxChance).toBe(true);
        expect(idle).not.toContain(lines.find(({ when }) => boldChance([{ when, chance: 1 }], facts)));
        for (const [habit, same] of Object.entries(at.habits))
          expect(boldChance(same, facts)).toBe(
            Number(at.game.habitMove(view, habit).type === at.game.written.bold),
          );
      }
    },
  );

  test('narrows the map by other facts', () => {
    const lines = [line({ sum: [0, 16], seat: [2, 2] }, 0.3)];
    const cellAt = (where) =>
      cards.check(lines, where).map.cells.find(({ across, down }) => across === 8 && down === 1);
    expect(cellAt([])).toMatchObject({ minChance: 0, maxChance: 0.3, line: null, reached: true });
    expect(cellAt([{ fact: 'seat', min: 2 }])).toMatchObject({ minChance: 0.3, line: 1 });
    expect(cellAt([{ fact: 'seat', max: 1 }])).toMatchObject({ maxChance: 0, reached: false });
  });
});

test("a tournament's table is its single matches, however few entries fit in memory", () => {
  const entries = [1, 2, 3, 4, 5].map((seed) => cards.random(seed, 10));
  const request = { entries, solution: cards.solve() };
  const progress = [];
  const result = tournament(cards.positions, { ...request, heldBytes: 2 * cards.player([]).bytes }, (done) =>
    progress.push(done),
  );
  const wins = (first, second) => cards.firstWins(entries[first], entries[second]);
  expect([...result.firstWins]).toEqual(entries.flatMap((_, i) => entries.map((_, j) => wins(i, j))));
  expect(result.scores[0]).toBeCloseTo(
    [1, 2, 3, 4].reduce((sum, j) => sum + wins(0, j) + 1 - wins(j, 0), 0) / 8,
    12,
  );
  expect(result).toEqual(tournament(cards.positions, request));
  expect(progress).toEqual(progress.toSorted());
  expect(progress.at(-1)).toBe(1);
  expect(result.bestPlayScore).toBeGreaterThan(0.5);
  expect(tournament(cards.positions, { ...request, entries: [[]] }).scores).toEqual([0.5]);
});
