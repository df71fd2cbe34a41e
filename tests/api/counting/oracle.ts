// The published rules of counting, worked out from games' public histories with none of the server's counting.

const GAME = `query ($id: ID!) { game(id: $id) { status winner { id } players { id }
  history(first: 1000) { nodes { action cause player { id } } }
  review { steps(first: 1000) { nodes { action cause player { id }
    choice { advice { measure risk options { action value chance } } } } } } } }`;

export const NOTHING = { games: 0, wins: 0, losses: 0, decisions: 0, realDecisions: 0, realMistakes: 0 };

function resultOf({ winner, players, history: { nodes: steps } }, invitedIds, id) {
  const accepted = (who) =>
    steps.some(({ action, cause, player }) => player?.id === who && cause === 'PERSON' && action !== 'LEAVE');
  const takers = players
    .map((player) => player.id)
    .filter((who) => !invitedIds.includes(who) || accepted(who));
  if (!takers.includes(id)) return {};
  if (winner && takers.length === 1) return { games: 1 };
  if (winner) return winner.id === id ? { games: 1, wins: 1 } : { games: 1, losses: 1 };

  const stillIn = new Set(takers);
  for (const { action, player } of steps) {
    if (action !== 'LEAVE') continue;
    stillIn.delete(player.id);
    if (player.id === id) return stillIn.size > 0 ? { games: 1, losses: 1 } : {};
  }
  return {};
}

function decisionOf(action, { measure, risk, options }) {
  const [chosen, other] = options[0].action === action ? options : options.toReversed();
  const shortfall = (other.value - chosen.value) * (measure === 'TURNS' ? -1 : 1);
  const best = shortfall < 1e-9 || chosen.chance >= 0.01;
  const obvious = best && [0, 1].includes(Number(risk.toFixed(6)));
  const real = !obvious && Math.abs(shortfall) >= (measure === 'TURNS' ? 0.01 : 0.001);
  return { decisions: 1, realDecisions: Number(real), realMistakes: Number(real && !best) };
}

export const sum = (parts) =>
  Object.fromEntries(
    Object.keys(NOTHING).map((key) => [key, parts.reduce((total, part) => total + (part[key] ?? 0), 0)]),
  );

/** Reads the games, and returns what they come to for a person. `invited` has the invitees' ids, by game. */
export async function oracle(admin, gameIds, invited = new Map()) {
  const games = await Promise.all(gameIds.map(async (id) => ({ id, ...(await admin.get(GAME, { id })) })));
  return (userId) =>
    sum(
      games.flatMap((game) => [
        resultOf(game, invited.get(game.id) ?? [], userId),
        ...game.review.steps.nodes
          .filter(({ choice, cause, player }) => choice && cause === 'PERSON' && player.id === userId)
          .map(({ action, choice }) => decisionOf(action, choice.advice)),
      ]),
    );
}

export const judgementIn = ({ realDecisions, realMistakes }) =>
  realDecisions === 0 ? null : (realDecisions - realMistakes) / realDecisions;
