/** Ends the process with its message as one clear line, and no stack. */
export class StartupError extends Error {}
