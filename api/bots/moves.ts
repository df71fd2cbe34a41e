import { randomInt } from 'node:crypto';
import { factsAt } from '../play/definition/facts.ts';
import { boldChance } from '../play/definition/lines.ts';
import type { Typed } from '../play/definition/rules.ts';
import type { Option } from '../play/definition/strategy.ts';
import type { Play } from '../play/play.ts';
import { setupOf } from '../play/solving/solver.ts';
import { type Bot, seatToMove, type Table } from '../play/table/table.ts';

const FINENESS = 2 ** 32;

/** From the system's secure generator, so that neither the game's seed nor anyone's moves foretell it. */
const randomFraction = () => randomInt(FINENESS) / FINENESS;

function pickAction(options: readonly Option[]): string | undefined {
  let left = randomFraction();
  return (options.find(({ chance }) => (left -= chance) < 0) ?? options.findLast(({ chance }) => chance > 0))
    ?.action;
}

/** The awaited seat's move, from its own view. Only a perfect bot with a choice waits for the solver. */
export async function botMove({ registry, solver }: Play, table: Table, style: Bot): Promise<Typed> {
  const { header, state, awaited } = table;
  const game = registry.get(header.kind);
  const ownView = game.rules.view(state, { seats: awaited ? [awaited.seat] : [], revealed: false });
  if (style === 'CAUTIOUS' || style === 'RECKLESS') return game.habitMove(ownView, style);

  const legal = game.rules.legalCommands(state);
  if (legal.length === 1 && legal[0]) return legal[0];
  const lines = seatToMove(table)?.lines;
  if (lines && game.written) {
    const chance = boldChance(lines, factsAt(game.facts, ownView));
    const { bold, safe } = game.written;
    return { type: randomFraction() < chance ? bold : safe };
  }
  const strategy = await solver.strategyFor(setupOf(table), {
    payerId: header.supervisorId,
    urgency: 'play',
  });
  const action = pickAction(strategy.advise(ownView)?.options ?? []);
  const command = legal.find(({ type }) => type === action);
  if (!command) throw new Error('Best play names no legal move');
  return command;
}
