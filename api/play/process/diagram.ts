import type { Language } from '../../platform/language.ts';
import type { GameDefinition } from '../definition/definition.ts';
import { rulesKey } from '../definition/house-rules.ts';
import type { ProcessModel } from '../definition/process.ts';
import type { Options } from '../definition/rules.ts';

export interface Diagram {
  readonly model: ProcessModel;
  /** Tells apart the diagrams of a game's rules and card sources. */
  readonly fileName: string;
}

/** Null for a game that describes no process. */
export function diagramOf(game: GameDefinition, options: Options, language: Language): Diagram | null {
  const model = game.process?.model(options, language);
  if (!model) return null;
  const dealt = options.cardSource === 'DEALER' && 'dealers';
  const parts = [model.name, rulesKey(game.houseRules, options.houseRules), dealt];
  return { model, fileName: `${parts.filter(Boolean).join(' ')}.bpmn` };
}
