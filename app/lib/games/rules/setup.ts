import { graphql, type ResultOf } from '../../api/graphql.ts';

/** A game and its house rules. */
export const SetupFields = graphql(`
  fragment SetupFields on GameSetup {
    kind
    rules
    changed
  }
`);

export type Setup = ResultOf<typeof SetupFields>;
export type Rules = Setup['rules'];

/** The whole of a game's rules, by the type of the input that changes them. */
export type RulesOf<Input> = { [Rule in keyof Input]-?: NonNullable<Input[Rule]> };
