import { graphql, type ResultOf, serverNow } from '../../api/index.ts';

export const CountdownFields = graphql(`
  fragment CountdownFields on Countdown {
    seconds
    endsAt
    secondsLeft
    ranOut
  }
`);

export type Countdown = ResultOf<typeof CountdownFields>;

/** By the server's clock. Svelte sees it tick. */
export const secondsLeftOf = ({ endsAt, secondsLeft, seconds }: Countdown): number =>
  endsAt
    ? Math.min(seconds, Math.max(0, Math.ceil((Date.parse(endsAt) - serverNow()) / 1000)))
    : (secondsLeft ?? 0);
