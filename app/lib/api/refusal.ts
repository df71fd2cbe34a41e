import type { CombinedError } from '@urql/core';
import { type Blanks, loadReasons, refusalText } from '../i18n/refusals.ts';

/** A "no" from the server, or the lack of an answer (code OFFLINE). */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly reason?: string,
    readonly blanks: Blanks = {},
  ) {
    super(reason ?? code);
  }

  /** In the viewer's language. */
  get text(): string {
    return refusalText(this);
  }

  /** Whether the server may or may not have done what was asked. */
  get outcomeUnknown(): boolean {
    return this.code === 'OFFLINE' || this.code === 'UNAVAILABLE';
  }
}

export async function refusalFrom(failure: CombinedError | undefined): Promise<Refusal> {
  const error = failure?.graphQLErrors[0];
  if (!error) return new Refusal('OFFLINE');
  const { code = 'FAULT', reason, ...blanks } = error.extensions as Partial<Blanks>;
  if (reason) await loadReasons();
  const refusal = new Refusal(String(code), reason?.toString(), blanks as Blanks);
  refusal.message = error.message;
  return refusal;
}

/** For a `catch`: anything but a refusal is a fault in the app, and is thrown on. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
