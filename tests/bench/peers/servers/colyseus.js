import WebSocket from 'ws';
import { Server, Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { schema, t, StateView } from '@colyseus/schema';
import { fresh, apply, randomCard } from '../rules.js';
import { ready } from './control.js';

globalThis.WebSocket ??= WebSocket; // 0.18 declares Node >= 22 and reads this global when a player reconnects

const { PORT } = process.env;
const Player = schema({ sum: t.uint8().view(), stood: t.boolean(), wins: t.uint32() }, 'Player');
const State = schema(
  { players: t.array(Player), turn: t.uint8(), hand: t.uint32(), seq: t.uint32() },
  'State',
);

class Cards extends Room {
  maxClients = 2;
  g = fresh();
  seats = new Map();

  onCreate() {
    // patchRate = null starts a 60 Hz clock timer per room, so a long interval is the cheaper way to switch patching off.
    this.patchRate = 60_000;
    this.state = new State();
    this.state.players.push(new Player(), new Player());
    this.publish();
    for (const move of ['take', 'stand']) {
      this.onMessage(move, (client) => {
        const p = this.seats.get(client.sessionId);
        if (this.g.turn !== p) return;
        apply(this.g, p, move, randomCard);
        this.publish();
        this.broadcastPatch();
      });
    }
  }

  // Assigning an unchanged value sends nothing.
  publish() {
    const { g, state } = this;
    state.turn = g.turn;
    state.hand = g.hand;
    state.seq = g.seq;
    state.players.forEach((pl, i) => {
      pl.sum = g.sums[i];
      pl.stood = g.stood[i];
      pl.wins = g.wins[i];
    });
  }

  onJoin(client) {
    const p = this.seats.size;
    this.seats.set(client.sessionId, p);
    client.view = new StateView();
    client.view.add(this.state.players[p]);
  }

  onDrop(client) {
    this.allowReconnection(client, 30);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('cards', Cards);
await server.listen(+PORT, '127.0.0.1');
ready(transport.server);
