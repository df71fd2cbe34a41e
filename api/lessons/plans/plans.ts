import type { Platform } from '../../platform/platform.ts';
import type { Registry } from '../../play/definition/definition.ts';
import type { Lessons } from '../lessons.ts';
import type { Questions } from '../questions/questions.ts';
import { Library } from './library/library.ts';
import { Runs } from './running/runs.ts';
import { debriefStep } from './steps/debrief.ts';
import { StepKinds } from './steps/kind.ts';
import { noteStep } from './steps/note.ts';
import { questionStep } from './steps/question.ts';
import { roundStep } from './steps/round.ts';

export type Plans = ReturnType<typeof startPlans>;

export function startPlans(platform: Platform, registry: Registry, lessons: Lessons, questions: Questions) {
  const kinds = new StepKinds();
  kinds.add(noteStep, questionStep(registry, questions), roundStep(registry, lessons), debriefStep);
  return {
    kinds,
    library: new Library(platform, registry, kinds),
    runs: new Runs(platform.database, lessons.rooms, kinds),
  };
}
