// Who is told of what. Notices carry ids only, and whoever hears one reads the database again.
import type { Bus } from '../platform/bus.ts';
import type { Database } from '../platform/database/database.ts';
import type { Tables } from '../play/table/tables.ts';
import { TOURNAMENTS_CHANGED, TOURNAMENTS_ENTERED } from '../strategies/tournaments/store.ts';

/** Keys are the ids of assignments of which a due time may have changed, for the class or for one student. */
export const DUE_TIMES_CHANGED = 'homework-due';
/** Keys are the ids of courses whose homework was set, changed or deleted, or has opened or fallen due. */
const HOMEWORK_CHANGED = 'homework';
/** Keys are "assignmentId:studentId". */
const WORK_CHANGED = 'homework-work';

export const courseHomeworkTopic = (courseId: string): string => `homework-in:${courseId}`;
export const classWorkTopic = (assignmentId: string): string => `work-on:${assignmentId}`;
export const ownWorkTopic = (studentId: string): string => `work-of:${studentId}`;

export class Notices {
  private readonly unsent = new Set<string>();

  private readonly bus: Bus;

  constructor({ bus, prisma }: Database, tables: Tables) {
    this.bus = bus;
    const ofTournaments = (ids: readonly string[]) =>
      prisma.assignment.findMany({
        where: { tournamentId: { in: [...ids] } },
        select: { id: true, courseId: true, tournament: { select: { closedAt: true } } },
      });
    // A teacher may close a tournament ahead of its due time.
    bus.on(TOURNAMENTS_CHANGED, async (ids) => {
      for (const { courseId } of await ofTournaments(ids)) bus.emit(courseHomeworkTopic(courseId));
    });
    bus.on(TOURNAMENTS_ENTERED, async (ids) => {
      // A late entry is made on the student's page of the homework, which must hear of it too.
      for (const { id, courseId, tournament } of await ofTournaments(ids))
        bus.emit(tournament?.closedAt ? courseHomeworkTopic(courseId) : classWorkTopic(id));
    });
    bus.on(HOMEWORK_CHANGED, (courseIds) => courseIds.forEach((id) => bus.emit(courseHomeworkTopic(id))));
    bus.on(WORK_CHANGED, (keys) => {
      for (const [assignmentId = '', studentId = ''] of keys.map((key) => key.split(':'))) {
        bus.emit(classWorkTopic(assignmentId));
        bus.emit(ownWorkTopic(studentId));
      }
    });
    tables.observe(({ header: { assignmentId, supervisorId }, status }, _before, isOwn) => {
      if (isOwn && assignmentId !== null && status !== 'RUNNING') this.played(assignmentId, supervisorId);
    });
  }

  async changed({ id, courseId }: { id: string; courseId: string }): Promise<void> {
    await this.bus.publish(DUE_TIMES_CHANGED, [id]);
    await this.bus.publish(HOMEWORK_CHANGED, [courseId]);
  }

  async adjusted(assignmentId: string, studentId: string): Promise<void> {
    await this.bus.publish(DUE_TIMES_CHANGED, [assignmentId]);
    await this.bus.publish(WORK_CHANGED, [`${assignmentId}:${studentId}`]);
  }

  /** A game began or ended. Games that share a commit share a notice. */
  played(assignmentId: string, studentId: string): void {
    if (this.unsent.size === 0) setImmediate(() => this.send());
    this.unsent.add(`${assignmentId}:${studentId}`);
  }

  private send(): void {
    const keys = [...this.unsent];
    this.unsent.clear();
    // It fails only with the connection, after which every live query is read again.
    this.bus.publish(WORK_CHANGED, keys).catch(() => {});
  }
}
