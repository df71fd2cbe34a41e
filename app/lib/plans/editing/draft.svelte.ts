import type { GameKind } from '../../games/rules/kinds.ts';
import type { Plan, Step } from '../documents.ts';
import { kindOf } from '../steps/index.ts';
import type { StepKind } from '../steps/kind.ts';

export const MAX_STEPS = 60;

/** The key stays with a step wherever it is moved. */
export type DraftStep = Step & { key: number };

/** A plan while it is edited. */
export class PlanDraft {
  title = $state('');
  summary = $state('');
  steps = $state<DraftStep[]>([]);
  /** The key of the step whose fields are on show. */
  openKey = $state<number | null>(null);
  removed = $state.raw<{ step: DraftStep; index: number } | null>(null);
  private keys = 0;
  private readonly original: string;

  constructor(plan: Pick<Plan, 'title' | 'summary' | 'steps'> | null) {
    this.title = plan?.title ?? '';
    this.summary = plan?.summary ?? '';
    this.steps = plan?.steps.map((step) => this.copyOf(step)) ?? [];
    this.original = JSON.stringify(this.input);
  }

  get input() {
    const steps = this.steps.map(({ kind, minutes, notes, settings }) => ({
      kind,
      minutes,
      notes,
      settings: kindOf({ kind }).tidy?.(settings) ?? settings,
    }));
    return { title: this.title, summary: this.summary, steps };
  }

  get isChanged(): boolean {
    return JSON.stringify(this.input) !== this.original;
  }

  get minutes(): number {
    return this.steps.reduce((sum, { minutes }) => sum + (minutes ?? 0), 0);
  }

  add({ kind, blank }: StepKind, game: GameKind): void {
    this.insert(this.steps.length, { kind, minutes: null, notes: '', settings: blank(game, this.steps) });
  }

  /** Puts a copy there, and opens it. */
  insert(index: number, step: Step): void {
    const copy = this.copyOf(step);
    this.steps.splice(index, 0, copy);
    this.openKey = copy.key;
    this.removed = null;
  }

  move(from: number, to: number): void {
    this.steps.splice(to, 0, ...this.steps.splice(from, 1));
  }

  remove(index: number): void {
    const [step] = this.steps.splice(index, 1);
    this.removed = step ? { step, index } : null;
  }

  private copyOf(step: Step): DraftStep {
    return { ...JSON.parse(JSON.stringify(step)), key: ++this.keys };
  }
}
