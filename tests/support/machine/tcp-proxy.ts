import { once } from 'node:events';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';

/** Stands between one process and the test's PostgreSQL, so that the network between them can fail. */
export async function startTcpProxy(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set<Socket>();
  let isDown = false;
  let recording: Buffer[] | null = null;

  const server = createServer({ noDelay: true }, (near) => {
    if (isDown) return void near.destroy();
    const far = connect({ ...target, noDelay: true });
    near.on('data', (data) => recording?.push(data));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => sockets.delete(from) && to.destroy());
      from.pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);

  function down() {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: url.href,
    down,
    up: () => void (isDown = false),
    /** The open connections go silent without closing. New ones work. */
    silence: () => sockets.forEach((socket) => socket.unpipe().resume()),
    /** Records what the process sends, until the function that this returns is called for the text. */
    record() {
      const sent = (recording = []);
      return () => ((recording = null), Buffer.concat(sent).toString());
    },
    close() {
      down();
      server.close();
    },
  };
}
