import type { Prisma } from '../../generated/prisma/client.ts';
import { type Bus, CHANNEL } from '../bus.ts';

/** Tells the other processes with the commit, so that they hear of it even if this one dies. */
export async function notifyOnCommit(
  tx: Prisma.TransactionClient,
  { relay }: Bus,
  topic: string,
  keys: readonly string[],
): Promise<void> {
  if (relay) await tx.$executeRaw`SELECT pg_notify(${CHANNEL}, unnest(${relay.encode(topic, keys)}::text[]))`;
}
