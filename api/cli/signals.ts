import { constants } from 'node:os';

/** On Windows, closing the console's window is SIGHUP, and Ctrl-Break is SIGBREAK. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

let handler = (signal: (typeof SIGNALS)[number]): void => process.exit(128 + constants.signals[signal]);

/** Makes a signal end the process through `process.exit`, so that scratch directories are removed. */
export function exitOnSignals(): void {
  for (const signal of SIGNALS) process.on(signal, () => handler(signal));
}

/** Resolves at the next signal, and ignores later ones: under npm, one Ctrl-C arrives twice. */
export const nextSignal = (): Promise<string> => new Promise((resolve) => (handler = resolve));
