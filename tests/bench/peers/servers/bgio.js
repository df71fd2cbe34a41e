import { createRequire } from 'node:module';
import { game } from '../bgio-game.js';
import { ready } from './control.js';
const require = createRequire(import.meta.url);
const { Server } = require('boardgame.io/server');

const { MODE, PORT, PG_URL } = process.env;
let db; // undefined = the in-memory store
if (MODE === 'pg') db = new (require('bgio-postgres').PostgresStore)(PG_URL, { logging: false });

// run() has no host option and would listen on every interface; it hands `port` to net.listen as it is.
const { appServer } = await Server({ games: [game], db, origins: [] }).run({
  port: { port: +PORT, host: '127.0.0.1' },
});
ready(appServer);
