// What one person can send to hold up a class. Each shape gets the helpers of sender.js.
const many = (count, write) => Array.from({ length: count }, (_, n) => write(n)).join(' ');
const aliased = (count, field) => many(count, (n) => `a${n}: ${field}`);

const START = 'mutation { greedStartOnDevice(input: { names: ["Ann"] }) { id } }';
const THROW = 'mutation ($id: ID!) { greedThrow(gameId: $id) { version } }';
const watching = (fields) => `subscription ($id: ID!) { game(id: $id) { ${fields} } }`;
const HISTORIES = aliased(18, 'history(first: 1) { nodes { version } }');
const STEPS = 'nodes { at action player { name } game { status players { id name } turn { id } } }';
const conflicting = (field) => `me { ${`a: ${field} b: ${field} `.repeat(25)} }`;
const BULKY = `{ __schema { types { fields { ${aliased(40, 'description')} } } } }`;

/** `who` is a new student unless given. A `veteran` has played ten long games, and `guests` are 300. */
export const SHAPES = {
  nothing: { send() {} },
  '50 reviews of each of ten long games': {
    who: 'veteran',
    send: ({ posts }) => posts(20, `{ games(first: 20) { nodes { ${aliased(50, 'review { measure }')} } } }`),
  },
  'an alias of 250,000 letters': {
    who: 'visitor',
    send: ({ posts }) => posts(5, `{ __schema { types { fields { ${'x'.repeat(250_000)}: name } } } }`),
  },
  '2,900 subscriptions of 18 histories': {
    who: 'guest',
    async send({ socket, keepPausing, gameId }) {
      (await socket()).burst(2900, watching(HISTORIES), { id: gameId });
      await keepPausing();
    },
  },
  '2,900 plain subscriptions': {
    async send({ socket, ask, repeat }) {
      const { id } = await ask(START);
      (await socket()).burst(2900, watching('version status turn { id } players { name }'), { id });
      await repeat(() => ask(THROW, { id }));
    },
  },
  '300 invitations called off': {
    async send({ ask, repeat, playerIds }) {
      const invite = 'mutation ($playerIds: [ID!]!) { greedStart(input: { playerIds: $playerIds }) { id } }';
      const callOff = 'mutation ($id: ID!) { gameCallOff(gameId: $id) { id } }';
      await repeat(async () => ask(callOff, await ask(invite, { playerIds })), 300);
    },
  },
  'whole histories, as large as allowed': {
    who: 'veteran',
    send: ({ posts }) =>
      posts(8, `{ games(first: 10) { nodes { ${aliased(4, `history(first: 1000) { ${STEPS} }`)} } } }`),
  },
  'an answer of half a million fields': {
    who: 'veteran',
    send: ({ posts }) =>
      posts(
        5,
        `{ games(first: 10) { nodes { history(first: 600) { nodes { ${aliased(90, 'version')} } } } } }`,
      ),
  },
  'records and results': {
    who: 'veteran',
    send: ({ posts }) =>
      posts(
        100,
        `{ me { ${aliased(30, 'results { nodes { canOpen } }')} ${many(50, (n) => `b${n}: record { games }`)} } }`,
      ),
  },
  'strategy tables': {
    send: ({ posts }) =>
      posts(100, `{ ${aliased(50, 'twentyOneStrategy { positions { best stand moves } }')} }`),
  },
  'an error in every field': {
    who: 'visitor',
    send: ({ posts }) =>
      posts(
        200,
        `query ($x: Boolean = true) { __schema { types { fields { ${aliased(60, 'type { name @skip(if: $x) }')} } } } }`,
        { x: null },
      ),
  },
  'documents that are slow to validate': {
    send: ({ posts }) =>
      posts(100, (n) => `${'\n'.repeat(900)} query Q${n} { ${conflicting('id')} ${conflicting('name')} }`),
  },
  'a new document for each subscription': {
    async send({ socket }) {
      const filler = many(30, (n) => `query Q${n} { me { ${'id '.repeat(45)} } }`);
      (await socket()).burst(
        1000,
        (n) => `query N${n} { __typename } subscription S { me { id } } ${filler}`,
        {},
        'S',
      );
    },
  },
  'operations to compile': {
    async send({ socket }) {
      const nested = (depth) =>
        depth ? `history(first: 1) { nodes { game { id ${nested(depth - 1)} } } }` : 'id';
      (await socket()).burst(
        4000,
        (n) => `query Q${Math.floor(n / 52)} { game(id: "x") { ${nested(1 + (Math.floor(n / 52) % 9))} } }`,
      );
    },
  },
  'variables that do not fit': {
    send: ({ posts }) =>
      posts(100, 'mutation ($input: GreedStartInput!) { greedStart(input: $input) { id } }', {
        input: Object.fromEntries(Array.from({ length: 18_000 }, (_, n) => [`k${n}`, 0])),
      }),
  },
  'moves in 100 games at once': {
    async send({ ask, socket }) {
      const games = await Promise.all(Array.from({ length: 100 }, () => ask(START)));
      const throws = games.map(({ id }, n) => `a${n}: greedThrow(gameId: "${id}") { version }`);
      (await socket()).burst(45, `mutation { ${throws.join(' ')} }`);
    },
  },
  'password changes': {
    send: ({ posts }) => posts(200, 'mutation { passwordChange(current: "", new: "a new password") }'),
  },
  'wrong passwords and made-up tokens': {
    who: 'visitor',
    async send({ posts }) {
      posts(100, (n) => `mutation { signIn(username: "nobody${n}", password: "a guess") { token } }`);
      posts(900, '{ me { id } }', {}, (n) => `made-up-${n}`);
    },
  },
  '100 sockets of 2,000 messages and pings': {
    async send({ socket }) {
      for (const { burst, raw } of await Promise.all(Array.from({ length: 100 }, socket))) {
        burst(1000, '{ me { id groups { id } } }');
        for (let n = 0; n < 1000; n++) raw.ping();
      }
    },
  },
  'large answers that are never read': {
    async send({ socket }) {
      for (const { burst, raw } of await Promise.all(Array.from({ length: 20 }, socket))) {
        raw.pause();
        burst(20, BULKY);
      }
    },
  },
  '500 event streams that are never read': {
    async send({ ask, streams, repeat }) {
      const { id } = await ask(START);
      streams(500, watching(`history { nodes { ${'x'.repeat(5000)}: version } }`), { id });
      await repeat(() => ask(THROW, { id }));
    },
  },
  'new house rules to solve': {
    send: ({ posts }) =>
      posts(
        50,
        (n) =>
          `{ ${many(50, (k) => `a${k}: solution(game: { greed: { goal: ${10_000 - 100 * k}, entry: ${50 * (n % 20)} } }) { firstWins }`)} }`,
      ),
  },
  'games under new house rules': {
    async send({ ask, repeat }) {
      await repeat((n) => {
        const rules = `rules: { goal: ${10_000 - 100 * (n % 90)} }, coach: true, bots: [PERFECT]`;
        return ask(`mutation { greedStartOnDevice(input: { names: ["Ann"], ${rules} }) { id } }`);
      }, 100);
    },
  },
  'strategy tables of the largest rules': {
    async send({ posts }) {
      const table = 'twentyOneStrategy(rules: { lowestCard: 1, highestCard: 11, limit: 31 })';
      posts(20, `{ ${aliased(50, `${table} { positions { best stand moves } }`)} }`);
    },
  },
  'strategy tables of Greed': {
    send: ({ posts }) => posts(100, `{ ${aliased(99, 'greedStrategy(total: 0) { __typename }')} }`),
  },
  'a student who deals, and never reads': {
    who: 'dealer',
    async send({ socket }) {
      const { burst, raw } = await socket();
      raw.pause();
      burst(200, `{ __schema { types { fields { ${'x'.repeat(200_000)}: name } } } }`);
    },
  },
  '300 guests who each ask for large answers': {
    who: 'guests',
    async send({ socket, tokens }) {
      for (const { burst } of await Promise.all(tokens.map((bearer) => socket({ bearer })))) burst(5, BULKY);
    },
  },
  '300 guests who each read the database': {
    who: 'guests',
    async send({ socket, tokens }) {
      for (const { burst } of await Promise.all(tokens.map((bearer) => socket({ bearer }))))
        burst(5, `{ ${aliased(10, 'games(first: 5) { totalCount }')} }`);
    },
  },
  '50,000 pipelined requests': {
    who: 'visitor',
    send: ({ pipeline }) => pipeline(25, 2000, '/graphql?query={__typename}'),
  },
};
