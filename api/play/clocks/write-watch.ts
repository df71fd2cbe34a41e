import { randomUUID } from 'node:crypto';
import type { PrismaClient } from '../../generated/prisma/client.ts';
import { RESYNC } from '../../platform/bus.ts';
import { DATABASE_FAILED } from '../../platform/database/database.ts';
import { isDiskFull, isUnavailable } from '../../platform/database/errors.ts';
import type { Platform } from '../../platform/platform.ts';

/** In this process: writes have begun to be refused, or are taken again. */
export const WRITABILITY_CHANGED = 'writability';
/** Between processes: a trial write was refused, so make your own. */
const TRIAL_REFUSED = 'trial refused';

const RETRY_MS = 1000;
/** Several pages of each table, in rows too short to be compressed or stored elsewhere. */
const TRIAL = { rows: 24, filler: '-'.repeat(1500) };
const ROLL_BACK = new Error('The trial is over');

export type WriteFault = 'DISK_FULL' | 'WRITES_REFUSED';

/** Writes games and moves, and rolls them back. A small write proves nothing: it can fit in a page that exists. */
async function tryWriting(prisma: PrismaClient): Promise<void> {
  const ids = Array.from({ length: TRIAL.rows }, () => randomUUID());
  const game = { kind: '', seed: TRIAL.filler, supervisorId: '', needsDealers: false, seatNames: [] };
  const entry = {
    version: 1,
    format: 0,
    at: new Date(0),
    playTime: 0,
    cause: '',
    events: [],
    tableEvents: [],
  };
  try {
    await prisma.$transaction(async (tx) => {
      await tx.game.createMany({ data: ids.map((id) => ({ ...game, id })) });
      await tx.gameEntry.createMany({
        data: ids.map((gameId) => ({ ...entry, gameId, action: TRIAL.filler })),
      });
      throw ROLL_BACK;
    });
  } catch (error) {
    if (error !== ROLL_BACK) throw error;
  }
}

/** Knows whether moves can be stored. After the database has failed anyone, they cannot until a trial write is taken. */
export class WriteWatch {
  fault: WriteFault | null = null;
  private trial: Promise<void> | null = null;
  private retry: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(private readonly platform: Platform) {
    const { bus } = platform.database;
    bus.on(
      DATABASE_FAILED,
      ([reason]) => void this.set(reason === 'DISK_FULL' ? reason : (this.fault ?? 'WRITES_REFUSED')),
    );
    bus.on(TRIAL_REFUSED, () => void (this.fault || this.check()));
    // Requests wait for this, so that after a reconnection no move is timed by a clock that still stands.
    bus.on(RESYNC, () => (this.fault ? this.check() : undefined));
  }

  /** Makes a trial write now. */
  check(): Promise<void> {
    return (this.trial ??= this.runTrial().finally(() => (this.trial = null)));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.retry);
    await this.trial;
  }

  private async runTrial(): Promise<void> {
    if (this.stopped) return;
    const { database, log } = this.platform;
    try {
      await tryWriting(database.prisma);
    } catch (error) {
      if (isUnavailable(error)) {
        await this.set(isDiskFull(error) ? 'DISK_FULL' : 'WRITES_REFUSED');
        void database.bus.publish(TRIAL_REFUSED).catch(() => {});
        return;
      }
      // A fault of the trial itself must not stop the clocks for ever.
      log.error({ err: error }, 'A trial write failed');
    }
    await this.set(null);
  }

  private async set(fault: WriteFault | null): Promise<void> {
    if (this.stopped) return;
    const { database, log } = this.platform;
    const hasChanged = !fault !== !this.fault;
    this.fault = fault;
    if (fault) {
      this.retry ??= setTimeout(() => {
        this.retry = undefined;
        if (this.fault) void this.check();
      }, RETRY_MS).unref();
    }
    if (!hasChanged) return;
    if (fault) log.warn({ reason: fault }, 'Writes are refused, and clocks stand still');
    else log.info('Writes are taken again, and clocks run');
    await Promise.all(database.bus.emit(WRITABILITY_CHANGED));
  }
}
