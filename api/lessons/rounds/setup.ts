import type { Lesson, Round } from '../../generated/prisma/client.ts';
import { Refusal } from '../../platform/refusal.ts';
import { snakeCase } from '../../platform/text.ts';
import type { GameSetup, Registry, Seating } from '../../play/definition/definition.ts';

/** What a round plays, and who meets whom. */
export type RoundSetup = GameSetup & { readonly seating: Seating };

type Stored = Pick<Round, 'kind' | 'houseRules' | 'seating'>;

/** A rule that is not stored has its standard value. */
export const roundSetupOf = (registry: Registry, { kind, houseRules, seating }: Stored): RoundSetup => ({
  kind,
  houseRules: Object.assign({}, registry.get(kind).houseRules.standard, houseRules),
  seating,
});

export const mixesRules = (registry: Registry, rounds: readonly { round: Stored }[]): boolean =>
  new Set(rounds.map(({ round }) => JSON.stringify(roundSetupOf(registry, round)))).size > 1;

/** Throws BAD_INPUT unless the game can be seated that way. With no seating, it gets its usual one. */
export function seated(
  registry: Registry,
  { kind, houseRules }: GameSetup,
  seating?: Seating | null,
): RoundSetup {
  const { seatings } = registry.get(kind);
  if (seating == null || seatings.includes(seating))
    return { kind, houseRules, seating: seating ?? seatings[0] };
  throw new Refusal('BAD_INPUT', `For ${kind}, seating must be one of ${seatings.join(', ')}.`, {
    reason: 'NO_SUCH_SEATING',
  });
}

export function nextSetupOf(registry: Registry, { nextRound }: Lesson): RoundSetup {
  const { kind, seatings } = registry.first;
  return roundSetupOf(
    registry,
    (nextRound as Stored | null) ?? { kind, houseRules: {}, seating: seatings[0] },
  );
}

const FORMAT_ENDINGS: Record<Seating, string> = {
  AGAINST_TEACHER: 'AGAINST_TEACHER',
  PAIRS: 'IN_PAIRS',
  TABLES: 'TABLES',
};

/** The one word for a game and its seating that the API and the export use. */
export const formatOf = ({ kind, seating }: Pick<RoundSetup, 'kind' | 'seating'>): string =>
  `${snakeCase(kind).toUpperCase()}_${FORMAT_ENDINGS[seating]}`;
