import type { Reasons } from './refusals.ts';

const files = import.meta.glob<Reasons>(['./reasons/*.ts', '../games/*/reasons.ts'], {
  eager: true,
  import: 'reasons',
});

export const allReasons: Reasons = Object.assign({}, ...Object.values(files));
