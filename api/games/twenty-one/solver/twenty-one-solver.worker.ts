import { serveSolver } from '../../../play/solving/worker.ts';
import { solve } from './solve.ts';

serveSolver(solve);
