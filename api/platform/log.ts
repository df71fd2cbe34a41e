import { type Logger, pino } from 'pino';

export type Log = Logger;

/** Errors are logged by class, message and stack alone: their other fields can hold a query's values. */
const describeError = (error: unknown) =>
  error instanceof Error ? { type: error.name, message: error.message, stack: error.stack } : String(error);

export const createLog = (level = 'info', destination: { write(line: string): void } = process.stderr): Log =>
  pino({ level, base: null, serializers: { err: describeError } }, destination);
