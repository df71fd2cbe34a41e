import { type Draw, drawFace } from '../../../play/definition/chance.ts';
import type { GameDefinition } from '../../../play/definition/definition.ts';
import type { Options, Rules, Typed } from '../../../play/definition/rules.ts';
import type { Advice, Strategy } from '../../../play/definition/strategy.ts';
import { drawsFrom } from '../../../play/table/draws.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { pacer } from '../../../review/grading.ts';
import { type Fit, fitThreshold, type Observation } from './threshold.ts';

const DECISIONS_WATCHED = 10_000;
/** Fixed, so that the same rules give the same figure in every lesson. */
const SEED = '00'.repeat(32);

export interface SeatFit extends Fit {
  /** From 0. Null stands for every seat. */
  readonly seat: number | null;
}

function bestCommand(rules: Rules, state: unknown, advice: Advice | null, draw: Draw): Typed | undefined {
  const legal = rules.legalCommands(state);
  if (!advice) return legal[0];
  let lot = (draw(256) + 0.5) / 256;
  const action = advice.options.find(({ chance }) => (lot -= chance) < 0)?.action ?? advice.best;
  return legal.find(({ type }) => type === action);
}

function eventsOf(rules: Rules, state: unknown, command: Typed | undefined, draw: Draw): Typed[] {
  const events = command && rules.decide(state, command, draw);
  if (!events || events instanceof Refusal) throw new Error('Best play has no legal move');
  return events;
}

/** What follows when a dealer turns a card of a full pack. */
function dealing(rules: Rules, state: unknown, options: Options, draw: Draw): Typed[] {
  const face = drawFace(rules.faces(options), draw);
  const deals = (command: Typed) =>
    eventsOf(rules, state, command, draw).some((event) => rules.dealers?.dealt(event).includes(face));
  return eventsOf(rules, state, rules.legalCommands(state).find(deals), draw);
}

/** The decisions of best players among themselves, game after game. */
function* selfPlay(rules: Rules, strategy: Strategy, options: Options, seatCount: number) {
  const draw = drawsFrom(SEED, 0);
  for (;;) {
    let state = rules.initialState(seatCount, options);
    for (let awaited = rules.awaited(state); awaited; awaited = rules.awaited(state)) {
      const { seat, from } = awaited;
      const advice =
        from === 'player' ? strategy.advise(rules.view(state, { seats: [seat], revealed: false })) : null;
      if (advice) yield { seat, advice };
      const events =
        from === 'player'
          ? eventsOf(rules, state, bestCommand(rules, state, advice, draw), draw)
          : dealing(rules, state, options, draw);
      state = events.reduce((before, event) => rules.evolve(before, event), state);
    }
  }
}

/**
 * The threshold nearest to best play, for each seat if they differ. It is fitted to best players' own games, since a
 * class's positions are few and depend on its mistakes. Empty for a game that has no threshold.
 */
export async function bestThresholds(
  { rules, lens }: GameDefinition,
  strategy: Strategy,
  options: Options,
  seatCount: number,
): Promise<SeatFit[]> {
  const { threshold, action } = lens;
  if (!threshold) return [];
  const [seen, pace] = [[] as (Observation & { seat: number })[], pacer()];
  for (const { seat, advice } of selfPlay(rules, strategy, options, seatCount)) {
    const made = advice.options.find((option) => option.action === action)?.chance ?? 0;
    if (seen.push({ seat, facts: advice.facts, made }) === DECISIONS_WATCHED) break;
    await pace();
  }
  const fitAt = (seat: number | null) => {
    const fit = fitThreshold(
      lens,
      seen.filter((decision) => seat === null || decision.seat === seat),
    );
    return fit ? [{ ...fit, seat }] : [];
  };
  const bySeat = threshold.bySeat ? Array.from({ length: seatCount }, (_, seat) => fitAt(seat)).flat() : [];
  return new Set(bySeat.map(({ value }) => value)).size > 1 ? bySeat : fitAt(null);
}
