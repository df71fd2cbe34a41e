import { parentPort, workerData } from 'node:worker_threads';
import { readRoster } from './read-roster.ts';
import type { Corrections } from './reading.ts';

const { bytes, corrections } = workerData as { bytes: Uint8Array; corrections: Corrections };

parentPort?.postMessage(await readRoster(Buffer.from(bytes), corrections), []);
