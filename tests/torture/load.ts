import assert from 'node:assert/strict';
import { START } from '../support/actors/twenty-one.ts';
import { anyMove, PUBLIC, Seen } from './seen.ts';
import { ask, together, untilKilled } from './workload.ts';

const WATCH = `subscription ($id: ID!) { game(id: $id) { ${PUBLIC} } }`;
const START_GREED = 'mutation ($ids: [ID!]!) { greedStart(input: { playerIds: $ids }) { id } }';
const READ = `query ($id: ID!) { game(id: $id) { ${PUBLIC} actions } }`;
const ACKNOWLEDGE = 'mutation ($id: ID!) { gameAcknowledge(gameId: $id) { id } }';
const TASKS = '{ myTasks { game { id } } }';

/** Two people who play game after game, and remember every state that either of them was shown. */
class Pair {
  moves = 0;
  private gameId = null;
  private games = 0;
  private readonly seen = new Seen();
  /** The games whose results both have acknowledged. */
  private readonly read = new Set<string>();

  constructor(private readonly people: [teacher: object, student: object]) {}

  /** Plays flat out until the server goes or refuses. Returns the refusal, if that is what ended it. */
  play(server) {
    const [teacher, student] = this.people.map(server.as);
    return untilKilled([teacher, student], async () => {
      this.gameId ??= await this.start(teacher, student);
      await this.playGame(teacher, student);
      await together([teacher, student].map((player) => ask(player, ACKNOWLEDGE, { id: this.gameId })));
      this.read.add(this.gameId);
      this.gameId = null;
    });
  }

  async verify(server): Promise<number> {
    for (const person of this.people)
      for (const { game } of await server.as(person).get(TASKS))
        assert.ok(!this.read.has(game.id), `LOST: an acknowledgement of ${game.id}`);
    this.read.clear();
    return this.seen.verify(server.as(this.people[0]));
  }

  private async start(teacher, student): Promise<string> {
    const game =
      this.games++ % 4 === 3
        ? await ask(teacher, START_GREED, { ids: [teacher.id, student.id] })
        : await ask(teacher, START, { input: { studentId: student.id } });
    this.seen.noteStart(game.id);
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
        game = await anyMove(mover, game, actions);
        this.seen.note(game);
        this.moves++;
      }
    } finally {
      for (const stream of streams) {
        stream.stop();
        for (const { data } of stream.frames) if (data) this.seen.note(data.game);
      }
    }
  }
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
