import type { Component } from 'svelte';
import type { Lesson } from '$lib/lessons/documents.ts';
import type { StageProps, View } from '$lib/lessons/stage.ts';
import { leadingRun } from '$lib/plans/running/fields.ts';
import { isStaged } from '$lib/plans/running/staged.ts';
import { tournamentIsLatest } from '$lib/tournaments/current.ts';

/** A part that another feature adds to the projector. It is fetched when `when` first holds. */
interface Part {
  when(lesson: Lesson, view: View): boolean;
  load(): Promise<{ default: Component<StageProps> }>;
}

interface Scene extends Part {
  /** It is stretched to the stage's height, and not centred. */
  filled?: boolean;
}

/** The first that holds takes the stage. With none, it shows the lobby, the round, its podium or its debrief. */
export const scenes: Scene[] = [
  {
    when: ({ shownQuestion }) => shownQuestion !== null,
    load: () => import('$lib/questions/ShownQuestion.svelte'),
    filled: true,
  },
  { when: isStaged, load: () => import('$lib/plans/running/PlanStage.svelte'), filled: true },
  {
    when: (lesson) => !leadingRun(lesson) && tournamentIsLatest(lesson),
    load: () => import('$lib/tournaments/projector/Scene.svelte'),
    filled: true,
  },
];

/** Shown among the controls, whatever is on stage. */
export const tools: Part[] = [
  { when: ({ closedAt }) => !closedAt, load: () => import('$lib/questions/form/AskButton.svelte') },
];
