import { builder } from '../../graphql/builder.ts';
import type { AnyHouseRules, HouseRule, HouseRulesDefinition } from '../definition/house-rules.ts';
import { addToSetupInput, type RulesInputRef } from './setup.ts';

const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

function typeOf(kind: string, name: string, { range, choices }: HouseRule) {
  if (!choices) return range ? ('Int' as const) : ('Boolean' as const);
  return builder.enumType(`${kind}${capitalised(name)}`, {
    description: `The choices of the house rule \`${name}\`.`,
    values: Object.fromEntries(
      Object.entries(choices).map(([choice, description]) => [choice, { description }]),
    ),
  });
}

function allowedIn({ range }: HouseRule): string {
  if (!range) return '';
  return ` From ${range.min} to ${range.max}${range.step === 1 ? '' : `, in steps of ${range.step}`}.`;
}

/** Makes a game's `<Kind>Rules` and `<Kind>RulesInput` from its declaration, and its field of GameSetupInput. */
export function houseRulesTypes<Rules extends AnyHouseRules>(
  kind: string,
  { standard, fields }: HouseRulesDefinition<Rules>,
) {
  const rules = Object.entries<HouseRule>(fields).map(
    ([name, rule]) =>
      ({
        ...rule,
        name,
        type: typeOf(kind, name, rule),
      }) as const,
  );
  const byName = <Field>(fieldOf: (rule: (typeof rules)[number]) => Field) =>
    Object.fromEntries(rules.map((rule) => [rule.name, fieldOf(rule)]));

  const RulesType = builder.objectRef<AnyHouseRules>(`${kind}Rules`).implement({
    description: 'House rules. They are public, and fixed for the game.',
    fields: (t) =>
      byName(({ name, type, description }) =>
        t.field({ type, description, resolve: (values) => values[name] as never }),
      ),
  });
  const RulesInput = builder.inputType(`${kind}RulesInput`, {
    description: 'House rules. Whatever is left out has its standard value.',
    fields: (t) =>
      byName((rule) =>
        t.field({
          type: rule.type,
          description: `${rule.description}${allowedIn(rule)} ${standard[rule.name]} unless given.`,
        }),
      ),
  }) as RulesInputRef<Rules>;
  addToSetupInput(kind, RulesInput);
  return { RulesType, RulesInput };
}
