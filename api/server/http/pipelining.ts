import type { RequestListener } from 'node:http';
import type { Socket } from 'node:net';

const MAX_UNANSWERED = 32;

/**
 * Node goes on parsing what it has read from a destroyed socket, a thousand requests at a time, and then makes an
 * error for each. Only its parser's own callback can stop that, by failing.
 */
function cutOff(socket: Socket & { parser?: { onIncoming(): number } }): void {
  if (socket.parser) socket.parser.onIncoming = () => -1;
  socket.destroy();
}

/** Node takes in every request that a connection has sent ahead, which can be thousands. */
export function limitPipelining(listener: RequestListener): RequestListener {
  const unanswered = new WeakMap<Socket, number>();
  const add = (socket: Socket, count: number) =>
    unanswered.set(socket, (unanswered.get(socket) ?? 0) + count);
  return (request, response) => {
    const { socket } = request;
    if (socket.destroyed || unanswered.get(socket) === MAX_UNANSWERED) return cutOff(socket);
    add(socket, 1);
    response.once('finish', () => add(socket, -1));
    listener(request, response);
  };
}
