import type { Marking, Assignment as Stored } from '../../generated/prisma/client.ts';
import { newId } from '../../platform/ids.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { cleanLine } from '../../platform/text.ts';
import type { GameSetup } from '../../play/definition/definition.ts';
import { addTombstones, GAMES_DELETED } from '../../play/log/tombstones.ts';
import type { Play } from '../../play/play.ts';
import { requestKeyOf } from '../../play/starting/starter.ts';
import type { BotStyle } from '../../play/table/table.ts';
import { requireCourse } from '../../roster/course-access.ts';
import type { Person } from '../../roster/people/person.ts';
import { changeRoster, type Transaction } from '../../roster/transaction.ts';
import { announceTournament } from '../../strategies/tournaments/homework.ts';
import { isBegun, requireAssignment } from '../access.ts';
import { type Assignment, assignmentSetupOf, earliest, WITH_COURSE } from '../assignment.ts';
import type { Notices } from '../notices.ts';
import { checkDueAt, checkGames, checkOpening, checkRoom, checkSections } from './checks.ts';
import { matchTournament, requirePlaces, requireSameKind } from './tournament.ts';

/** What is left out, or null, stays as it is. */
export interface Changes {
  readonly title?: string | null;
  readonly setup?: GameSetup | null;
  readonly games?: number | null;
  readonly bot?: BotStyle | null;
  readonly coach?: boolean | null;
  readonly marking?: Marking | null;
  readonly sectionIds?: readonly string[] | null;
  readonly opensAt?: Date | null;
  readonly dueAt?: Date | null;
}

export interface NewAssignment extends Changes {
  readonly courseId: string;
  readonly title: string;
  readonly setup: GameSetup;
  readonly dueAt: Date;
  readonly requestId?: string | null;
}

/** Setting, changing and deleting homework. Each takes the roster's lock, as archiving and deleting a course do. */
export class Assignments {
  constructor(
    private readonly platform: Platform,
    private readonly parts: { play: Play; notices: Notices },
  ) {}

  create(teacher: Person, request: NewAssignment): Promise<Assignment> {
    const { courseId, setup, dueAt } = request;
    const requestKey = requestKeyOf(teacher, `homework in ${courseId}`, request.requestId);
    return this.change(async (tx, now) => {
      await requireCourse(tx, teacher, courseId, 'run');
      const first = requestKey && (await tx.assignment.findUnique({ where: { requestKey } }));
      if (first) return first;

      const marking = request.marking ?? 'COMPLETION';
      const opensAt = request.opensAt ?? new Date(now);
      checkDueAt(dueAt, now);
      checkOpening(opensAt, dueAt);
      const terms = {
        title: cleanLine(request.title, 'title'),
        games: marking === 'ENTRY' ? 0 : checkGames(request.games),
        bot: request.bot ?? 'PERFECT',
        coach: request.coach ?? false,
        sectionIds: await checkSections(tx, courseId, request.sectionIds ?? []),
      };
      await checkRoom(tx, courseId);
      const times = { opensAt, dueAt, sweepAt: opensAt.getTime() > now ? opensAt : dueAt };
      const made = await tx.assignment.create({
        data: {
          id: newId(),
          courseId,
          requestKey,
          teacherId: teacher.id,
          marking,
          ...setup,
          ...terms,
          ...times,
        },
      });
      await requirePlaces(tx, this.parts.play.registry, made);
      return made;
    });
  }

  update(teacher: Person, id: string, changes: Changes): Promise<Assignment> {
    return this.change(async (tx, now) => {
      const before = await requireAssignment(tx, teacher, id, 'run');
      const { title, setup, games, bot, coach, marking, sectionIds } = changes;
      const data = {
        title: title == null ? undefined : cleanLine(title, 'title'),
        games: games == null || before.marking === 'ENTRY' ? undefined : checkGames(games),
        bot: bot ?? undefined,
        coach: coach ?? undefined,
        marking: marking ?? undefined,
        sectionIds: sectionIds ? await checkSections(tx, before.courseId, sectionIds) : undefined,
        ...timesAfter(before, changes, now),
        ...setup,
      };
      if (marking) requireSameKind(before, marking);
      if (setup) await this.requireSameOnceBegun(tx, before, setup);
      const after = await tx.assignment.update({
        where: { id },
        data: { ...data, revision: { increment: 1 } },
      });
      if (sectionIds || (after.dueAt && !before.dueAt))
        await requirePlaces(tx, this.parts.play.registry, after);
      return after;
    });
  }

  /** Its games are hidden at once. The caller sets the sweeper going, which removes them. */
  async delete(owner: Person, id: string): Promise<void> {
    const { database } = this.platform;
    const deleted = await changeRoster(database, async (tx) => {
      const assignment = await requireAssignment(tx, owner, id, 'run');
      // An assistant may take back a slip, but not destroy students' work.
      if (await isBegun(tx, assignment)) await requireCourse(tx, owner, assignment.courseId, 'own');
      await tx.assignment.delete({ where: { id } });
      if (assignment.tournamentId) await tx.tournament.delete({ where: { id: assignment.tournamentId } });
      await addTombstones(tx, [id]);
      return assignment;
    });
    await database.bus.publish(GAMES_DELETED, [id]);
    await this.announce(deleted);
  }

  /** Games by different rules could not be added up in one debrief, and students write for a tournament's. */
  private async requireSameOnceBegun(tx: Transaction, before: Assignment, setup: GameSetup): Promise<void> {
    const { solver, registry } = this.parts.play;
    if (solver.keyOf(setup) === solver.keyOf(assignmentSetupOf(registry, before))) return;
    if (!before.tournamentId && !(await isBegun(tx, before))) return;
    throw new Refusal('CONFLICT', 'Students have begun, so the game and its rules can no longer change.', {
      reason: 'HOMEWORK_BEGUN',
    });
  }

  private async change(write: (tx: Transaction, now: number) => Promise<Stored>): Promise<Assignment> {
    const { database, clock } = this.platform;
    const assignment = await changeRoster(database, async (tx) => {
      const stored = await write(tx, clock.now());
      await matchTournament(tx, this.parts.play.registry, stored);
      return tx.assignment.findUniqueOrThrow({ where: { id: stored.id }, include: WITH_COURSE });
    });
    await this.announce(assignment);
    return assignment;
  }

  private async announce(assignment: Assignment): Promise<void> {
    await this.parts.notices.changed(assignment);
    if (assignment.tournamentId)
      await announceTournament(this.platform.database.bus, assignment.tournamentId);
  }
}

function timesAfter(before: Assignment, changes: Changes, now: number) {
  const dueAt = changes.dueAt ?? before.dueAt;
  const opensAt = changes.opensAt ?? before.opensAt ?? (dueAt && new Date(now));
  const isMoved = dueAt && dueAt.getTime() !== before.dueAt?.getTime();
  if (isMoved) checkDueAt(dueAt, now);
  checkOpening(opensAt, dueAt);
  const coming = [opensAt, dueAt].filter((moment) => moment && moment.getTime() > now);
  return { opensAt, dueAt, sweepAt: earliest(before.sweepAt, ...coming) };
}
