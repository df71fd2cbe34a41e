import type { CsvDelimiter } from '../../platform/csv.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Person } from '../../roster/people/person.ts';
import type { Tournaments } from '../../strategies/tournaments/tournaments.ts';
import { asFileName, type TextFile } from './zip.ts';

/** The results of the course's tournaments and of its lessons', but for rehearsals. */
export async function* tournamentFiles(
  { database, tournaments }: { database: Database; tournaments: Tournaments },
  viewer: Person,
  courseId: string,
  delimiter: CsvDelimiter,
): AsyncIterable<TextFile> {
  const scored = await database.prisma.tournament.findMany({
    where: {
      scoredAt: { not: null },
      OR: [{ courseId }, { lesson: { courseId, rehearsal: false, deletedAt: null } }],
    },
    orderBy: { id: 'asc' },
    select: { id: true },
  });
  for (const [index, { id }] of scored.entries()) {
    const tournament = await tournaments.finder.find(viewer, id);
    if (!tournament) continue;
    const number = String(index + 1).padStart(String(scored.length).length, '0');
    const name = `${number} ${asFileName(tournament.title)}`.trim();
    yield [`tournaments/${name}.csv`, await tournaments.export(viewer, tournament, delimiter)];
  }
}
