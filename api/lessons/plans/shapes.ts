// What the shapes of plans and steps are made of. A value that does not fit is a Refusal that names its field.
import * as v from 'valibot';
import { Refusal } from '../../platform/refusal.ts';
import { cleanLine } from '../../platform/text.ts';
import type { GameSetup, Registry } from '../../play/definition/definition.ts';
import { completeRules } from '../../play/definition/house-rules.ts';
import { inRange } from '../access.ts';

/** `name` stands for the value as a whole. */
export function parse<Output>(shape: v.GenericSchema<unknown, Output>, value: unknown, name: string): Output {
  const result = v.safeParse(shape, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = (v.getDotPath(issue) ?? name).slice(0, 60);
  if (issue.expected === 'never')
    throw new Refusal('BAD_INPUT', `There is no field "${field}".`, { reason: 'FIELD_UNKNOWN', field });
  if (issue.input == null)
    throw new Refusal('BAD_INPUT', `${field} is missing.`, { reason: 'FIELD_MISSING', field });
  const expected = issue.expected ?? issue.type;
  throw new Refusal('BAD_INPUT', `${field} must be ${expected}.`, { reason: 'FIELD_WRONG', field, expected });
}

export const line = (field: string, max?: number) =>
  v.pipe(
    v.string(),
    v.transform((text) => cleanLine(text, field, max)),
  );

function cleanParagraphs(text: string, field: string, max: number): string {
  if (text.length > max) {
    const details = { reason: 'TEXT_TOO_LONG', field, max };
    throw new Refusal('BAD_INPUT', `The ${field} is longer than ${max} characters.`, details);
  }
  const lines = text.trim().split(/\r\n?|\n/);
  return lines.map((each) => each.trim() && cleanLine(each, field, max)).join('\n');
}

/** Text of several lines, empty unless given. */
export const paragraphs = (field: string, max: number) =>
  v.pipe(
    v.nullish(v.string(), ''),
    v.transform((text) => cleanParagraphs(text, field, max)),
  );

export const whole = (field: string, range: { min: number; max: number }) =>
  v.pipe(
    v.number(),
    v.transform((value) => inRange(field, value, range)),
  );

/** Null unless given. */
export const orNull = <Shape extends v.GenericSchema>(shape: Shape) => v.nullish(shape, () => null);

/** The fields of a step that names a game. `setupOf` completes and checks them. */
export const GAME_FIELDS = { game: line('game', 40), rules: v.nullish(v.unknown(), {}) };

export function setupOf(registry: Registry, { game, rules }: { game: string; rules: unknown }): GameSetup {
  const definition = registry.all.find(({ kind }) => kind === game)?.houseRules;
  if (!definition)
    throw new Refusal('BAD_INPUT', `This server has no game "${game}".`, { reason: 'UNKNOWN_GAME', game });
  const fields = Object.entries(definition.fields).map(([name, { range, choices }]) => {
    const shape = choices ? v.picklist(Object.keys(choices)) : range ? v.number() : v.boolean();
    return [name, v.nullish(shape)] as const;
  });
  const given = parse(v.strictObject(Object.fromEntries(fields)), rules, 'rules');
  return { kind: game, houseRules: completeRules(definition, given) };
}
