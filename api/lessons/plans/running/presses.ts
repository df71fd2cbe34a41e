// What each press does to the lesson, and the cursor that it leaves. Nothing here stores the cursor.
import { newId } from '../../../platform/ids.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Person } from '../../../roster/people/person.ts';
import { inRange } from '../../access.ts';
import type { PressedStep, StepKinds } from '../steps/kind.ts';
import type { Cursor } from './cursor.ts';
import { type Run, stepAt } from './run.ts';

export type Press = 'NEXT' | 'BACK' | 'SKIP' | 'REPEAT' | 'GO_TO' | 'TURN_PAGE' | 'SET_ASIDE' | 'RESUME';

const PAGES = { min: 0, max: 999 };

export class Presser {
  private cursor: Cursor;

  constructor(
    private readonly kinds: StepKinds,
    private readonly run: Run,
    private readonly teacher: Person,
  ) {
    this.cursor = { ...run.cursor, aside: false };
  }

  async press(press: Press, to: number | null): Promise<Cursor> {
    const { position } = this.cursor;
    const end = this.run.steps.length + 1;
    const actions: Record<Press, () => unknown> = {
      NEXT: () => (this.run.aside ? this.enter() : this.advance(Math.min(position + 1, end))),
      BACK: () => this.back(),
      SKIP: () => this.jump(Math.min(position + 1, end)),
      REPEAT: () => this.repeat(),
      GO_TO: () => this.jump(inRange('to', to ?? -1, { min: 0, max: end })),
      TURN_PAGE: () => this.turnTo(inRange('to', to ?? -1, PAGES)),
      SET_ASIDE: () => this.setAside(),
      RESUME: () => this.enter(),
    };
    await actions[press]();
    await this.follow();
    return this.cursor;
  }

  private async follow(): Promise<void> {
    for (const position of Object.keys(this.cursor.visits)) {
      const at = stepAt(this.kinds, { ...this.run, cursor: this.cursor }, Number(position));
      await at?.kind.follow?.(at.step);
    }
  }

  private change(changes: Partial<Cursor>): void {
    this.cursor = { ...this.cursor, ...changes };
  }

  private current() {
    const { runId, position, made } = this.cursor;
    const at = stepAt(this.kinds, { ...this.run, cursor: this.cursor });
    if (!at) return null;
    const step: PressedStep = {
      ...at.step,
      teacher: this.teacher,
      requestId: `${runId}:${position}:${made}`,
    };
    return { kind: at.kind, step };
  }

  private record(madeId: string | null): void {
    const { position, visits, arrivals, made } = this.cursor;
    const isNew = madeId !== null && madeId !== visits[position];
    this.change({
      visits: { ...visits, [position]: madeId },
      arrivals: { [position]: newId(), ...arrivals },
      made: made + Number(isNew),
    });
  }

  private async clear(): Promise<void> {
    for (const kind of this.kinds.all) await kind.clear?.(this.run.room);
  }

  private async enter(): Promise<void> {
    await this.clear();
    const at = this.current();
    if (at) this.record((await at.kind.enter?.(at.step)) ?? at.step.madeId);
  }

  private moveTo(position: number): Promise<void> {
    this.change({ position, page: 0 });
    return this.enter();
  }

  private turnTo(page: number): Promise<void> {
    this.change({ page });
    return this.enter();
  }

  private async advance(next: number): Promise<void> {
    const at = this.current();
    if (at?.kind.begin && this.run.phase === 'READY') this.record(await at.kind.begin(at.step));
    else if (at?.kind.finish && this.run.phase === 'RUNNING') await at.kind.finish(at.step);
    else await this.moveTo(next);
  }

  /** A key that is so easily pressed must not leave a round behind. */
  private back(): Promise<void> {
    const underWay = this.run.phase === 'RUNNING' && this.current()?.kind.begin;
    if (!underWay) return this.moveTo(Math.max(0, this.cursor.position - 1));
    throw new Refusal('CONFLICT', 'This step is under way: finish or skip it first.', {
      reason: 'STEP_RUNNING',
    });
  }

  private async abandon(): Promise<void> {
    const at = this.current();
    if (at?.kind.abandon) await at.kind.abandon(at.step);
    else if (at && this.run.phase === 'RUNNING') await at.kind.finish?.(at.step);
  }

  private async jump(position: number): Promise<void> {
    if (position === this.cursor.position) return this.enter();
    await this.abandon();
    await this.moveTo(position);
  }

  private async repeat(): Promise<void> {
    await this.abandon();
    if (this.current()) this.record(null);
    await this.moveTo(this.cursor.position);
  }

  private async setAside(): Promise<void> {
    await this.clear();
    this.change({ aside: true });
  }
}
