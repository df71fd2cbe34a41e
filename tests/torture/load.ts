import { START } from '../support/actors/twenty-one.ts';

/** What is public of a game, and so reads the same in its history whoever asks and whenever. */
const PUBLIC = `... on Game { id version status turn { id }
  ... on TwentyOneGame { seats { cardCount standing } }
  ... on GreedGame { turnPoints diceLeft lastThrow { dice } seats { total } } }`;
const WATCH = `subscription ($id: ID!) { game(id: $id) { ${PUBLIC} } }`;
const START_GREED = 'mutation ($ids: [ID!]!) { greedStart(input: { playerIds: $ids }) { id } }';
const READ = `query ($id: ID!) { game(id: $id) { ${PUBLIC} actions } }`;
const HISTORY = `query ($id: ID!, $after: String) { game(id: $id) { history(first: 50, after: $after) {
  nodes { game { ${PUBLIC} } } pageInfo { hasNextPage endCursor } } } }`;
const MOVES = {
  TAKE_CARD: 'twentyOneTakeCard',
  STAND: 'twentyOneStand',
  THROW: 'greedThrow',
  BANK: 'greedBank',
};

/** Two people who play game after game, and remember every state that either of them was shown. */
class Pair {
  moves = 0;
  private gameId = null;
  private games = 0;
  /** By game id, then version. */
  private readonly seen = new Map<string, Map<number, string>>();

  constructor(private readonly people: [teacher: object, student: object]) {}

  /** Plays flat out until the server goes or refuses. Returns the refusal, if that is what ended it. */
  async play(server) {
    const [teacher, student] = this.people.map(server.as);
    try {
      for (;;) {
        this.gameId ??= await this.start(teacher, student);
        await this.playGame(teacher, student);
        this.gameId = null;
      }
    } catch (error) {
      // A socket that ends or cannot open gives an event, and anything else is a fault of this script.
      if (!error.refusal && !error.target) throw error;
      return error.refusal;
    } finally {
      await Promise.all([teacher.disconnect(), student.disconnect()]);
    }
  }

  /** Throws unless the server's history holds every state that was seen. Returns how many there were. */
  async verify(server): Promise<number> {
    const teacher = server.as(this.people[0]);
    let count = 0;
    for (const [id, versions] of this.seen) {
      const stored = await storedStates(teacher, id);
      for (const [version, state] of versions) {
        if (stored.get(version) !== state)
          throw new Error(`LOST: seen ${state}, stored ${stored.get(version)}`);
        count++;
      }
    }
    this.seen.clear();
    return count;
  }

  private async start(teacher, student): Promise<string> {
    const game =
      this.games++ % 4 === 3
        ? await ask(teacher, START_GREED, { ids: [teacher.id, student.id] })
        : await ask(teacher, START, { input: { studentId: student.id } });
    if (!this.seen.has(game.id)) this.seen.set(game.id, new Map());
    return game.id;
  }

  private async playGame(teacher, student): Promise<void> {
    const id = this.gameId;
    const streams = [teacher, student].map((player) => player.subscribe(WATCH, { id }));
    try {
      let game = await ask(teacher, READ, { id });
      while (game.status === 'RUNNING') {
        const mover = game.turn.id === teacher.id ? teacher : student;
        const { actions } = await ask(mover, READ, { id });
        const move = MOVES[actions[Math.floor(Math.random() ** 2 * actions.length)]];
        const query = `mutation ($id: ID!, $version: Int) { ${move}(gameId: $id, version: $version) { ${PUBLIC} } }`;
        game = await ask(mover, query, { id, version: game.version });
        this.note(game);
        this.moves++;
      }
    } finally {
      for (const stream of streams) {
        stream.stop();
        for (const { data } of stream.frames) if (data) this.note(data.game);
      }
    }
  }

  private note(game): void {
    const versions = this.seen.get(game.id) ?? new Map();
    this.seen.set(game.id, versions.set(game.version, JSON.stringify(game)));
  }
}

async function ask(client, query: string, variables: object) {
  const { data, errors } = await client.sendOverSocket(query, variables);
  if (errors) throw Object.assign(new Error(errors[0].message), { refusal: errors[0].extensions });
  return Object.values(data)[0];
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

export const seatPairs = (server, count: number): Promise<Pair[]> =>
  Promise.all(
    Array.from(
      { length: count },
      async () => new Pair([await server.person('TEACHER'), await server.person('STUDENT')]),
    ),
  );

export const movesOf = (pairs: Pair[]) => pairs.reduce((sum, { moves }) => sum + moves, 0);

export async function verifyAll(pairs: Pair[], server): Promise<number> {
  const counts = await Promise.all(pairs.map((pair) => pair.verify(server)));
  return counts.reduce((sum, count) => sum + count, 0);
}
