export const FIXTURES = 'tests/compatibility/counting/fixtures/0.1.0';

const COUNTS = `{
  myTasks { kind }
  users(role: STUDENT) { nodes { username record { games wins losses } } }
  me { username record { games wins losses } }
  lessons { nodes { title latestRound { gamesPlanned } monitor { leaderboard { name played wins } } } } }`;

/** Records as "games wins losses" by username, and leaderboards as "name played wins" by lesson. */
export async function readCounts(teacher) {
  const { myTasks, users, me, lessons } = await teacher.ask(COUNTS);
  const inWords = (figures) => Object.values(figures).join(' ');
  const byTitle = (valueOf) =>
    Object.fromEntries(lessons.nodes.map((lesson) => [lesson.title, valueOf(lesson)]));
  return {
    unreadResults: myTasks.length,
    records: Object.fromEntries(
      [...users.nodes, me].map(({ username, record }) => [username, inWords(record)]),
    ),
    leaderboards: byTitle(({ monitor }) => monitor.leaderboard.map(inWords)),
    gamesPlanned: byTitle(({ latestRound }) => latestRound.gamesPlanned),
  };
}
