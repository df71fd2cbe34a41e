import { greed } from '../../../api/games/greed/index.ts';
import { GreedArena } from '../../../api/games/greed/matches/arena.ts';
import { solve as solveGreed } from '../../../api/games/greed/solver/solve.ts';
import { twentyOne } from '../../../api/games/twenty-one/index.ts';
import { TwentyOneArena } from '../../../api/games/twenty-one/matches/arena.ts';
import { solve as solveTwentyOne } from '../../../api/games/twenty-one/solver/solve.ts';
import { factsAt } from '../../../api/play/definition/facts.ts';
import { boldChance, factRanges } from '../../../api/play/definition/lines.ts';
import { check } from '../../../api/play/matches/check.ts';
import { Positions } from '../../../api/play/matches/positions.ts';
import { randomStrategy, seededRandom } from '../../support/strategies.js';
import { playOut } from '../table.ts';

const GAMES = {
  TwentyOne: { game: twentyOne, Arena: TwentyOneArena, solve: solveTwentyOne },
  Greed: { game: greed, Arena: GreedArena, solve: solveGreed },
};

/** What a worker for matches has, in this thread. */
export function arenaOf(kind, changes = {}) {
  const { game, Arena, solve } = GAMES[kind];
  const { rules, written } = game;
  const houseRules = { ...game.houseRules.standard, ...changes };
  const ranges = factRanges(game.facts, houseRules);
  const arena = new Arena(houseRules);
  const positions = new Positions(arena, ranges);
  const player = (lines) => arena.tabulate(positions.policyOf(lines));
  const viewOf = (state) => rules.view(state, { seats: [state.turn], revealed: false });
  const habits = {
    CAUTIOUS: written.habitLines(houseRules, 'CAUTIOUS'),
    RECKLESS: written.habitLines(houseRules, 'RECKLESS'),
  };
  const facts = [...ranges].map(([name, range]) => ({ name, ...range }));

  return {
    game,
    houseRules,
    arena,
    positions,
    player,
    viewOf,
    habits,
    solve: () => solve(houseRules),
    random: (seed, lineCount) => randomStrategy(facts, seed, lineCount),
    firstWins: (first, second) => arena.match(player(first), player(second))[0],
    check: (lines, where = []) => check(positions, { lines, habits, where, axes: written.axes(houseRules) }),
    /** Games played through the rules, each as its steps. */
    *play(strategies, games, seed = 1) {
      const random = seededRandom(seed);
      const choose = (state) => {
        const chance = boldChance(strategies[state.turn], factsAt(game.facts, viewOf(state)));
        const bold = rules.legalCommands(state).length === 1 || random() < chance;
        return { type: bold ? written.bold : written.safe };
      };
      const start = rules.initialState(2, { houseRules, cardSource: 'RANDOM' });
      for (let played = 0; played < games; played++)
        yield playOut(rules, start, (count) => Math.floor(random() * count), choose, Infinity);
    },
  };
}
