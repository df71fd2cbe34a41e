import type { RequestListener } from 'node:http';
import type { Socket } from 'node:net';

const MAX_UNANSWERED = 32;

/** Node takes in every request that a connection has sent ahead, which can be thousands. */
export function limitPipelining(listener: RequestListener): RequestListener {
  const unanswered = new WeakMap<Socket, number>();
  const add = (socket: Socket, count: number) =>
    unanswered.set(socket, (unanswered.get(socket) ?? 0) + count);
  return (request, response) => {
    const { socket } = request;
    if (socket.destroyed || unanswered.get(socket) === MAX_UNANSWERED) return void socket.destroy();
    add(socket, 1);
    response.once('finish', () => add(socket, -1));
    listener(request, response);
  };
}
