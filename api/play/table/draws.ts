import { createHmac, randomBytes } from 'node:crypto';
import type { Draw } from '../definition/chance.ts';
import { sha256 } from '../../platform/secrets.ts';

export const newSeed = (): string => randomBytes(32).toString('hex');

export const commitmentTo = (seed: string): string => sha256(Buffer.from(seed, 'hex'));

function drawAt(seed: string, number: number, count: number): number {
  // Bytes beyond the largest multiple of the count would favour the low values.
  const fairBytes = 256 - (256 % count);
  const bytes = createHmac('sha256', Buffer.from(seed, 'hex')).update(String(number)).digest();
  const byte = bytes.find((candidate) => candidate < fairBytes);
  if (byte === undefined) throw new Error('No byte of the draw is fair');
  return byte % count;
}

export function drawsFrom(seed: string, first: number): Draw {
  let next = first;
  return (count) => drawAt(seed, next++, count);
}
