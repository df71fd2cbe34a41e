import { order } from '../lessons/rounds/orders.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Play } from '../play/play.ts';
import { botSeats, type StartRequest } from '../play/starting/starter.ts';
import type { BotStyle, Table } from '../play/table/table.ts';
import { courseArchived } from '../roster/course-access.ts';
import type { Person } from '../roster/people/person.ts';
import { findAssignment, isSetTo, noSuchAssignment } from './access.ts';
import { type Assignment, assignmentSetupOf, statusOf } from './assignment.ts';
import type { Deadlines } from './deadlines.ts';
import { gamesOfStudent } from './marks/games.ts';
import { numbered } from './marks/work.ts';
import type { Notices } from './notices.ts';

/** Hands a student their running game of a piece of homework, or starts their next. */
export class Playing {
  constructor(
    private readonly platform: Platform,
    private readonly parts: { play: Play; deadlines: Deadlines; notices: Notices },
  ) {}

  async play(student: Person, id: string): Promise<Table> {
    const { play, deadlines, notices } = this.parts;
    const assignment = await this.requireOpen(student, id);
    // On the teacher's account, or a class would spend its own allowance on the teacher's rules.
    play.solver.prepare(assignmentSetupOf(play.registry, assignment), {
      payerId: assignment.teacherId,
      urgency: 'play',
    });

    const games = numbered(await gamesOfStudent(this.platform.database, student.id, [id]));
    const running = games.find(({ state }) => state === 'RUNNING');
    const resumed = running && (await play.tables.get(running.id));
    if (resumed) return resumed;
    const used = games.filter(({ number }) => number !== null).length;
    if (used >= assignment.games)
      throw new Refusal('CONFLICT', 'You have played every game of this homework.', {
        reason: 'HOMEWORK_DONE',
      });

    // The key names the game's place among the student's, so two devices that ask at once get one game.
    const requestKey = `homework:${id}:${student.id}:${games.length}`;
    const table = await play.starter.start(student, requestKey, () =>
      this.nextGame(assignment, student, used),
    );
    notices.played(id, student.id);
    if (!(await deadlines.isOverdue(table.header))) return table;
    // The sweep may have gone by while the start was being stored.
    await order(play, table.header.id, { type: 'CALL_OFF' });
    throw closed();
  }

  private nextGame(assignment: Assignment, student: Person, used: number): StartRequest {
    const { registry } = this.parts.play;
    const { id: assignmentId, courseId, kind, coach } = assignment;
    const seatCount = Math.max(2, registry.get(kind).rules.seatCount.min);
    const bots = botSeats(Array<BotStyle>(seatCount - 1).fill(assignment.bot as BotStyle));
    const seats = bots.toSpliced(used % seatCount, 0, { ownerId: student.id });
    return { ...assignmentSetupOf(registry, assignment), seats, coach, assignmentId, courseId };
  }

  private async requireOpen(student: Person, id: string): Promise<Assignment> {
    const { database, clock } = this.platform;
    const assignment = await findAssignment(database.prisma, student, id);
    if (!assignment) throw noSuchAssignment();
    if (!(await isSetTo(database.prisma, assignment, student))) {
      throw new Refusal('FORBIDDEN', 'Homework is played by the students to whom it is set.', {
        reason: 'HOMEWORK_NOT_YOURS',
      });
    }
    if (assignment.course.archivedAt) throw courseArchived();
    if (assignment.marking === 'ENTRY') {
      throw new Refusal('BAD_INPUT', 'This homework has no games: enter its tournament.', {
        reason: 'HOMEWORK_IS_TOURNAMENT',
      });
    }
    const extension = await database.prisma.adjustment.findUnique({
      where: { assignmentId_userId: { assignmentId: id, userId: student.id } },
    });
    const status = statusOf(assignment, clock.now(), extension);
    if (status === 'CLOSED') throw closed();
    if (status === 'OPEN') return assignment;
    throw new Refusal('CONFLICT', `The homework opens at ${assignment.opensAt?.toISOString()}.`, {
      reason: 'HOMEWORK_NOT_OPEN',
    });
  }
}

function closed(): Refusal {
  return new Refusal('CONFLICT', 'The homework is past its due time.', { reason: 'HOMEWORK_CLOSED' });
}
