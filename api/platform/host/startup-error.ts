/** Ends the process with its message as one clear line, and no stack. */
export class StartupError extends Error {}

export const badValue = (name: string, expected: string, text: string): StartupError =>
  new StartupError(`${name} must be ${expected}, not ${JSON.stringify(text)}.`);
