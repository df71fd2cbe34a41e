import { isDeepStrictEqual } from 'node:util';
import type { Prisma } from '../../../generated/prisma/client.ts';
import { isId, newId } from '../../../platform/ids.ts';
import { type Language, LANGUAGES } from '../../../platform/language.ts';
import type { Platform } from '../../../platform/platform.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Registry } from '../../../play/definition/definition.ts';
import { requestKeyOf } from '../../../play/starting/starter.ts';
import { findCourse, holdCourse, owns, taughtIds, teaches } from '../../../roster/course-access.ts';
import { hasRole, type Person } from '../../../roster/people/person.ts';
import { checkPlan } from '../checking.ts';
import { fromRow, noSuchPlan, type Plan, toRow } from '../plan.ts';
import type { StepKinds } from '../steps/kind.ts';
import { shippedPlans } from './shipped.ts';

/** In one course, or of one teacher outside any. It bounds what copying and downloading a course have to do. */
export const MAX_PLANS = 200;

export interface Destination {
  readonly courseId?: string | null;
  readonly requestId?: string | null;
}

const maySee = (viewer: Person, { courseId, authorId }: Plan): boolean =>
  teaches(viewer, courseId) && (courseId !== null || authorId === viewer.id || hasRole(viewer, 'ADMIN'));

const mayDelete = (viewer: Person, { courseId, authorId }: Plan): boolean =>
  authorId === viewer.id || owns(viewer, courseId);

/** Saved plans, and those that come with the games. */
export class Library {
  private readonly shippedByLanguage = new Map<Language, Plan[]>();

  constructor(
    private readonly platform: Platform,
    private readonly registry: Registry,
    private readonly kinds: StepKinds,
  ) {}

  private get prisma() {
    return this.platform.database.prisma;
  }

  shipped(language: Language): Plan[] {
    const plans = this.shippedByLanguage.get(language) ?? shippedPlans(this.registry, this.kinds, language);
    this.shippedByLanguage.set(language, plans);
    return plans;
  }

  /** Null when there is no such plan or the viewer may not see it. */
  async find(viewer: Person, id: string): Promise<Plan | null> {
    if (!isId(id))
      return LANGUAGES.flatMap((each) => this.shipped(each)).find((one) => one.id === id) ?? null;
    const [plan] = await this.read({ id }, 1);
    return plan && maySee(viewer, plan) ? plan : null;
  }

  async require(viewer: Person, id: string): Promise<Plan> {
    const plan = await this.find(viewer, id);
    if (!plan) throw noSuchPlan();
    return plan;
  }

  /** A course's, or else all that the viewer has. Newest first, from before `after`. */
  async list(viewer: Person, filter: { courseId?: string | null; after?: string | null }, take: number) {
    const { courseId, after } = filter;
    if (courseId != null && !teaches(viewer, courseId)) return [];
    const own = { OR: [{ courseId: { in: taughtIds(viewer) } }, { courseId: null, authorId: viewer.id }] };
    return this.read(
      { AND: [courseId == null ? own : { courseId }, after ? { id: { lt: after } } : {}] },
      take,
    );
  }

  /** For a plan that the viewer sees. */
  async rights(viewer: Person, plan: Plan): Promise<{ edit: boolean; delete: boolean }> {
    const course = plan.courseId === null ? null : await findCourse(this.prisma, viewer, plan.courseId);
    const edit = plan.authorId !== null && !course?.archivedAt;
    return { edit, delete: edit && mayDelete(viewer, plan) };
  }

  async create(author: Person, given: unknown, { courseId = null, requestId }: Destination): Promise<Plan> {
    const content = toRow(checkPlan(this.kinds, given));
    const [id, requestKey] = [newId(), requestKeyOf(author, `plan in ${courseId}`, requestId)];
    const changedAt = new Date(this.platform.clock.now());
    return this.prisma.$transaction(async (tx) => {
      await holdCourse(tx, author, courseId);
      const data = { ...content, id, courseId, authorId: author.id, requestKey, changedAt };
      const { count } = await tx.plan.createMany({ data, skipDuplicates: true });
      const beside = courseId === null ? { courseId, authorId: author.id } : { courseId };
      if (count > 0 && (await tx.plan.count({ where: beside })) > MAX_PLANS) {
        const details = { reason: 'TOO_MANY_PLANS', max: MAX_PLANS };
        throw new Refusal('CONFLICT', `There is room for ${MAX_PLANS} plans. Delete one first.`, details);
      }
      return fromRow(await tx.plan.findUniqueOrThrow({ where: requestKey ? { requestKey } : { id } }));
    });
  }

  /** `version` is the one that the editor began with. A resend finds its own edit, and succeeds. */
  async update(editor: Person, id: string, version: number, given: unknown): Promise<Plan> {
    const { courseId } = await this.requireSaved(editor, id);
    const content = toRow(checkPlan(this.kinds, given));
    const data = { ...content, version: { increment: 1 }, changedAt: new Date(this.platform.clock.now()) };
    return this.prisma.$transaction(async (tx) => {
      await holdCourse(tx, editor, courseId);
      const { count } = await tx.plan.updateMany({ where: { id, version }, data });
      const row = await tx.plan.findUnique({ where: { id } });
      if (!row) throw noSuchPlan();
      if (count > 0 || isDeepStrictEqual(toRow(fromRow(row)), content)) return fromRow(row);
      throw new Refusal('STALE', 'The plan was changed meanwhile.', { reason: 'PLAN_CHANGED' });
    });
  }

  async delete(viewer: Person, id: string): Promise<void> {
    const plan = await this.requireSaved(viewer, id);
    if (!mayDelete(viewer, plan)) {
      const message = "Only its author or the course's owners may delete a plan.";
      throw new Refusal('FORBIDDEN', message, { reason: 'NOT_THE_AUTHOR' });
    }
    await this.prisma.$transaction(async (tx) => {
      await holdCourse(tx, viewer, plan.courseId);
      await tx.plan.deleteMany({ where: { id } });
    });
  }

  private async requireSaved(viewer: Person, id: string): Promise<Plan> {
    const plan = await this.require(viewer, id);
    if (plan.authorId !== null) return plan;
    throw new Refusal('FORBIDDEN', 'This plan comes with Facedown. Change a copy.', {
      reason: 'PLAN_SHIPPED',
    });
  }

  private async read(where: Prisma.PlanWhereInput, take: number): Promise<Plan[]> {
    const alive = { OR: [{ courseId: null }, { course: { deletedAt: null } }] };
    const rows = await this.prisma.plan.findMany({
      where: { AND: [where, alive] },
      orderBy: { id: 'desc' },
      take,
    });
    return rows.map(fromRow);
  }
}
