import { Refusal } from '../../platform/refusal.ts';

export const MAX_STEPS = 60;
export const MINUTES = { min: 1, max: 180 };
export const MAX_NOTES_LENGTH = 4000;
export const MAX_SUMMARY_LENGTH = 600;

export type StepSettings = Readonly<Record<string, unknown>>;

export type Step = {
  readonly kind: string;
  readonly minutes: number | null;
  /** For the teacher alone. */
  readonly notes: string;
  /** What its kind needs. The room may see all of it. */
  readonly settings: StepSettings;
};

/** All that a plan says, and all that its file holds. */
export interface PlanContent {
  readonly title: string;
  readonly summary: string;
  readonly steps: readonly Step[];
}

export interface Plan extends PlanContent {
  readonly id: string;
  readonly version: number;
  readonly courseId: string | null;
  /** Null for a plan that comes with Facedown, as is `changedAt`. */
  readonly authorId: string | null;
  readonly changedAt: Date | null;
}

/** Steps are checked before they are stored. */
export const fromRow = <Row extends { steps: unknown }>(row: Row) =>
  row as Omit<Row, 'steps'> & Pick<PlanContent, 'steps'>;

export const toRow = ({ title, summary, steps }: PlanContent) => ({ title, summary, steps: steps as object });

/** The one answer for a plan that does not exist and for one that is hidden. */
export const noSuchPlan = (): Refusal =>
  new Refusal('NOT_FOUND', 'There is no such plan.', { reason: 'NO_SUCH_PLAN' });
