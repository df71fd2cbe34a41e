import { policy } from '../peers/rules.js';

/** The app finds a dead socket by pinging when it has heard nothing for this long. */
const PING_AFTER_MS = 2000;

const crash = (error) => {
  throw error;
};

const isAboutGame = ({ variables }) => JSON.stringify(variables ?? {}).includes('$game');

export const filledIn = (variables = {}, ids) =>
  JSON.parse(JSON.stringify(variables).replace(/\$(\w+)/g, (_, name) => ids[name]));

/** One player's device, which sends what a recording of the app has it send. */
export class Phone {
  /** The game on show, and when it arrived. */
  game = null;
  arrivedAt = 0;
  pings = true;
  onGame = () => {};
  onPlace = () => {};
  #stops = [];

  static async open(server, person, recording, ids = {}) {
    const phone = Object.assign(new Phone(), { server, person, recording, ids });
    phone.socket = await server.connect(person.token);
    phone.socket.pingWhenQuiet(PING_AFTER_MS, () => phone.pings);
    await Promise.all(recording.held.filter((held) => !isAboutGame(held)).map((held) => phone.#follow(held)));
    return phone;
  }

  async show(gameId) {
    this.ids = { ...this.ids, game: gameId };
    await this.#sendAll(this.recording.opening);
    for (const stop of this.#stops.splice(0)) stop();
    await Promise.all(this.recording.held.filter(isAboutGame).map((held) => this.#follow(held, this.#stops)));
  }

  get isToMove() {
    return this.game.turn?.id === this.person.id;
  }

  move() {
    const { score } = this.game.seats[this.game.players.findIndex(({ isViewer }) => isViewer)];
    return this.#sendAll(this.recording.moves[policy(score)], { version: this.game.version });
  }

  readResult = () => this.#sendAll(this.recording.result);

  leave = () => this.#sendAll(this.recording.leaving);

  async #sendAll(operations, changes) {
    for (const { query, variables, bySocket } of operations) {
      const filled = { ...filledIn(variables, this.ids), ...changes };
      await (bySocket ? this.socket.ask(query, filled) : this.server.post(query, filled, this.person.token));
    }
  }

  /** Resolves at the first frame. */
  #follow({ query, variables, operationName }, stops = []) {
    return new Promise((resolve) => {
      const onFrame = (value) => {
        resolve();
        if (operationName === 'Place') this.onPlace((this.place = value));
        if (operationName !== 'Game') return;
        const game = { ...(value.whole ?? this.game), ...value };
        if (game.id === this.game?.id && game.version === this.game.version) return;
        [this.game, this.arrivedAt] = [game, performance.now()];
        this.onGame();
      };
      stops.push(this.socket.subscribe(query, filledIn(variables, this.ids), onFrame, crash));
    });
  }
}

/** Makes the move that is due. Once both hold the new state, gives the time that the opponent's copy took. */
export function moveBetween(phones) {
  const [mover, opponent] = phones[0].isToMove ? phones : phones.toReversed();
  const [{ version }, sentAt] = [mover.game, performance.now()];
  return new Promise((resolve, reject) => {
    mover.onGame = opponent.onGame = () =>
      phones.every(({ game }) => game.version > version) && resolve(opponent.arrivedAt - sentAt);
    mover.move().catch(reject);
  });
}

export const isRunning = ([{ game }]) => game?.status === 'RUNNING';
