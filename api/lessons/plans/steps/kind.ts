import type * as v from 'valibot';
import { Refusal } from '../../../platform/refusal.ts';
import type { Awaitable } from '../../../platform/structures/awaitable.ts';
import type { Person } from '../../../roster/people/person.ts';
import type { Room } from '../../room.ts';
import type { Step, StepSettings } from '../plan.ts';

/** The next press begins a step that is READY, finishes one that is RUNNING, and leaves one that is DONE. */
export type Phase = 'READY' | 'RUNNING' | 'DONE';

export type StepSoFar = Step & {
  readonly madeId: string | null;
  /** The plan stands beyond it. */
  readonly passed: boolean;
};

/** A step in a lesson that runs its plan. */
export interface StepInRun<Settings = StepSettings> {
  readonly room: Room;
  readonly settings: Settings;
  /** What `enter` or `begin` made, such as a round. */
  readonly madeId: string | null;
  readonly earlier: readonly StepSoFar[];
  readonly later: readonly StepSoFar[];
}

export interface PressedStep<Settings = StepSettings> extends StepInRun<Settings> {
  readonly teacher: Person;
  /** The same until the plan has stored what this step made: for a resend, a second device, and after a crash. */
  readonly requestId: string;
}

/** Something that a lesson did, with the steps that would do it again. */
export interface Happening {
  readonly id: string;
  readonly steps: readonly Step[];
}

/**
 * All that plans know of one kind of step. What acts must be idempotent, since the plan stores its new place
 * afterwards. A kind that only shows something needs a name and settings.
 */
export interface StepKind<Settings extends StepSettings = StepSettings> {
  readonly name: string;
  /** Checks, tidies and completes. It must accept its own output. */
  readonly settings: v.GenericSchema<unknown, Settings>;
  /** Throws a Refusal if the step makes no sense before these. */
  check?(settings: Settings, later: readonly Step[]): void;

  /** On each arrival, also on coming back. Returns the id of anything that it makes. */
  enter?(step: PressedStep<Settings>): Promise<string | void>;
  /** Read from what the step made, so that the plan follows a round that ends by itself. DONE unless given. */
  phase?(step: StepInRun<Settings>): Awaitable<Phase>;
  begin?(step: PressedStep<Settings>): Promise<string>;
  finish?(step: PressedStep<Settings>): Promise<void>;
  /** When the step is skipped or repeated, in whatever phase. Unless given, one that is RUNNING is finished. */
  abandon?(step: PressedStep<Settings>): Promise<void>;
  /** Before any step is entered: takes whatever of this kind is on the projector off it. */
  clear?(room: Room): Promise<void>;
  /** After any press, wherever the plan stands: keeps what the step made in line with what became of other steps. */
  follow?(step: StepInRun<Settings>): Promise<void>;
  /** The ids of what the step shows. Unless given, what it made. */
  subjectIds?(step: StepInRun<Settings>): string[];

  /** The lesson's newest thing of this kind. One that the plan did not make means that the teacher is improvising. */
  latestId?(room: Room): Awaitable<string | null>;
  /** Everything of this kind that the lesson did, for making a plan from it. */
  recall?(room: Room): Awaitable<Happening[]>;
}

/** Infers the settings' type from their shape. */
export const stepKind = <Settings extends StepSettings>(kind: StepKind<Settings>): StepKind<Settings> => kind;

/** A layer above lessons adds its own kinds as the services start. */
export class StepKinds {
  readonly all: StepKind[] = [];

  add(...kinds: StepKind[]): void {
    this.all.push(...kinds);
  }

  named(kind: string): StepKind {
    const found = this.all.find(({ name }) => name === kind);
    if (found) return found;
    const known = this.all.map(({ name }) => name).join(', ');
    const details = { reason: 'UNKNOWN_STEP', kind };
    throw new Refusal('BAD_INPUT', `This server has no step "${kind}", only ${known}.`, details);
  }
}
