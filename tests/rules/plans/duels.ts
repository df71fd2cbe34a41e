// Whole games of Twenty-one between two ways of playing, by plain enumeration. Ties are replayed.

/** The chance of a card, from the public moves and the player's own sum. */
export const upTo = (highest) => (_moves, sum) => Number(sum <= highest);
export const following = (bestPlay) => (moves, sum) => bestPlay.odds(moves, sum).takeChance;

function handValue({ limit, lowestCard, highestCard }, seat, other, choose, tie) {
  const cards = Array.from({ length: highestCard - lowestCard + 1 }, (_, step) => lowestCard + step);
  const total = (weights) => [...weights.values()].reduce((sum, weight) => sum + weight, 0);

  /** `theirs` is the weight of each sum that the other may hold. The value is weighted likewise. */
  function value(moves, turn, stood, own, theirs) {
    if (total(theirs) === 0) return 0;
    if (stood[0] && stood[1])
      return [...theirs].reduce(
        (won, [sum, weight]) => won + weight * (own > sum ? 1 : own === sum ? tie : 0),
        0,
      );
    const then = (move, nextOwn, nextTheirs) => {
      const nowStood = stood.with(turn, move === 'STAND');
      const nextTurn = nowStood[1 - turn] ? turn : 1 - turn;
      const parts = choose === 'peeking' ? [...nextTheirs].map((entry) => new Map([entry])) : [nextTheirs];
      return parts.reduce((won, part) => won + value([...moves, move], nextTurn, nowStood, nextOwn, part), 0);
    };

    if (turn === seat) {
      const safe = cards.filter((card) => own + card <= limit);
      const take = safe.reduce((won, card) => won + then('TAKE_CARD', own + card, theirs) / cards.length, 0);
      const stand = then('STAND', own, theirs);
      if (typeof choose === 'string') return Math.max(take, stand);
      return choose(moves, own) * take + (1 - choose(moves, own)) * stand;
    }
    const [standing, drawn] = [new Map(), new Map()];
    let bust = 0;
    for (const [sum, weight] of theirs) {
      const takes = other(moves, sum);
      standing.set(sum, weight * (1 - takes));
      for (const card of cards) {
        const share = (weight * takes) / cards.length;
        if (sum + card > limit) bust += share;
        else drawn.set(sum + card, (drawn.get(sum + card) ?? 0) + share);
      }
    }
    return bust + then('STAND', own, standing) + then('TAKE_CARD', own, drawn);
  }
  return value([], 0, [false, false], 0, new Map([[0, 1]]));
}

/**
 * A player's chance against `other`, over both seats. `choose` is their own way of playing, or "knowing" for the best
 * reply to the other's habits, or "peeking" for the best reply of someone who also sees the other's sum.
 */
export function winChance(houseRules, choose, other) {
  const inSeat = (seat) => {
    let chance = 0.5;
    for (let replay = 0; replay < 6; replay++) chance = handValue(houseRules, seat, other, choose, chance);
    return chance;
  };
  return (inSeat(0) + inSeat(1)) / 2;
}
