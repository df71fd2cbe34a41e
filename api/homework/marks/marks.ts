import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { groupBy } from '../../platform/structures/collections.ts';
import { mapInTurns } from '../../platform/structures/map-in-turns.ts';
import type { Reviews } from '../../review/reviews.ts';
import { placeIn } from '../../roster/course-access.ts';
import type { Person } from '../../roster/people/person.ts';
import { enrolledIn } from '../../roster/permissions.ts';
import { entrantIdsOf } from '../../strategies/tournaments/homework.ts';
import { type Assignment, isForSections, WITH_COURSE } from '../assignment.ts';
import { ClassGames } from './class-games.ts';
import { gamesOfStudent, type HomeworkGame, reread } from './games.ts';
import { type Evidence, type Student, type Work, workOf } from './work.ts';

interface Enrolled extends Student {
  readonly groupIds: readonly string[];
}

export interface ClassWork {
  readonly assignment: Assignment;
  /** By student id, in the order of names. Only those to whom it is set. */
  readonly work: ReadonlyMap<string, Work>;
}

export interface OwnWork {
  readonly assignment: Assignment;
  readonly work: Work;
}

/** Marks are never stored: they are worked out from the games whenever they are read. Callers check access. */
export class Marks {
  private readonly classGames: ClassGames;

  constructor(
    private readonly platform: Platform,
    private readonly reviews: Reviews,
  ) {
    this.classGames = new ClassGames(platform.database);
  }

  /** Every piece of homework but the drafts, in the order of their due times. */
  async ofCourse(courseId: string): Promise<ClassWork[]> {
    const assignments = await this.published([courseId]);
    const students = await this.studentsOf(courseId);
    const columns: ClassWork[] = [];
    for (const assignment of assignments) columns.push(await this.ofClass(assignment, students));
    return columns;
  }

  async ofClass(assignment: Assignment, students?: readonly Enrolled[]): Promise<ClassWork> {
    const { database } = this.platform;
    const stored = await database.prisma.adjustment.findMany({ where: { assignmentId: assignment.id } });
    const adjustments = new Map(stored.map((adjustment) => [adjustment.userId, adjustment]));
    const played = await this.graded([assignment], await this.classGames.of(assignment.id));
    const games = groupBy(played, ({ studentId }) => studentId);
    const { tournamentId } = assignment;
    const entrants = tournamentId ? await entrantIdsOf(database.prisma, tournamentId) : new Set<string>();

    const all = await mapInTurns(students ?? (await this.studentsOf(assignment.courseId)), (student) =>
      this.workIfSet(assignment, student, {
        games: games.get(student.id) ?? [],
        adjustment: adjustments.get(student.id),
        entered: entrants.has(student.id),
      }),
    );
    const work = new Map(all.filter((own) => own !== null).map((own) => [own.student.id, own]));
    return { assignment, work };
  }

  /** Null unless it is set to them. */
  async ofStudent(assignment: Assignment, student: Person): Promise<Work | null> {
    if (placeIn(student, assignment.courseId)?.role !== 'STUDENT') return null;
    return (await this.among([assignment], student))[0]?.work ?? null;
  }

  /** The person's homework in the courses that are not archived, in the order of the class's due times. */
  async setTo(student: Person): Promise<OwnWork[]> {
    const courses = student.courses.filter(({ role, archived }) => role === 'STUDENT' && !archived);
    return courses.length > 0 ? this.among(await this.published(courses.map(({ id }) => id)), student) : [];
  }

  private async among(assignments: readonly Assignment[], student: Enrolled): Promise<OwnWork[]> {
    if (assignments.length === 0) return [];
    const { database } = this.platform;
    const ids = assignments.map(({ id }) => id);
    const adjustments = await database.prisma.adjustment.findMany({ where: { userId: student.id } });
    const played = await this.graded(assignments, await gamesOfStudent(database, student.id, ids));
    const games = groupBy(played, ({ assignmentId }) => assignmentId);
    const entries = await database.prisma.tournamentEntry.findMany({
      where: {
        userId: student.id,
        tournamentId: { in: assignments.flatMap(({ tournamentId }) => tournamentId ?? []) },
      },
      select: { tournamentId: true },
    });
    return assignments.flatMap((assignment) => {
      const work = this.workIfSet(assignment, student, {
        games: games.get(assignment.id) ?? [],
        adjustment: adjustments.find(({ assignmentId }) => assignmentId === assignment.id),
        entered: entries.some(({ tournamentId }) => tournamentId === assignment.tournamentId),
      });
      return work ? { assignment, work } : [];
    });
  }

  /** By the rule of `isSetTo`, from what has been read already. */
  private workIfSet(
    assignment: Assignment,
    { id, name, groupIds }: Enrolled,
    evidence: Evidence,
  ): Work | null {
    const hasBegun = evidence.games.length > 0 || evidence.entered || !!evidence.adjustment;
    const isInSection = isForSections(assignment, groupIds);
    if (!hasBegun && !isInSection) return null;
    const work = workOf(assignment, { id, name }, evidence, this.platform.clock.now());
    // A tournament takes entries only from its sections.
    return work && assignment.tournamentId && !isInSection ? { ...work, canPlay: false } : work;
  }

  /** The same games, after waiting for the grades of those that are finished. */
  private async graded(assignments: readonly Assignment[], games: readonly HomeworkGame[]) {
    const judged = new Set(assignments.filter(({ marking }) => marking === 'JUDGEMENT').map(({ id }) => id));
    const ungraded = games.filter(({ state, graded }) => state === 'FINISHED' && !graded);
    if (ungraded.length === 0) return games;
    const gameIds = ungraded.map(({ id }) => id);
    try {
      await this.reviews.graded({ gameIds });
    } catch (error) {
      // A mark for completion needs no solver.
      if (!(error instanceof Refusal) || ungraded.some(({ assignmentId }) => judged.has(assignmentId)))
        throw error;
    }
    return reread(this.platform.database, games, gameIds);
  }

  private published(courseIds: string[]): Promise<Assignment[]> {
    return this.platform.database.prisma.assignment.findMany({
      where: { courseId: { in: courseIds }, dueAt: { not: null }, course: { deletedAt: null } },
      include: WITH_COURSE,
      orderBy: [{ dueAt: 'asc' }, { id: 'asc' }],
    });
  }

  private async studentsOf(courseId: string): Promise<Enrolled[]> {
    const { prisma } = this.platform.database;
    const students = await prisma.user.findMany({
      where: { ...enrolledIn(courseId), deactivatedAt: null, staged: null },
      select: { id: true, name: true },
      orderBy: [{ nameKey: 'asc' }, { id: 'asc' }],
    });
    const sections = groupBy(
      await prisma.membership.findMany({ where: { group: { courseId } } }),
      ({ userId }) => userId,
    );
    return students.map((student) => ({
      ...student,
      groupIds: sections.get(student.id)?.map(({ groupId }) => groupId) ?? [],
    }));
  }
}
