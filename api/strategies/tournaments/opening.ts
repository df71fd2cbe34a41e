import { requireOpen, requireRuns } from '../../lessons/access.ts';
import { putAway } from '../../lessons/questions/questions.ts';
import type { Rooms } from '../../lessons/rooms.ts';
import { isUniqueViolation } from '../../platform/database/database.ts';
import { newId } from '../../platform/ids.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { cleanLine } from '../../platform/text.ts';
import type { GameSetup } from '../../play/definition/definition.ts';
import type { Play } from '../../play/play.ts';
import { requestKeyOf } from '../../play/starting/starter.ts';
import { requireCourse } from '../../roster/course-access.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import type { Transaction } from '../../roster/transaction.ts';
import { writtenOf } from '../lines.ts';
import { notScored, requireRunsTournament } from './access.ts';
import type { Closing } from './closing.ts';
import type { Finder } from './finder.ts';
import { announceTournament, gameOf, type Tournament } from './store.ts';

export interface NewTournament {
  readonly title: string;
  /** Read once the caller is known to be allowed, since that refusal comes before any about the game. */
  readonly setup: () => GameSetup;
  readonly courseId?: string | null;
  readonly lessonId?: string | null;
  readonly requestId?: string | null;
}

type Place = Pick<Tournament, 'courseId' | 'lessonId'>;

/** Opening tournaments, running them again, and deleting them. */
export class Opening {
  constructor(
    private readonly platform: Platform,
    private readonly parts: { rooms: Rooms; play: Play; finder: Finder; closing: Closing },
  ) {}

  async open(teacher: Person, input: NewTournament): Promise<Tournament> {
    const place = await this.placeFor(teacher, input);
    const setup = input.setup();
    const title = cleanLine(input.title, 'title');
    writtenOf(this.parts.play.registry, setup);
    // A lesson's teachers share one key, so that two of them pressing on one plan open one tournament.
    const asker = place.lessonId ? { ...teacher, id: place.lessonId } : teacher;
    const requestKey = requestKeyOf(asker, `tournament in ${place.courseId}`, input.requestId);
    // A list that is left out is stored as null, which no filter takes for empty.
    const data = { title, ...setup, requestKey, groupIds: [], ...place };
    return this.create(teacher, place, requestKey ? { requestKey } : null, (tx, common) =>
      tx.tournament.create({ data: { ...data, ...common } }),
    );
  }

  /** The next run, in which everyone's entry stands until they replace it. Repeating it returns the same one. */
  async runAgain(teacher: Person, id: string): Promise<Tournament> {
    const before = await this.parts.finder.require(teacher, id);
    requireRunsTournament(teacher, before);
    if (!before.closedAt) throw notScored();
    const { title, courseId, lessonId, groupIds, run } = before;
    const data = { title, ...gameOf(before), courseId, lessonId, groupIds, run: run + 1, previousId: id };
    const next = await this.create(teacher, before, { previousId: id }, async (tx, common) => {
      await tx.tournament.create({ data: { ...data, ...common, teacherId: before.teacherId } });
      // A thousand strategies are copied without passing through the server.
      await tx.$executeRaw`
        INSERT INTO "TournamentEntry" ("tournamentId", "userId", lines, "enteredAt", "carriedOver")
        SELECT ${common.id}, "userId", lines, "enteredAt", true
        FROM "TournamentEntry" JOIN "User" ON "User".id = "userId"
        WHERE "tournamentId" = ${id} AND "User".kind <> 'ERASED'`;
    });
    await announceTournament(this.platform.database.bus, id);
    return next;
  }

  /** With its entries and results. In a course, once it has closed, that takes an owner. */
  async delete(teacher: Person, tournament: Tournament): Promise<void> {
    const { prisma, bus } = this.platform.database;
    const { id, room, previousId, next } = tournament;
    requireRunsTournament(teacher, tournament);
    const courseId = room?.lesson.courseId ?? tournament.courseId;
    if (courseId !== null)
      await requireCourse(prisma, teacher, courseId, tournament.closedAt ? 'own' : 'run');
    if (tournament.homework) {
      throw new Refusal('CONFLICT', 'This tournament is homework. Delete the homework instead.', {
        reason: 'TOURNAMENT_IS_HOMEWORK',
      });
    }
    if (!room) await prisma.tournament.deleteMany({ where: { id } });
    else {
      await this.parts.rooms.change(room.id, async ({ tx }) => {
        await tx.tournament.deleteMany({ where: { id } });
        const latest = await tx.tournament.findFirst({
          where: { lessonId: room.id },
          orderBy: { id: 'desc' },
        });
        await tx.lesson.update({ where: { id: room.id }, data: { tournamentId: latest?.id ?? null } });
      });
    }
    await announceTournament(bus, id, ...[previousId, next?.id].filter((other) => other != null));
  }

  private async placeFor(teacher: Person, { courseId, lessonId }: NewTournament): Promise<Place> {
    if (lessonId != null) {
      const room = requireRuns(teacher, await this.parts.rooms.get(lessonId));
      if (courseId == null || courseId === room.lesson.courseId) return { lessonId, courseId: null };
      throw new Refusal('BAD_INPUT', 'That lesson is not in that course.', {
        reason: 'LESSON_OF_OTHER_COURSE',
      });
    }
    if (courseId != null) await requireCourse(this.platform.database.prisma, teacher, courseId, 'run');
    else if (!hasRole(teacher, 'TEACHER')) throw new Refusal('FORBIDDEN', 'None of your roles allows this.');
    return { lessonId: null, courseId: courseId ?? null };
  }

  /** `same` finds what an earlier attempt made. */
  private async create(
    teacher: Person,
    place: Place,
    same: { requestKey: string } | { previousId: string } | null,
    write: (tx: Transaction, common: { id: string; teacherId: string; openedAt: Date }) => Promise<unknown>,
  ): Promise<Tournament> {
    const { database, clock } = this.platform;
    const { rooms, finder, closing, play } = this.parts;
    const { courseId, lessonId } = place;
    const earlierIn = async (reader: Transaction) =>
      same && (await reader.tournament.findUnique({ where: same, select: { id: true } }))?.id;
    const make = async (tx: Transaction) => {
      const id = newId();
      await write(tx, { id, teacherId: teacher.id, openedAt: new Date(clock.now()) });
      return id;
    };
    const inLesson = (id: string) =>
      rooms.change(id, async (change) => {
        const { room, tx } = change;
        const earlier = await earlierIn(tx);
        if (earlier) return earlier;
        requireOpen(room);
        if (await tx.tournament.count({ where: { lessonId: id, closedAt: null } })) {
          throw new Refusal('CONFLICT', 'This lesson has an open tournament. Close it first.', {
            reason: 'TOURNAMENT_OPEN',
          });
        }
        await putAway(change);
        const tournamentId = await make(tx);
        await tx.lesson.update({ where: { id }, data: { tournamentId } });
        return tournamentId;
      });
    const elsewhere = () =>
      database.prisma
        .$transaction(async (tx) => {
          if (courseId !== null) await requireCourse(tx, teacher, courseId, 'run');
          return (await earlierIn(tx)) ?? make(tx);
        })
        .catch(
          async (error) =>
            (isUniqueViolation(error) && (await earlierIn(database.prisma))) || Promise.reject(error),
        );

    const id = await (lessonId === null ? elsewhere() : inLesson(lessonId));
    await announceTournament(database.bus, id);
    await closing.settle(id);
    const tournament = await finder.require(teacher, id);
    play.solver.prepare(gameOf(tournament), { payerId: teacher.id, urgency: 'background' });
    return tournament;
  }
}
