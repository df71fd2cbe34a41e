import type { Database } from '../../platform/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import { rosterRevision } from '../audit.ts';
import type { Directory } from '../directory.ts';
import { idsOf } from '../members.ts';
import type { Person } from '../person.ts';
import { changeRoster, type Transaction } from '../transaction.ts';
import { type Plan, planImport } from './plan.ts';
import { readInWorker } from './read-in-worker.ts';
import type { Corrections, Reading } from './reading.ts';
import { storePlan } from './store.ts';
import { loadStored } from './stored.ts';

export interface ImportRequest extends Corrections {
  contentBase64: string;
  dryRun?: boolean | null;
  fingerprint?: string | null;
  matchByNameAlone?: boolean | null;
}

export interface ImportOutcome extends Omit<Reading, 'people'>, Plan {
  stored: boolean;
}

export interface Progress {
  written: number;
  total: number;
}

export const progressTopic = (managerId: string): string => `import:${managerId}`;

export class Importer {
  private readonly underWay = new Map<string, Progress>();

  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
  ) {}

  async run(manager: Person, request: ImportRequest): Promise<ImportOutcome> {
    const { encoding, sheet, headerRow, columns } = request;
    const reading = await readInWorker(request.contentBase64, { encoding, sheet, headerRow, columns });
    const planFrom = async (source: Transaction) => {
      const stored = await loadStored(source, reading.people);
      return {
        ...planImport(manager, reading, stored, request.matchByNameAlone ?? false),
        revision: stored.revision,
      };
    };

    // Planning comes before the transaction, and is repeated inside it only if the roster has changed since.
    const draft = await planFrom(this.database.prisma);
    if (request.dryRun || draft.problems.length > 0) return { ...reading, ...draft, stored: false };

    const plan = await changeRoster(this.database, async (tx) => {
      const current = (await rosterRevision(tx)) === draft.revision ? draft : await planFrom(tx);
      if (current.problems.length > 0) return current;
      if (request.fingerprint != null && request.fingerprint !== current.fingerprint) {
        throw new Refusal(
          'STALE',
          'The roster has changed since the preview. Nothing was stored: preview again.',
          {
            reason: 'PREVIEW_STALE',
          },
        );
      }
      await storePlan(tx, manager, current, (written, total) => this.report(manager.id, { written, total }));
      return current;
    }).finally(() => this.report(manager.id, null));

    const stored = plan.problems.length === 0;
    if (stored) {
      // A new person is in no cache yet, except for the list of dealers.
      const known = plan.people.filter(
        ({ status, staffRoles }) => status === 'CHANGED' || staffRoles.length > 0,
      );
      await this.directory.changed(idsOf(known));
    }
    return { ...reading, ...plan, stored };
  }

  progressOf(managerId: string): Progress {
    return this.underWay.get(managerId) ?? { written: 0, total: 0 };
  }

  private report(managerId: string, progress: Progress | null): void {
    if (progress) this.underWay.set(managerId, progress);
    else this.underWay.delete(managerId);
    this.database.bus.emit(progressTopic(managerId));
  }
}
