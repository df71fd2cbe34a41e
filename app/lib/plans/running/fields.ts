import { graphql, type ResultOf } from '../../api/graphql.ts';

/** The projector follows this, so it has no notes, and nothing of the next step that could give an answer away. */
export const RunFields = graphql(`
  fragment RunFields on PlanRun {
    id
    title
    cue
    stepCount
    position
    phase
    page
    aside
    subjectIds
    begunAt
    step {
      kind
      settings
    }
    nextStep {
      kind
    }
  }
`);

export type Run = ResultOf<typeof RunFields>;

type Planned = { planRun: Run | null; closedAt: string | null };

/** The lesson's plan, while it can be run. */
export const runOf = ({ planRun, closedAt }: Planned): Run | null => (closedAt ? null : planRun);

/** The plan, unless the teacher is improvising. */
export function leadingRun(lesson: Planned): Run | null {
  const run = runOf(lesson);
  return run?.aside ? null : run;
}

/** Whether this round or question is the plan's current step, and so has the plan's button. */
export const leadsWith = (lesson: Planned, id: string): boolean => leadingRun(lesson)?.subjectIds[0] === id;

export const isOver = ({ position, stepCount }: Run): boolean => position > stepCount;
