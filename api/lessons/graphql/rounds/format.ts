import * as games from '../../../games/registry.ts';
import { builder } from '../../../graphql/builder.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Registry, Seating } from '../../../play/definition/definition.ts';
import { type GivenSetup, setupFrom } from '../../../play/graphql/setup.ts';
import type { Room } from '../../room.ts';
import { formatOf, nextSetupOf, type RoundSetup, seated } from '../../rounds/setup.ts';

const FORMATS = new Map(
  Object.values(games)
    .flatMap(({ kind, seatings }) => seatings.map((seating) => ({ kind, seating })))
    .map((format) => [formatOf(format), format]),
);

export const RoundFormatType = builder.enumType('RoundFormat', {
  description: 'A game and its seating in one word.',
  values: Object.fromEntries(
    [...FORMATS].map(([name, { kind, seating }]) => [name, { description: `${kind}, seated ${seating}.` }]),
  ),
});

interface Given {
  readonly format?: string | null;
  readonly game?: GivenSetup | null;
  readonly seating?: Seating | null;
}

/** A format names a game and a seating, so whatever is given beside it must agree with it. */
export function roundSetupFrom(registry: Registry, { format, game, seating }: Given): RoundSetup {
  const named = FORMATS.get(format ?? '');
  if (named && seating && seating !== named.seating)
    throw new Refusal('BAD_INPUT', `${format} is not seated ${seating}.`, { reason: 'NO_SUCH_SEATING' });
  return seated(registry, setupFrom(registry, game, named?.kind), seating ?? named?.seating);
}

/** What is left out stays as it is, if it can. Undefined when nothing is given. */
export function nextRoundFrom(registry: Registry, { lesson }: Room, given: Given): RoundSetup | undefined {
  const earlier = nextSetupOf(registry, lesson);
  if (!given.format && !given.game)
    return given.seating ? seated(registry, earlier, given.seating) : undefined;
  const next = roundSetupFrom(registry, given);
  return given.format || given.seating || next.kind !== earlier.kind
    ? next
    : { ...next, seating: earlier.seating };
}
