const PLAYER = 'player { id name left invited declined }';
export const GREED = `id version status turn { id } winner { id } deadline actions fairness { commitment seed }
  ... on GreedGame { round turnPoints diceLeft setAside seats { ${PLAYER} total entered left }
    lastThrow { dice points counted } lastTurn { ending points } }`;

export const START = `mutation ($input: GreedStartInput!) { greedStart(input: $input) { ${GREED} } }`;
export const ON_DEVICE = `mutation ($names: [String!]!) { greedStartOnDevice(input: { names: $names }) { ${GREED} } }`;
export const THROW = `mutation ($id: ID!, $version: Int) { greedThrow(gameId: $id, version: $version) { ${GREED} } }`;
export const BANK = `mutation ($id: ID!, $version: Int) { greedBank(gameId: $id, version: $version) { ${GREED} } }`;
export const LEAVE = `mutation ($id: ID!, $playerId: ID) { gameLeave(gameId: $id, playerId: $playerId) { ${GREED} } }`;
export const READ = `query ($id: ID!) { game(id: $id) { ${GREED} } }`;

/** Students who share a class group. */
export async function classmates(server, count) {
  const { id } = await server.admin.get('mutation ($name: String!) { groupCreate(name: $name) { id } }', {
    name: crypto.randomUUID(),
  });
  const students = [];
  while (students.length < count) students.push(await server.person('STUDENT', { groupIds: [id] }));
  return students;
}

export const startGreed = (starter, players, input = {}) =>
  starter.get(START, { input: { playerIds: players.map(({ id }) => id), ...input } });
