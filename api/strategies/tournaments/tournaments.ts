import type { Rooms } from '../../lessons/rooms.ts';
import type { CsvDelimiter } from '../../platform/csv.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Play } from '../../play/play.ts';
import { requireCourse } from '../../roster/course-access.ts';
import type { Person } from '../../roster/people/person.ts';
import type { Matches } from '../matches.ts';
import { notScored, requireRunsTournament } from './access.ts';
import { Closing } from './closing.ts';
import { Entries } from './entries.ts';
import { exportTournament } from './export.ts';
import { Finder } from './finder.ts';
import { Opening } from './opening.ts';
import { Results } from './results.ts';
import { Scorer } from './scoring/scorer.ts';
import type { Tournament } from './store.ts';

export type Tournaments = Awaited<ReturnType<typeof startTournaments>>;

/** Wires the parts of tournaments together, and carries on with those that are due or half scored. */
export async function startTournaments(
  platform: Platform,
  { rooms, play, matches }: { rooms: Rooms; play: Play; matches: Matches },
) {
  const { database } = platform;
  const finder = new Finder(platform, rooms);
  const entries = new Entries(platform, play.registry);
  const scorer = new Scorer(platform, matches);
  const results = new Results(database);
  const closing = new Closing(platform, { finder, entries, scorer });
  await closing.resume();

  return {
    finder,
    entries,
    scorer,
    results,
    closing,
    opening: new Opening(platform, { rooms, play, finder, closing }),
    async close(teacher: Person, id: string): Promise<Tournament> {
      const tournament = await finder.require(teacher, id);
      requireRunsTournament(teacher, tournament);
      if (tournament.courseId !== null)
        await requireCourse(database.prisma, teacher, tournament.courseId, 'run');
      await closing.close(id);
      return finder.require(teacher, id);
    },
    export(teacher: Person, tournament: Tournament, delimiter: CsvDelimiter): Promise<string> {
      requireRunsTournament(teacher, tournament);
      if (!tournament.scoredAt) throw notScored();
      return exportTournament({ database, results }, teacher, tournament, delimiter);
    },
    stop: () => closing.stop(),
  };
}
