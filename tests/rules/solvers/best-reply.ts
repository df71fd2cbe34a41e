import { rules } from '../../../api/games/twenty-one/rules.ts';
import { sumOf } from '../../../api/games/twenty-one/state.ts';
import { after } from '../table.ts';

const PACK = [6, 7, 8, 9, 10, 10, 10, 10, 11];

/**
 * The chance with which the best of all replies from `seat` wins a game of Twenty-one. It shares nothing with the
 * solver: it plays through the rules, and tells positions apart by what the replier's own view shows.
 * `takeChance` gives the opponent's play from the opponent's view.
 */
export function bestReply({ houseRules, cardSource }, seat, takeChance) {
  const { lowestCard, highestCard, openHands } = houseRules;
  const pack =
    cardSource === 'DEALER'
      ? PACK
      : Array.from({ length: highestCard - lowestCard + 1 }, (_, step) => lowestCard + step);
  const viewOf = (state, eyes) => ({ ...rules.view(state, { seats: [eyes], revealed: false }), cardSource });

  // Every state that any play reaches, in layers by the number of moves. The order of cards makes no difference.
  const opening = { state: rules.initialState(2, { houseRules, cardSource: 'RANDOM' }), weight: 1 };
  const layers = [[opening]];
  for (const layer of layers) {
    const next = new Map();
    const reach = (state, weight) => {
      if (state.ties.length > 0) return { tie: true };
      if (state.result) return { value: Number(state.result.winner === seat) };
      const key = `${state.moves.indexOf('STAND')} ${state.hands.map(({ cards }) => sumOf(cards))}`;
      if (!next.has(key)) next.set(key, { state, weight: 0 });
      next.get(key).weight += weight;
      return next.get(key);
    };
    for (const node of layer) {
      const { state, weight } = node;
      node.takes = state.turn === seat ? null : takeChance(viewOf(state, state.turn));
      node.seen = `${state.moves.indexOf('STAND')} ${state.hands.map(({ cards }, owner) => (owner === seat || openHands) && sumOf(cards))}`;
      node.stood = reach(after(rules, state, { type: 'STAND' }), weight * (1 - (node.takes ?? 0)));
      node.took = pack.map((card) =>
        reach(
          after(rules, state, { type: 'TAKE_CARD' }, [card - lowestCard]),
          (weight * (node.takes ?? 1)) / pack.length,
        ),
      );
    }
    if (next.size > 0) layers.push([...next.values()]);
  }

  function inOneHand(tie) {
    const worth = (node) => (node.tie ? tie : node.value);
    for (const layer of layers.toReversed()) {
      const leads = new Map();
      for (const node of layer) {
        node.ifTaken = node.took.reduce((sum, next) => sum + worth(next), 0) / pack.length;
        leads.set(node.seen, (leads.get(node.seen) ?? 0) + node.weight * (node.ifTaken - worth(node.stood)));
      }
      for (const node of layer) {
        const takes = node.takes ?? Number(leads.get(node.seen) > 0);
        node.value = takes * node.ifTaken + (1 - takes) * worth(node.stood);
      }
    }
    return opening.value;
  }

  // A replayed tie is worth what the game is.
  let [before, value] = [Infinity, 0.5];
  while (Math.abs(value - before) > 1e-14) [before, value] = [value, inOneHand(value)];
  return value;
}
