import { createRequire } from 'node:module';
import { game } from '../bgio-game.js';
const require = createRequire(import.meta.url);
const { Client, LobbyClient } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');

export function connect(port, matchID, p, credentials, onState) {
  const client = Client({
    game,
    matchID,
    playerID: `${p}`,
    credentials,
    debug: false,
    multiplayer: SocketIO({
      server: `http://127.0.0.1:${port}`,
      socketOpts: { transports: ['websocket'], forceNew: true, reconnection: false },
    }),
  });
  client.subscribe((s) => s && onState(p, s.G));
  client.start();
  return { client, credentials, send: (move) => client.moves[move](), close: () => client.stop() };
}

export async function open(port, onState) {
  const lobby = new LobbyClient({ server: `http://127.0.0.1:${port}` });
  const { matchID: id } = await lobby.createMatch('cards', { numPlayers: 2 });
  const credentials = [];
  for (const p of [0, 1])
    credentials[p] = (
      await lobby.joinMatch('cards', id, { playerID: `${p}`, playerName: `p${p}` })
    ).playerCredentials;
  return { id, players: credentials.map((c, p) => connect(port, id, p, c, onState)) };
}
