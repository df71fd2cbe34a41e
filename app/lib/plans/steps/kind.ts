import type { Component } from 'svelte';
import type { GameKind } from '../../games/rules/kinds.ts';
import type { Lesson } from '../../lessons/documents.ts';
import type { IconName } from '../../ui/icons.ts';
import type { Step } from '../documents.ts';
import type { Run } from '../running/fields.ts';

export type Settings = Step['settings'];

export interface FormProps<Own = Settings> {
  settings: Own;
  games: readonly GameKind[];
  later: readonly Step[];
}

export interface StepStageProps<Own = Settings> {
  settings: Own;
  lesson: Lesson;
  run: Run;
  names: boolean;
  /** False on the teacher's desk, which shows a step with pages too. */
  projected: boolean;
  /** Turns to one of the step's pages. The one to show is `run.page`. */
  onpage(page: number): void;
  /** A step with pages says how many it has. */
  onpages(count: number): void;
}

/** All that the app knows of one kind of step. Its settings are those of its twin in the API. */
export interface StepKind<Own = Settings> {
  kind: string;
  icon: IconName;
  /** Without settings, the kind's own name. */
  name(settings?: Own): string;
  title(settings: Own): string;
  /** A new step's settings. `game` is the server's first. */
  blank(game: GameKind, earlier: readonly Step[]): Own;
  /** What is saved of what the form holds. */
  tidy?(settings: Own): Own;
  Form: Component<FormProps<Own>, object, 'settings'>;
  /** Under the title, where the plan is read. */
  Details?: Component<{ settings: Own }>;
  /** What the room sees. It must take no keys. Without it, the projector shows what it would with no plan. */
  Stage?: Component<StepStageProps<Own>>;
  /** The phases in which the Stage is shown. All unless given. */
  stagedIn?: readonly Run['phase'][];
  /** Its Stage calls `onpages`, and a press turns a page until there are no more. */
  paged?: boolean;
  /** What a press does while the step is READY, and while it is RUNNING. */
  begin?(): string;
  finish?(): string;
  /** What finishing it costs. Given, finishing takes a second press, and skipping asks first. */
  warning?(): string;
}

/** The API has checked that a step's settings are its kind's. */
export const stepKind = <Own>(kind: StepKind<Own>) => kind as unknown as StepKind;
