import { StartupError } from '../host/startup-error.ts';
import { Refusal } from '../refusal.ts';

/** The database cannot be asked now. Whatever was in flight may or may not have been stored. */
export class DatabaseDown extends Error {}

/** SQLSTATE classes for connections, resources, shutdowns and I/O, a standby's "read only", and timeouts. */
const POSTGRES_STATES = /^(08...|53...|57...|58...|25006|25P0[34]|55P03)$/;
/** Node's network errors, and Prisma's codes for unreachable, timed out and closed. */
const CLIENT_CODES =
  /^(E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH)|P10(0[128]|17)|P20(24|37))$/;
/** pg gives these no code, and Prisma gives its two a code that also stands for misuse. */
const CLIENT_MESSAGES =
  /^(Connection terminated|timeout (expired|exceeded when trying to connect)|Query read timeout|Client (has encountered a connection error|was closed)|Cannot use a pool after|Transaction API error: .*(in the given time|expired transaction))/;

interface Layer {
  code?: unknown;
  originalCode?: unknown;
  message?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

/** An error and those inside it: Prisma wraps its adapter's error, which wraps the driver's. */
function layers(error: unknown): Layer[] {
  if (typeof error !== 'object' || error === null) return [];
  const layer: Layer = error;
  return [layer, ...layers(layer.meta?.driverAdapterError ?? layer.cause)];
}

const codesOf = (error: unknown) => layers(error).map((layer) => String(layer.originalCode ?? layer.code));

/** By the text too: PostgreSQL has no code for a quota, and a worker's last words have none at all. */
export const isDiskFull = (error: unknown): boolean =>
  (error instanceof Refusal && error.details.reason === 'DISK_FULL') ||
  codesOf(error).some((code) => /^(53100|ENOSPC|EDQUOT)$/.test(code)) ||
  layers(error).some(({ message }) => /no space left on device|quota exceeded/i.test(String(message)));

export const isUniqueViolation = (error: unknown): boolean =>
  codesOf(error).some((code) => code === '23505' || code === 'P2002');

/** True when the database is at fault and not the query, so that asking again later can succeed. */
export function isUnavailable(error: unknown): boolean {
  if (error instanceof Refusal) return error.code === 'UNAVAILABLE';
  return (
    error instanceof DatabaseDown ||
    codesOf(error).some((code) => POSTGRES_STATES.test(code) || CLIENT_CODES.test(code)) ||
    layers(error).some(({ message }) => CLIENT_MESSAGES.test(String(message)))
  );
}

/** What to tell a client about an error for which `isUnavailable` holds. */
export function unavailableRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return isDiskFull(error)
    ? new Refusal('UNAVAILABLE', "The server's disk is full. Free some space, then try again.", {
        reason: 'DISK_FULL',
      })
    : new Refusal('UNAVAILABLE', 'The database is not answering. Try again in a moment.');
}

/** For a command: the database's own words in one line, if it was the database that failed. */
export function explained(what: string, error: unknown): unknown {
  if (!(error instanceof Error) || !('severity' in error || isUnavailable(error))) return error;
  return new StartupError(`${what}: ${error.message.replace(/\.$/, '')}.`, { cause: error });
}

/** The refusal that an error is or amounts to. Null for a fault. */
export const refusalIn = (error: unknown): Refusal | null =>
  error instanceof Refusal || isUnavailable(error) ? unavailableRefusal(error) : null;
