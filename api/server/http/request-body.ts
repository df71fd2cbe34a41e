import type { IncomingMessage } from 'node:http';
import { GraphQLError } from 'graphql';
import type { GraphQLParams } from 'graphql-yoga';
import type { Awaitable } from '../../platform/structures/awaitable.ts';
import { REQUEST_LIMITS } from '../../platform/limits/limits.ts';
import { managesRoster } from '../../roster/permissions.ts';
import type { Viewer } from '../../roster/sign-in/sessions.ts';

/** Only those who import rosters have a reason to send much. */
export const bytesAllowedTo = (viewer: Viewer | null): number =>
  viewer && managesRoster(viewer) ? REQUEST_LIMITS.managerBytes : REQUEST_LIMITS.bytes;

/** A body up to this size is too small to be worth counting, or a turn of its own. */
const SMALL_BYTES = 4096;

export interface Sender {
  viewer(): Awaitable<Viewer | null>;
  /** Counts bytes against the sender until the response has ended, or throws. */
  hold(bytes: number): void;
  turn(): Promise<void>;
}

const refusal = (status: number, message: string, details = {}) =>
  new GraphQLError(message, { extensions: { code: 'BAD_INPUT', ...details, http: { status } } });

async function readBytes(request: IncomingMessage, sender: Sender): Promise<Buffer> {
  let max: number = REQUEST_LIMITS.bytes;
  const requireRoomFor = async (bytes: number) => {
    max = bytesAllowedTo(await sender.viewer());
    if (bytes > max)
      throw refusal(413, `The request is larger than ${max} bytes.`, { reason: 'REQUEST_TOO_LARGE', max });
  };

  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const declared = Number(request.headers['content-length'] ?? 0);
    if (declared > max) await requireRoomFor(declared);
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      if ((size += chunk.length) > max) await requireRoomFor(size);
      if (size > SMALL_BYTES) sender.hold(chunk.length);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    // The rest is read and dropped: a client that is cut off while it sends never sees the answer.
    request.resume();
    throw request.readableAborted ? refusal(400, 'The request was cut short.') : error;
  }
}

/** A POST's operation. The sender is looked up only if the body is large. */
export async function readOperation(request: IncomingMessage, sender: Sender): Promise<GraphQLParams> {
  // A form can be posted from any page; JSON cannot, without CORS.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? ''))
    throw refusal(415, 'Send the operation as application/json.');

  const bytes = await readBytes(request, sender);
  if (bytes.length > SMALL_BYTES) await sender.turn();
  let body: unknown;
  try {
    body = JSON.parse(bytes.toString());
  } catch {
    throw refusal(400, 'The body is not JSON.');
  }
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body;
  throw refusal(400, 'The body must be one JSON object, with the operation as its `query`.');
}
