import { builder } from '../../graphql/builder.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type GameSetup, optionsFor, type Registry } from '../definition/definition.ts';
import { type AnyHouseRules, differences, type GivenRules } from '../definition/house-rules.ts';

export type GivenSetup = Readonly<Record<string, GivenRules | null | undefined>>;

export type RulesInputRef<Rules = AnyHouseRules> = PothosSchemaTypes.InputObjectRef<
  typeof builder.$inferSchemaTypes,
  GivenRules<Rules>
>;

const rulesInputs = new Map<string, RulesInputRef>();

export const setupFieldOf = (kind: string): string => kind.charAt(0).toLowerCase() + kind.slice(1);

export function addToSetupInput(kind: string, input: RulesInputRef): void {
  rulesInputs.set(kind, input);
}

export const GameSetupInput = builder.inputType('GameSetupInput', {
  description:
    'A game and its house rules: exactly one field. An empty object stands for the standard rules.',
  fields: (t) =>
    Object.fromEntries(
      [...rulesInputs].map(([kind, type]) => [
        setupFieldOf(kind),
        t.field({ type, description: `Plays a ${kind}Game by these rules.` }),
      ]),
    ),
});

/** The game that a GameSetupInput names, with complete and checked rules. `kind` is a second way of naming it. */
export function setupFrom(registry: Registry, input?: GivenSetup | null, kind?: string | null): GameSetup {
  const named = new Set(registry.all.filter((game) => input?.[setupFieldOf(game.kind)] != null));
  if (kind != null) named.add(registry.named(kind));
  const [game] = named;
  if (!game || named.size > 1) {
    const fields = registry.all.map((each) => setupFieldOf(each.kind)).join(', ');
    throw new Refusal('BAD_INPUT', `Name exactly one game: one of ${fields}.`, { reason: 'ONE_GAME' });
  }
  const { houseRules } = optionsFor(game, { houseRules: input?.[setupFieldOf(game.kind)] });
  return { kind: game.kind, houseRules };
}

export const RULES = 'House rules. The standard ones unless given.';

export const CardSourceType = builder.enumType('CardSource', {
  description: "Where a game's cards or dice come from.",
  values: {
    RANDOM: { description: 'The generator: each value is equally likely.' },
    DEALER: { description: 'A member of Department Head enters each card.' },
  } as const,
});

export const GameSetupType = builder.objectRef<GameSetup>('GameSetup').implement({
  description: 'A game and the house rules that it is played by.',
  fields: (t) => ({
    kind: t.exposeString('kind', { description: 'The name of the game\'s type without "Game".' }),
    rules: t.field({
      type: 'RuleValues',
      description: 'Every rule.',
      resolve: ({ houseRules }) => houseRules,
    }),
    changed: t.stringList({
      description: 'The names of the rules that differ from the standard ones.',
      resolve: ({ kind, houseRules }, _args, { services }) =>
        differences(houseRules, services.play.registry.get(kind).houseRules.standard),
    }),
  }),
});
