import { ask } from './workload.ts';

/** What is public of a game, and so reads the same in its history whoever asks and whenever. */
export const PUBLIC = `... on Game { id version status turn { id }
  ... on TwentyOneGame { seats { cardCount standing } }
  ... on GreedGame { turnPoints diceLeft lastThrow { dice } seats { total } } }`;
const HISTORY = `query ($id: ID!, $after: String) { game(id: $id) { history(first: 50, after: $after) {
  nodes { game { ${PUBLIC} } } pageInfo { hasNextPage endCursor } } } }`;
const MOVES = {
  TAKE_CARD: 'twentyOneTakeCard',
  STAND: 'twentyOneStand',
  THROW: 'greedThrow',
  BANK: 'greedBank',
};

/** Makes one of the actions, more often the first. Returns what is public of the game then. */
export function anyMove(mover, { id, version }, actions: string[]) {
  const move = MOVES[actions[Math.floor(Math.random() ** 2 * actions.length)]];
  const query = `mutation ($id: ID!, $version: Int) { ${move}(gameId: $id, version: $version) { ${PUBLIC} } }`;
  return ask(mover, query, { id, version });
}

async function storedStates(client, id: string): Promise<Map<number, string>> {
  const states = new Map<number, string>();
  for (let after = null, isMore = true; isMore;) {
    const game = await client.get(HISTORY, { id, after });
    if (!game) throw new Error(`LOST: the whole of game ${id}`);
    for (const step of game.history.nodes) states.set(step.game.version, JSON.stringify(step.game));
    ({ endCursor: after, hasNextPage: isMore } = game.history.pageInfo);
  }
  return states;
}

/** The games, and the states of them, that some client was shown. */
export class Seen {
  /** By game id, then version. */
  private readonly games = new Map<string, Map<number, string>>();

  noteStart(id: string): Map<number, string> {
    if (!this.games.has(id)) this.games.set(id, new Map());
    return this.games.get(id);
  }

  note(game): void {
    this.noteStart(game.id).set(game.version, JSON.stringify(game));
  }

  /** Throws unless the histories that the client reads hold every state. Returns how many there were. */
  async verify(client): Promise<number> {
    let count = 0;
    for (const [id, versions] of this.games) {
      const stored = await storedStates(client, id);
      for (const [version, state] of versions) {
        if (stored.get(version) !== state)
          throw new Error(`LOST: seen ${state}, stored ${stored.get(version)}`);
        count++;
      }
    }
    this.games.clear();
    return count;
  }
}
