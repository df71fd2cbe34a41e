const PACK = [6, 7, 8, 9, 10, 10, 10, 10, 11];

const mean = (list, worth) => list.reduce((sum, item) => sum + worth(item), 0) / list.length;

/**
 * The chance with which the best reply from `seat` beats the `positions` of `twentyOneStrategy`. It uses none of the
 * server's code, and throws if a position that can be reached is not listed. It is quick enough for any rules.
 */
export function replyToChart(positions, rules, cardSource, seat) {
  const { limit = 21, lowestCard = 6, highestCard = 11, openHands = false, ties = 'REPLAY' } = rules;
  const sums = [...Array(limit + 1).keys()];
  const cards = cardSource === 'DEALER' ? PACK : sums.slice(lowestCard, highestCard + 1);
  const chart = new Map(
    positions.map(({ moves, score, opponentScore, takeChance }) => [
      `${moves.map(([letter]) => letter).join('')} ${score} ${opponentScore}`,
      takeChance,
    ]),
  );

  function takeChance(moves, theirs, mine) {
    const key = `${moves} ${theirs} ${openHands ? mine : null}`;
    if (!chart.has(key)) throw new Error(`The chart lacks ${key}`);
    return chart.get(key);
  }

  // Turns alternate until someone stands, and the other then goes on alone.
  const isMyTurn = (moves) => (moves.includes('S') ? moves.indexOf('S') + 1 : moves.length) % 2 === seat;

  function inOneHand(tie) {
    const known = new Map();
    /** `belief` has the chance of each of the opponent's sums. It follows from the moves unless the hands are open. */
    function worth(moves, mine, belief) {
      if (mine > limit) return 0;
      const key = `${moves} ${mine} ${openHands && belief.indexOf(1)}`;
      if (!known.has(key)) known.set(key, weigh(moves, mine, belief));
      return known.get(key);
    }

    function weigh(moves, mine, belief) {
      if (moves.indexOf('S') !== moves.lastIndexOf('S'))
        return belief.reduce(
          (sum, chance, theirs) => sum + chance * (mine === theirs ? tie : mine > theirs),
          0,
        );
      if (isMyTurn(moves))
        return Math.max(
          worth(`${moves}S`, mine, belief),
          mean(cards, (card) => worth(`${moves}T`, mine + card, belief)),
        );

      const [stood, took] = [sums.map(() => 0), sums.map(() => 0)];
      let bust = 0;
      for (const theirs of sums.filter((sum) => belief[sum] > 0)) {
        const takes = belief[theirs] * takeChance(moves, theirs, mine);
        stood[theirs] = belief[theirs] - takes;
        for (const card of cards) {
          if (theirs + card > limit) bust += takes / cards.length;
          else took[theirs + card] += takes / cards.length;
        }
      }
      return bust + weighted(`${moves}S`, mine, stood) + weighted(`${moves}T`, mine, took);
    }

    function weighted(moves, mine, weights) {
      const seen = openHands
        ? sums.map((sum) => sums.map((other) => (other === sum ? weights[sum] : 0)))
        : [weights];
      return seen.reduce((sum, part) => {
        const total = part.reduce((a, b) => a + b);
        return total > 0
          ? sum +
              total *
                worth(
                  moves,
                  mine,
                  part.map((weight) => weight / total),
                )
          : sum;
      }, 0);
    }

    return worth(
      '',
      0,
      sums.map((sum) => Number(sum === 0)),
    );
  }

  if (ties !== 'REPLAY') return inOneHand(Number(ties === ['FIRST_WINS', 'SECOND_WINS'][seat]));
  // A replayed tie is worth what the game is.
  let [before, value] = [Infinity, 0.5];
  while (Math.abs(value - before) > 1e-9) [before, value] = [value, inOneHand(value)];
  return value;
}
