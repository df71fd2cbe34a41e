import { describePeople } from '../../lessons/export/people.ts';
import { type CsvCell, type CsvDelimiter, writeCsv } from '../../platform/csv.ts';
import type { Database } from '../../platform/database/database.ts';
import { chunksOf } from '../../platform/structures/collections.ts';
import { mapInTurns } from '../../platform/structures/map-in-turns.ts';
import type { Person } from '../../roster/people/person.ts';
import type { Results, Standing } from './results.ts';
import { courseIdOf, type Tournament } from './store.ts';

const STRATEGIES_A_QUERY = 50;

interface Row extends Standing {
  readonly person: Awaited<ReturnType<typeof describePeople>>[number] | undefined;
  readonly strategy: string | undefined;
}

const rounded = (chance: number | null | undefined) => (chance == null ? null : Number(chance.toFixed(6)));

export const TOURNAMENT_COLUMNS: Readonly<Record<string, (row: Row) => CsvCell>> = {
  run: ({ tournament }) => tournament.run,
  place: ({ place }) => place,
  name: ({ person, name }) => person?.name ?? name,
  username: ({ person }) => person?.username,
  id_number: ({ person }) => person?.idNumber,
  groups: ({ person }) => person?.groups.join(', '),
  score: ({ score }) => rounded(score),
  against_best_play: ({ againstBestPlay }) => rounded(againstBestPlay),
  best_reply_wins: ({ bestReplyWins }) => rounded(bestReplyWins),
  costliest_line: ({ costliestLine, costliestCost }) =>
    costliestCost === null ? null : (costliestLine ?? 'otherwise'),
  costliest_cost: ({ costliestCost }) => rounded(costliestCost),
  previous_place: ({ before }) => before?.place,
  previous_score: ({ before }) => rounded(before?.score),
  carried_over: ({ carriedOver }) => carriedOver,
  strategy: ({ strategy }) => strategy,
};

/** The standings as a CSV file. A guest who was linked to a student is credited to them. */
export async function exportTournament(
  { database, results }: { database: Database; results: Results },
  viewer: Person,
  tournament: Tournament,
  delimiter: CsvDelimiter,
): Promise<string> {
  const standings = await results.standings(tournament, 0, Infinity);
  const credited = (userId: string) => tournament.room?.participants.get(userId)?.linkedToId ?? userId;
  const userIds = standings.map(({ userId }) => userId);
  const described = await describePeople(database, viewer, userIds.map(credited), courseIdOf(tournament));
  const people = new Map(described.map((person) => [person.id, person]));
  const strategies = new Map<string, string>();
  for (const ids of chunksOf(userIds, STRATEGIES_A_QUERY)) {
    const where = { tournamentId: tournament.id, userId: { in: ids } };
    for (const { userId, lines } of await database.prisma.tournamentEntry.findMany({ where }))
      strategies.set(userId, JSON.stringify(lines));
  }
  const rows = await mapInTurns(standings, (standing) => {
    const { userId } = standing;
    const row = { ...standing, person: people.get(credited(userId)), strategy: strategies.get(userId) };
    return Object.values(TOURNAMENT_COLUMNS).map((cellOf) => cellOf(row));
  });
  return writeCsv([Object.keys(TOURNAMENT_COLUMNS), ...rows], delimiter);
}
