import { parentPort, workerData } from 'node:worker_threads';
import { readRoster } from './read-roster.ts';

parentPort?.postMessage(await readRoster(Buffer.from(workerData.bytes), workerData.corrections));
