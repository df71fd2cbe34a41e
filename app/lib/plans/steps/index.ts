import { debriefStep } from './debrief/step.ts';
import type { StepKind } from './kind.ts';
import { noteStep } from './note/step.ts';
import { questionStep } from './question/step.ts';
import { roundStep } from './round/step.ts';
import { tournamentStep } from './tournament/step.ts';

/** One entry a kind, in the order in which the editor offers them. */
export const STEP_KINDS: readonly StepKind[] = [
  noteStep,
  questionStep,
  roundStep,
  debriefStep,
  tournamentStep,
];

/** A page that was loaded before the server was updated may meet a kind that it lacks. */
export const kindOf = ({ kind }: { kind: string }): StepKind =>
  STEP_KINDS.find((each) => each.kind === kind) ?? {
    ...noteStep,
    name: () => kind,
    title: () => kind,
    Details: undefined,
    Stage: undefined,
  };
