import fc from 'fast-check';
import { Refusal } from '../../api/platform/refusal.ts';
import { optionsFor } from '../../api/play/definition/definition.ts';

function anyValue({ range, choices }) {
  if (range)
    return fc.nat((range.max - range.min) / range.step).map((steps) => range.min + steps * range.step);
  return choices ? fc.constantFrom(...Object.keys(choices)) : fc.boolean();
}

function allowed(definition, given) {
  try {
    return optionsFor(definition, given);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Any house rules and source of cards that the game allows, made from its definition alone. */
export function anyOptions(definition) {
  const fields = Object.entries(definition.houseRules.fields).map(([name, rule]) => [name, anyValue(rule)]);
  return fc
    .record({
      houseRules: fc.record(Object.fromEntries(fields), { requiredKeys: [] }),
      cardSource: fc.constantFrom('RANDOM', 'DEALER'),
    })
    .map((given) => allowed(definition, given))
    .filter(Boolean);
}
