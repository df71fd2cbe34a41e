export type RefusalCode =
  | 'UNAUTHENTICATED'
  | 'NOT_FOUND'
  | 'FORBIDDEN'
  | 'BAD_INPUT'
  | 'STALE'
  | 'GAME_OVER'
  | 'PAUSED'
  | 'NOT_YOUR_TURN'
  | 'ILLEGAL_MOVE'
  | 'CONFLICT'
  | 'NO_DEALER'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE';

/** `reason` names the cause within a code, so that the app can translate it; the rest fills its blanks. */
export interface RefusalDetails {
  reason?: string;
  [blank: string]: string | number | undefined;
}

/** A "no" that the caller is meant to read. Any other error is a fault, and its text stays in the log. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }
}
