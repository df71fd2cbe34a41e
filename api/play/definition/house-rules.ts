import { Refusal } from '../../platform/refusal.ts';
import type { CardSource } from './chance.ts';

export type RuleValue = number | boolean | string;

/** Any game's house rules, by name. They are public and fixed for the game. */
export type AnyHouseRules = Readonly<Record<string, RuleValue>>;

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** A number has a range, a word has choices, and a switch has neither. */
export interface HouseRule {
  readonly description: string;
  readonly range?: Range;
  /** Each choice with its description. */
  readonly choices?: Readonly<Record<string, string>>;
}

/** What a game lets its starter change. The API's types, the checks and the export's columns follow from it. */
export interface HouseRulesDefinition<Rules extends AnyHouseRules = AnyHouseRules> {
  readonly standard: Rules;
  readonly fields: { readonly [Name in keyof Rules]: HouseRule };
  /** Each is what it changes of the standard rules. */
  readonly presets: Readonly<Record<string, Partial<Rules>>>;
  /** Throws BAD_INPUT for values that are each in range but do not go together. */
  check?(rules: Rules, cardSource: CardSource): void;
}

/** As a client gives them: whatever is null or left out has its standard value. */
export type GivenRules<Rules = AnyHouseRules> = { readonly [Name in keyof Rules]?: Rules[Name] | null };

export function checkRange(field: string, value: number, { min, max, step }: Range): void {
  if (value >= min && value <= max && (value - min) % step === 0) return;
  const range = `${field} must be from ${min} to ${max}`;
  throw step === 1
    ? new Refusal('BAD_INPUT', `${range}.`, { reason: 'OUT_OF_RANGE', field, min, max })
    : new Refusal('BAD_INPUT', `${range}, in steps of ${step}.`, {
        reason: 'OFF_STEP',
        field,
        min,
        max,
        step,
      });
}

/** Complete, checked rules, with their names always in the same order. */
export function completeRules<Rules extends AnyHouseRules>(
  definition: HouseRulesDefinition<Rules>,
  given?: GivenRules<Rules> | null,
  cardSource: CardSource = 'RANDOM',
): Rules {
  const rules = { ...definition.standard };
  for (const name in rules) {
    const value = (rules[name] = given?.[name] ?? rules[name]);
    const { range } = definition.fields[name];
    if (range) checkRange(name, Number(value), range);
  }
  definition.check?.(rules, cardSource);
  return rules;
}

/** The names of the rules in which the two differ. */
export const differences = (rules: AnyHouseRules, other: AnyHouseRules): string[] =>
  Object.keys(other).filter((name) => rules[name] !== other[name]);

/** Equal for equal rules of one game, and empty for the standard ones: "highestCard=6 limit=12". */
export const rulesKey = ({ standard }: HouseRulesDefinition, rules: AnyHouseRules): string =>
  differences(rules, standard)
    .toSorted()
    .map((name) => `${name}=${rules[name]}`)
    .join(' ');

/** The rules that a `rulesKey` stands for. */
export function rulesOfKey({ standard }: HouseRulesDefinition, key: string): AnyHouseRules {
  const rules = { ...standard };
  for (const [, name = '', text = ''] of key.matchAll(/(\S+)=(\S+)/g))
    rules[name] = typeof standard[name] === 'string' ? text : JSON.parse(text);
  return rules;
}

export const presetsOf = <Rules extends AnyHouseRules>(definition: HouseRulesDefinition<Rules>) =>
  Object.entries(definition.presets).map(([name, changes]) => ({
    name,
    rules: completeRules(definition, changes),
  }));
