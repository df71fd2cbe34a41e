import { LRUCache } from 'lru-cache';
import type { Prisma } from '../../generated/prisma/client.ts';
import type { Rooms } from '../../lessons/rooms.ts';
import { RESYNC } from '../../platform/bus.ts';
import { isId } from '../../platform/ids.ts';
import type { Platform } from '../../platform/platform.ts';
import { managesRoster, taughtIds } from '../../roster/course-access.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import { maySee, noSuchTournament } from './access.ts';
import {
  entriesTopic,
  type Tournament,
  type TournamentRow,
  TOURNAMENTS_CHANGED,
  TOURNAMENTS_ENTERED,
  tournamentTopic,
  WITH_NEXT,
} from './store.ts';

const ROWS_KEPT = 500;

export interface TournamentFilter {
  readonly courseId?: string | null;
  readonly lessonId?: string | null;
  readonly open?: boolean | null;
  readonly after?: string | null;
}

const inCourses = (ids: string[]): Prisma.TournamentWhereInput => ({
  OR: [{ courseId: { in: ids } }, { lesson: { courseId: { in: ids } } }],
});

function listedFor(person: Person, now: Date): Prisma.TournamentWhereInput[] {
  const taught = inCourses(taughtIds(person));
  if (person.onlyCourseId) return [taught];
  if (hasRole(person, 'ADMIN')) return [{ id: { not: '' } }];
  const courseId = { in: person.courses.map(({ id }) => id) };
  const entered = { entries: { some: { userId: person.id } } };
  const invited = [{ groupIds: { isEmpty: true } }, { groupIds: { hasSome: [...person.groupIds] } }];
  const outside = { courseId: null, lessonId: null };
  return [
    taught,
    { courseId, openedAt: { lte: now }, OR: [...invited, entered] },
    { lesson: { participants: { some: { userId: person.id, removedAt: null } } } },
    ...(hasRole(person, 'STUDENT') ? [{ ...outside, ...entered }] : []),
    ...(managesRoster(person)
      ? [{ ...outside, teacherId: person.id }, { lesson: { courseId: null, teacherId: person.id } }]
      : []),
  ];
}

/** Finds the tournaments that someone may see. */
export class Finder {
  /** A hall of phones follows one tournament, and its row is read once for all of them. */
  private readonly rows = new LRUCache<string, Promise<TournamentRow | null>>({ max: ROWS_KEPT });

  constructor(
    private readonly platform: Platform,
    private readonly rooms: Rooms,
  ) {
    const { bus } = platform.database;
    bus.on(RESYNC, () => this.rows.clear());
    bus.on(TOURNAMENTS_ENTERED, (ids) => ids.forEach((id) => bus.emit(entriesTopic(id))));
    bus.on(TOURNAMENTS_CHANGED, (ids) => {
      for (const id of ids) this.rows.delete(id);
      for (const id of ids) bus.emit(tournamentTopic(id));
    });
  }

  /** As it is stored now, whoever asks. */
  async read(id: string): Promise<Tournament | null> {
    return this.withRoom(await this.readRow(id));
  }

  /** From memory if it can be, whoever asks. */
  async held(id: string): Promise<Tournament | null> {
    let row = this.rows.get(id);
    if (!row) {
      this.rows.set(id, (row = this.readRow(id)));
      row.then(
        (found) => found || this.rows.delete(id),
        () => this.rows.delete(id),
      );
    }
    return this.withRoom(await row);
  }

  async find(viewer: Person, id: string): Promise<Tournament | null> {
    return this.ifSeen(viewer, await this.read(id));
  }

  async require(viewer: Person, id: string): Promise<Tournament> {
    const tournament = await this.find(viewer, id);
    if (!tournament) throw noSuchTournament();
    return tournament;
  }

  async ifSeen(viewer: Person, tournament: Tournament | null): Promise<Tournament | null> {
    const { database, clock } = this.platform;
    return tournament && (await maySee(database.prisma, viewer, tournament, clock.now())) ? tournament : null;
  }

  /** Newest first, from before `after`. */
  async list(viewer: Person, filter: TournamentFilter, take: number): Promise<Tournament[]> {
    const { database, clock } = this.platform;
    const { courseId, lessonId, open, after } = filter;
    const deleted = { deletedAt: { not: null } };
    const rows = await database.prisma.tournament.findMany({
      where: {
        AND: [
          { OR: listedFor(viewer, new Date(clock.now())) },
          { course: { isNot: deleted }, lesson: { isNot: deleted } },
          courseId == null ? {} : inCourses([courseId]),
          lessonId == null ? {} : { lessonId },
          open == null ? {} : { closedAt: open ? null : { not: null } },
          after == null ? {} : { id: { lt: after } },
        ],
      },
      orderBy: { id: 'desc' },
      include: WITH_NEXT,
      take,
    });
    return (await Promise.all(rows.map((row) => this.withRoom(row)))).filter((found) => found !== null);
  }

  /** Oldest first, whoever asks. */
  ofLesson(lessonId: string): Promise<TournamentRow[]> {
    const { tournament } = this.platform.database.prisma;
    return tournament.findMany({ where: { lessonId }, orderBy: { id: 'asc' }, include: WITH_NEXT });
  }

  private async readRow(id: string): Promise<TournamentRow | null> {
    const { prisma } = this.platform.database;
    return isId(id) ? prisma.tournament.findUnique({ where: { id }, include: WITH_NEXT }) : null;
  }

  private async withRoom(row: TournamentRow | null): Promise<Tournament | null> {
    if (!row?.lessonId) return row && { ...row, room: null };
    const room = await this.rooms.get(row.lessonId);
    // A rehearsal that is cleared takes its tournaments with it.
    return room?.lesson.tournamentId ? { ...row, room } : null;
  }
}
