import { randomInt } from 'node:crypto';
import type { Typed } from '../play/definition/rules.ts';
import type { BotStyle, Option } from '../play/definition/strategy.ts';
import type { Play } from '../play/play.ts';
import { setupOf } from '../play/solving/solver.ts';
import type { Table } from '../play/table/table.ts';

const FINENESS = 2 ** 32;

/** From the system's secure generator, so that neither the game's seed nor anyone's moves foretell it. */
function pickAction(options: readonly Option[]): string | undefined {
  let left = randomInt(FINENESS) / FINENESS;
  return (options.find(({ chance }) => (left -= chance) < 0) ?? options.findLast(({ chance }) => chance > 0))
    ?.action;
}

/** The awaited seat's move, from its own view. Only a perfect bot with a choice waits for the solver. */
export async function botMove({ registry, solver }: Play, table: Table, style: BotStyle): Promise<Typed> {
  const { header, state, awaited } = table;
  const game = registry.get(header.kind);
  const ownView = game.rules.view(state, { seats: awaited ? [awaited.seat] : [], revealed: false });
  if (style !== 'PERFECT') return game.habitMove(ownView, style);

  const legal = game.rules.legalCommands(state);
  if (legal.length === 1 && legal[0]) return legal[0];
  const strategy = await solver.strategyFor(setupOf(table), {
    payerId: header.supervisorId,
    urgency: 'play',
  });
  const action = pickAction(strategy.advise(ownView)?.options ?? []);
  const command = legal.find(({ type }) => type === action);
  if (!command) throw new Error('Best play names no legal move');
  return command;
}
