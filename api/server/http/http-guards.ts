import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import type { Plugin } from 'graphql-yoga';
import type { Cancel } from '../../platform/clock.ts';
import type { MeteredContext } from '../limits/admission.ts';
import { readOperation, type Sender } from './request-body.ts';

export interface HttpContext extends MeteredContext {
  req: IncomingMessage;
  res: ServerResponse;
}

/** An answer up to this size fits the system's buffers, so the server does not hold it for a slow reader. */
const BUFFERED_BYTES = 64 * 1024;
/** An event stream is pinged every 12 s, so one that is silent for this long is not being read. */
const STALLED_MS = 40_000;

/** Yoga's own names for what a socket calls BAD_INPUT. */
const YOGA_CODES = new Set<unknown>([undefined, 'BAD_REQUEST', 'OPERATION_RESOLUTION_FAILURE']);

function senderOf({ res, services, tokenHash, account }: HttpContext): Sender {
  const held: Cancel[] = [];
  return {
    viewer: () => services.roster.sessions.viewerOf(tokenHash),
    hold(bytes) {
      if (held.push(account.hold(bytes)) === 1) finished(res, () => held.forEach((release) => release()));
    },
    turn: () => account.share.turn(),
  };
}

/** Cuts off a client that leaves too many large answers unread. */
function holdUntilRead({ res, account, meter }: HttpContext): void {
  if (!meter || meter.bytes <= BUFFERED_BYTES) return;
  try {
    finished(res, account.hold(meter.bytes));
  } catch {
    res.destroy();
  }
}

/** What only HTTP needs. Yoga calls none of these hooks for a socket. */
export const useHttpGuards = (
  admitDocument: (text: string, context: MeteredContext) => Promise<void> | undefined,
): Plugin<HttpContext, HttpContext> => ({
  onRequestParse({ request, serverContext, setRequestParser }) {
    if (request.method === 'POST')
      setRequestParser(() => readOperation(serverContext.req, senderOf(serverContext)));
  },
  onParams: ({ params: { query }, context }) =>
    typeof query === 'string' ? admitDocument(query, context) : undefined,
  onExecutionResult({ result, context }) {
    if (result && Symbol.asyncIterator in result)
      context.res.setTimeout(STALLED_MS, () => context.res.destroy());
    else holdUntilRead(context);
  },
  onResultProcess({ result }) {
    for (const { extensions } of ('errors' in result && result.errors) || [])
      if (YOGA_CODES.has(extensions.code)) extensions.code = 'BAD_INPUT';
  },
});
