import { Refusal } from '../platform/refusal.ts';
import type { Awaitable } from '../platform/structures/awaitable.ts';
import type { Departure } from '../roster/sign-in/oidc/oidc.ts';
import type { Viewer } from '../roster/sign-in/sessions.ts';
import type { Services } from '../services.ts';

/** The far end of a request or a socket. */
export interface Client {
  readonly address: string;
  readonly device: string | null;
  /** Left in the browser by its last sign-in with a password. */
  readonly browserMark?: string | null;
  /** Sets the app's cookie, or clears it with null. Absent where there is no response to carry one. */
  readonly setCookie?: (token: string | null, browserMark?: string) => void;
  /** For sending this browser to the OpenID provider. Absent where `setCookie` is. */
  readonly oidc?: { redirectUri(): string; keep(departure: Departure): void };
}

/** A subscription reads and renders each frame in its subscriber's turn. Either call may be repeated. */
export interface FrameTurn {
  letMovesPass(): Awaitable<void>;
  begin(): Awaitable<void>;
  end(): void;
}

/** One for each operation. */
export interface Context {
  readonly services: Services;
  readonly client: Client;
  /** As it was sent. It is stored nowhere, so it can key what only this session may read. */
  readonly token: string | null;
  readonly tokenHash: string | null;
  /** Looked up as the operation begins, and again before each frame of a subscription. */
  viewer: Viewer | null;
  /** Set once a subscription is open. */
  frameTurn?: FrameTurn;
}

export const signInFirst = (): Refusal => new Refusal('UNAUTHENTICATED', 'Sign in first.');

export function viewerOf({ viewer }: Context): Viewer {
  if (!viewer) throw signInFirst();
  return viewer;
}
