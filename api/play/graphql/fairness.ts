import { builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import type { Registry } from '../definition/definition.ts';
import { commitmentTo } from '../table/draws.ts';
import type { Header, Table } from '../table/table.ts';

interface Fairness {
  readonly commitment: string;
  readonly faces: readonly number[];
  readonly seed: string | null;
  readonly ended: boolean;
}

/** These go out with every frame, and never change. */
const whileRunning = new WeakMap<Header, Fairness>();

export function fairnessOf(registry: Registry, { header, options, status, endedAt }: Table): Fairness {
  let running = whileRunning.get(header);
  if (!running) {
    const faces = registry
      .get(header.kind)
      .rules.faces({ ...options, cardSource: 'RANDOM' })
      .flatMap(({ face, weight }) => Array<number>(weight).fill(face));
    whileRunning.set(
      header,
      (running = { commitment: commitmentTo(header.seed), faces, seed: null, ended: false }),
    );
  }
  return status === 'RUNNING' ? running : { ...running, seed: header.seed, ended: endedAt !== null };
}

export const FairnessType = builder.objectRef<Fairness>('Fairness').implement({
  description:
    'Shows that the draws were fixed before the first move. With k faces, draw n, from 0, is the first byte below 256 - (256 mod k) of ' +
    'HMAC-SHA-256(key = seed bytes, message = n in decimal), modulo k.',
  fields: (t) => ({
    commitment: t.exposeString('commitment', {
      description: "The hex SHA-256 of the seed's bytes, public from the start.",
    }),
    faces: t.exposeIntList('faces', {
      description: 'The card or die that each value of a draw stands for, from 0.',
    }),
    seed: t.exposeString('seed', {
      ...NULL_WHEN_HIDDEN,
      description: 'The 32 secret bytes, in hex. Null until the game has ended.',
      authScopes: ({ ended }) => ended,
    }),
  }),
});
