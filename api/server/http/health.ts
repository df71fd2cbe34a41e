import type { RequestListener, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WriteFault } from '../../play/clocks/write-watch.ts';
import type { Services } from '../../services.ts';

const ANSWER_WITHIN_MS = 3000;
/** It changes nothing, but a read-only database refuses it. */
const EMPTY_WRITE = 'DELETE FROM "Uptime" WHERE false';

type Reason = WriteFault | 'NO_ANSWER';

function answer(response: ServerResponse, reason: Reason | null): void {
  response.writeHead(reason ? 503 : 200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(reason ? { status: 'unavailable', reason } : { status: 'ok' }));
}

/** Health says that the process answers, and readiness that its database answers too and takes writes. */
export function healthRoutes({ database, play: { writes } }: Services): [path: string, RequestListener][] {
  async function examine(): Promise<Reason | null> {
    try {
      await Promise.all([database.query('SELECT 1'), database.bus.caughtUp()]);
    } catch {
      return writes.fault === 'DISK_FULL' ? writes.fault : 'NO_ANSWER';
    }
    return database.query(EMPTY_WRITE).then(
      () => writes.fault,
      () => writes.fault ?? 'WRITES_REFUSED',
    );
  }
  // Anyone may ask, so all who ask at once share one answer.
  let probe: Promise<Reason | null> | null = null;
  const ask = () => (probe ??= examine().finally(() => (probe = null)));
  const whyNotReady = () =>
    Promise.race([ask(), sleep(ANSWER_WITHIN_MS, 'NO_ANSWER' as const, { ref: false })]);

  return [
    ['/healthz', (_request, response) => answer(response, null)],
    ['/readyz', (_request, response) => void whyNotReady().then((reason) => answer(response, reason))],
  ];
}
