import type { RequestListener, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Platform } from '../../platform/platform.ts';

const ANSWER_WITHIN_MS = 3000;

function answer(response: ServerResponse, isWell: boolean): void {
  response.writeHead(isWell ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify({ status: isWell ? 'ok' : 'unavailable' }));
}

/** Health says that the process answers, and readiness that its database does too. */
export function healthRoutes({ database }: Platform): [path: string, RequestListener][] {
  // Anyone may ask, so all who ask at once share one query.
  let probe: Promise<boolean> | null = null;
  const databaseAnswers = () =>
    (probe ??= Promise.all([database.query('SELECT 1'), database.bus.caughtUp()])
      .then(
        () => true,
        () => false,
      )
      .finally(() => (probe = null)));
  const isReady = () => Promise.race([databaseAnswers(), sleep(ANSWER_WITHIN_MS, false, { ref: false })]);

  return [
    ['/healthz', (_request, response) => answer(response, true)],
    ['/readyz', (_request, response) => void isReady().then((ready) => answer(response, ready))],
  ];
}
