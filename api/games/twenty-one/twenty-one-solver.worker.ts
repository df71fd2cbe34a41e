import { parentPort } from 'node:worker_threads';
import { solve } from './solver.ts';

parentPort?.postMessage(solve());
