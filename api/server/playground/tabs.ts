const GAME = `
fragment Table on TwentyOneGame {
  id
  version
  status
  turn { name }
  winner { name }
  actions
  # A hand that is not yours is null until a tie or the end shows it.
  seats { player { name } cards score cardCount standing }
}`;

const gameId = JSON.stringify({ gameId: 'paste the id from StartGame' }, null, 2);

/** What the playground opens with: a game of Twenty-one, from left to right. */
export const EXAMPLE_TABS = [
  {
    query: `# Welcome to Facedown's API. The tabs play a game, from left to right.
# Run one with the play button or Ctrl-Enter; the book on the left describes every field.
#
# You are whoever is signed in to the app in this browser. If "me" is null, sign in there first.
query WhoAmI {
  me { id name roles }
  users(role: STUDENT, first: 5) { nodes { id name } }
}`,
  },
  {
    query: `# A game against a bot, in which you move first. Copy its id for the next tab.
mutation StartGame {
  practiceStart(input: { kind: "TwentyOne", bots: [PERFECT] }) { ...Table }
}
${GAME}`,
  },
  {
    query: `# Paste the game's id under Variables, below. The play button then offers both moves.
mutation TakeCard($gameId: ID!) {
  twentyOneTakeCard(gameId: $gameId) { ...Table }
}

mutation Stand($gameId: ID!) {
  twentyOneStand(gameId: $gameId) { ...Table }
}
${GAME}`,
    variables: gameId,
  },
  {
    query: `# A subscription: your inbox, sent again whenever it changes.
# Leave it running, and play in the app or in a second playground window.
subscription WatchMyTasks {
  myTasks { kind game { ...Table } }
}
${GAME}`,
  },
  {
    query: `# The result waits in your inbox until you acknowledge it. The seed lets you check the draws.
mutation ReadResult($gameId: ID!) {
  gameAcknowledge(gameId: $gameId) {
    ...Table
    fairness { commitment seed }
    history { nodes { action player { name } drawn } }
  }
}
${GAME}`,
    variables: gameId,
  },
  {
    query: `# For teachers: a game against a student from WhoAmI, who moves first.
# With cardSource DEALER, a member of Department Head answers each request with twentyOneDealCard.
mutation ChallengeStudent($studentId: ID!) {
  twentyOneStart(input: { studentId: $studentId, cardSource: RANDOM }) { ...Table }
}
${GAME}`,
    variables: JSON.stringify({ studentId: "paste a student's id from WhoAmI" }, null, 2),
  },
];
