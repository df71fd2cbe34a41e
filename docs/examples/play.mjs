// Plays a game of Twenty-one against a bot, over graphql-ws.
// The token must be a full one, not read-only.
//   node docs/examples/play.mjs <token> [http://localhost:4000]
import { CloseCode, createClient } from 'graphql-ws';
import WebSocket from 'ws';

function quit(message) {
  console.error(message);
  process.exit(1);
}

const [token, address = 'http://localhost:4000'] = process.argv.slice(2);
const client = createClient({
  url: `${address.replace(/^http/, 'ws')}/graphql`,
  webSocketImpl: WebSocket,
  connectionParams: { authorization: `Bearer ${token}` },
  retryAttempts: 0,
  on: {
    error: (error) => quit(`${address} cannot be reached: ${error.message}`),
    closed: ({ code }) => code === CloseCode.Forbidden && quit('The token was refused.'),
  },
});

async function* results(query, variables) {
  for await (const { data, errors } of client.iterate({ query, variables })) {
    if (errors) quit(`${errors[0].extensions.code}: ${errors[0].message}`);
    yield Object.values(data)[0];
  }
}
const send = async (query, variables) => (await results(query, variables).next()).value;

const { id } = await send('mutation { practiceStart(input: { kind: "TwentyOne", bots: [PERFECT] }) { id } }');

const WATCH = `subscription ($id: ID!) {
  game(id: $id) {
    version status actions winner { name }
    ... on TwentyOneGame { seats { player { name isViewer } score } }
  }
}`;

let answered = 0;
for await (const { version, status, actions, winner, seats } of results(WATCH, { id })) {
  console.log(seats.map(({ player, score }) => `${player.name}: ${score ?? 'hidden'}`).join(', '));
  if (status !== 'RUNNING') {
    console.log(winner ? `${winner.name} wins.` : 'Nobody wins.');
    break;
  }
  if (actions.length === 0 || version === answered) continue;
  answered = version;
  const move =
    seats.find(({ player }) => player.isViewer).score < 15 ? 'twentyOneTakeCard' : 'twentyOneStand';
  // With the version, sending this twice could never draw two cards.
  await send(`mutation ($id: ID!, $version: Int) { ${move}(gameId: $id, version: $version) { id } }`, {
    id,
    version,
  });
}

await send('mutation ($id: ID!) { gameAcknowledge(gameId: $id) { id } }', { id });
await client.dispose();
