import { builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import type { Face } from '../definition/chance.ts';

export const FairnessType = builder
  .objectRef<{ commitment: string; seed: string | null; ended: boolean; faces: readonly Face[] }>('Fairness')
  .implement({
    description:
      'Shows that the draws were fixed before the first move. With k faces, draw n, from 0, is the first byte below 256 - (256 mod k) of ' +
      'HMAC-SHA-256(key = seed bytes, message = n in decimal), modulo k.',
    fields: (t) => ({
      commitment: t.exposeString('commitment', {
        description: "The hex SHA-256 of the seed's bytes, public from the start.",
      }),
      faces: t.intList({
        description: 'The card or die that each value of a draw stands for, from 0.',
        resolve: ({ faces }) => faces.flatMap(({ face, weight }) => Array<number>(weight).fill(face)),
      }),
      seed: t.exposeString('seed', {
        ...NULL_WHEN_HIDDEN,
        description: 'The 32 secret bytes, in hex. Null until the game has ended.',
        authScopes: ({ ended }) => ended,
      }),
    }),
  });
