import { graphql, type ResultOf } from '../api/graphql.ts';

export const AdviceFields = graphql(`
  fragment AdviceFields on Advice {
    measure
    best
    risk
    mixes
    nearTie
    approximate
    options {
      action
      value
      chance
    }
    facts {
      name
      value
    }
  }
`);

export type Advice = ResultOf<typeof AdviceFields>;
export type Measure = Advice['measure'];
export type BotStyle = ReturnType<typeof graphql.scalar<'BotStyle'>>;
export type Facts = Partial<Record<string, number>>;

export const factsOf = ({ facts }: Pick<Advice, 'facts'>): Facts =>
  Object.fromEntries(facts.map(({ name, value }) => [name, value]));
