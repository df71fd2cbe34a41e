import { createHmac, randomBytes } from 'node:crypto';
import type { Draw } from '../definition/rules.ts';
import { sha256 } from '../../platform/secrets.ts';

/** The largest multiple of six that a byte holds: bytes from here up would favour the low faces. */
const FAIR_BYTES = 252;

export const newSeed = (): string => randomBytes(32).toString('hex');

export const commitmentTo = (seed: string): string => sha256(Buffer.from(seed, 'hex'));

function drawAt(seed: string, number: number): number {
  const bytes = createHmac('sha256', Buffer.from(seed, 'hex')).update(String(number)).digest();
  const byte = bytes.find((candidate) => candidate < FAIR_BYTES);
  if (byte === undefined) throw new Error('No byte of the draw is fair, which happens once in 2^192 draws');
  return byte % 6;
}

export function drawsFrom(seed: string, first: number): Draw {
  let next = first;
  return () => drawAt(seed, next++);
}
