import { createHmac, timingSafeEqual } from 'node:crypto';
import { newToken } from '../../../platform/secrets.ts';

export const FLOW_MS = 15 * 60_000;

export interface Errand {
  readonly redirectUri: string;
  /** The page to return to. */
  readonly next: string;
  /** The code of the invitation link that they came by. */
  readonly invitation?: string;
  /** The session that asked to be linked. Absent for a sign-in. */
  readonly linkSessionId?: string;
}

/** One visit to the provider. The browser keeps it, so any process can finish what another began. */
export interface Flow extends Errand {
  readonly state: string;
  readonly nonce: string;
  readonly verifier: string;
  readonly expiresAt: number;
}

export const newFlow = (errand: Errand, now: number): Flow => ({
  ...errand,
  state: newToken(),
  nonce: newToken(),
  verifier: newToken(),
  expiresAt: now + FLOW_MS,
});

const signature = (payload: string, secret: string) =>
  createHmac('sha256', secret).update(`facedown flow ${payload}`).digest();

export function signFlow(flow: Flow, secret: string): string {
  const payload = Buffer.from(JSON.stringify(flow)).toString('base64url');
  return `${payload}.${signature(payload, secret).toString('base64url')}`;
}

/** Null unless a process with this secret signed it. */
export function readFlow(signed: string, secret: string): Flow | null {
  const [payload = '', sent = ''] = signed.split('.');
  const [given, right] = [Buffer.from(sent, 'base64url'), signature(payload, secret)];
  if (given.length !== right.length || !timingSafeEqual(given, right)) return null;
  return JSON.parse(Buffer.from(payload, 'base64url').toString()) as Flow;
}
