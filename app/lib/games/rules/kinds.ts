import { graphql, request, type ResultOf } from '../../api/index.ts';
import { resource } from '../../api/query.svelte.ts';
import type { Rules, Setup } from './setup.ts';

const KindsQuery = graphql(`
  query GameKinds {
    gameKinds {
      kind
      setupField
      standard
      rules {
        name
        min
        max
        step
        choices
      }
      presets {
        name
        rules
      }
      minPlayers
      maxPlayers
      seatings
      hasDealers
      hasStrategies
    }
  }
`);

/** What the server declares of a game. */
export type GameKind = ResultOf<typeof KindsQuery>['gameKinds'][number];
export type GameSetupInput = ReturnType<typeof graphql.scalar<'GameSetupInput'>>;

let known: readonly GameKind[] | undefined;

/** Asked once: only a new release changes them. */
const loadKinds = async () => (known ??= (await request(KindsQuery, {})).gameKinds);

export const gameKinds = () => resource(() => ({}), loadKinds);

export const setupOf = ({ kind, standard }: GameKind, changes: Rules): Setup => ({
  kind,
  rules: { ...standard, ...changes },
  changed: Object.keys(standard).filter((rule) => rule in changes && changes[rule] !== standard[rule]),
});

export const setupInput = ({ setupField }: GameKind, rules: Rules): GameSetupInput => ({
  [setupField]: rules,
});
