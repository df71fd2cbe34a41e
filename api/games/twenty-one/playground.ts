// Lines are short, since the editor has half of a laptop's screen and does not wrap.

const TABLE = `
fragment Table on TwentyOneGame {
  id
  version
  status
  turn { name }
  winner { name }
  actions
  seats {
    player { name }
    cardCount
    standing
    # Null while it is another's hidden hand.
    cards
    score
  }
}`;

const gameId = '{\n  "gameId": "paste the id from StartGame"\n}';

/** What the playground opens with: a game of Twenty-one, from left to right. */
export const EXAMPLE_TABS = [
  {
    query: `# These tabs play a game, from left to right.
# Run each with the play button. The book on
# the left describes every field.
#
# If "me" is null, sign in to the app in this
# browser, or put a token under Headers.
query WhoAmI {
  me { id name roles }
}`,
  },
  {
    query: `# A game against a bot. You move first.
# Copy its id for the next tab.
mutation StartGame {
  practiceStart(
    input: { kind: "TwentyOne", bots: [PERFECT] }
  ) { ...Table }
}
${TABLE}`,
  },
  {
    query: `# Paste the game's id under Variables, below.
# The play button offers both moves.
mutation TakeCard($gameId: ID!) {
  twentyOneTakeCard(gameId: $gameId) { ...Table }
}

mutation Stand($gameId: ID!) {
  twentyOneStand(gameId: $gameId) { ...Table }
}
${TABLE}`,
    variables: gameId,
  },
  {
    query: `# A subscription: your inbox, sent again each
# time it changes. Leave it running, and play
# in the app or in a second window.
subscription WatchMyTasks {
  myTasks { kind game { ...Table } }
}
${TABLE}`,
  },
  {
    query: `# A result waits in your inbox until you
# acknowledge it. The seed checks the draws.
mutation ReadResult($gameId: ID!) {
  gameAcknowledge(gameId: $gameId) {
    ...Table
    fairness { commitment seed }
    history { nodes { action drawn } }
  }
}
${TABLE}`,
    variables: gameId,
  },
  {
    query: `# For teachers: a game against a student, who
# moves first. With DEALER, a dealer answers
# each request with twentyOneDealCard.
mutation ChallengeStudent($id: ID!) {
  twentyOneStart(
    input: { studentId: $id, cardSource: RANDOM }
  ) { ...Table }
}

query Students {
  users(role: STUDENT, first: 5) {
    nodes { id name }
  }
}
${TABLE}`,
    variables: '{\n  "id": "paste a student\'s id from Students"\n}',
  },
];
