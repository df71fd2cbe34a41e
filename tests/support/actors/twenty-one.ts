const SEATS = 'seats { player { id name } score cards cardCount standing }';
export const GAME = `id version status turn { id } winner { id } deadline fairness { commitment seed }
  ... on TwentyOneGame { cardSource awaitingDealer ending ${SEATS} ties { ${SEATS} } }`;

export const START = `mutation ($input: TwentyOneStartInput!) { twentyOneStart(input: $input) { ${GAME} } }`;
export const TAKE = `mutation ($id: ID!, $version: Int) { twentyOneTakeCard(gameId: $id, version: $version) { ${GAME} } }`;
export const STAND = `mutation ($id: ID!, $version: Int) { twentyOneStand(gameId: $id, version: $version) { ${GAME} } }`;
export const DEAL = `mutation ($id: ID!, $points: Int!, $version: Int!) { twentyOneDealCard(gameId: $id, points: $points, version: $version) { ${GAME} } }`;
export const DEAL_COURT = `mutation ($id: ID!, $court: CourtCard, $points: Int = 10, $version: Int!) { twentyOneDealCard(gameId: $id, points: $points, court: $court, version: $version) { id } }`;
export const LEAVE = `mutation ($id: ID!) { gameLeave(gameId: $id) { ${GAME} } }`;
export const READ = `query ($id: ID!) { game(id: $id) { ${GAME} } }`;
export const WATCH = `subscription ($id: ID!) { game(id: $id) { ${GAME} } }`;
export const TASKS = '{ myTasks { id kind game { id version } } }';

/** A new teacher, student and dealer, and a game between the first two whose cards the test chooses. */
export async function dealerGame(server, input = {}) {
  const [teacher, student, dealer] = [
    await server.person('TEACHER'),
    await server.person('STUDENT'),
    await server.person('DEALER'),
  ];
  const game = await teacher.get(START, { input: { studentId: student.id, cardSource: 'DEALER', ...input } });
  const { id } = game;
  return {
    teacher,
    student,
    dealer,
    game,
    id,
    /** The player asks for a card and the dealer enters it. Returns the game as the dealer sees it. */
    async take(player, points) {
      const { version } = await player.get(TAKE, { id });
      return dealer.get(DEAL, { id, points, version });
    },
    stand: (player) => player.get(STAND, { id }),
  };
}

export const onGame = (mutation) => `mutation ($id: ID!) { ${mutation}(gameId: $id) { ${GAME} } }`;

/** A game's steps as "ACTION by CAUSE". */
export async function stepsOf(viewer, id) {
  const query = 'query ($id: ID!) { game(id: $id) { history(first: 1000) { nodes { action cause } } } }';
  return (await viewer.get(query, { id })).history.nodes.map(({ action, cause }) => `${action} by ${cause}`);
}
