import type { Database } from '../../platform/database/database.ts';
import { newId } from '../../platform/ids.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Directory } from '../people/directory.ts';
import { idsOf } from '../people/members.ts';
import type { Person } from '../people/person.ts';
import { changeRosterInSteps, type Step, type Transaction } from '../transaction.ts';
import { loadKnown } from './plan/known.ts';
import { type Plan, planImport } from './plan/plan.ts';
import { discardStaged, type Progress, storePlan } from './plan/store.ts';
import { readInWorker } from './read-in-worker.ts';
import type { Corrections, Optional, Reading } from './reading.ts';

type Options = Optional<{ dryRun: boolean; fingerprint: string; courseId: string }>;
type Request = Corrections & Options & { contentBase64: string };
export type ImportOutcome = Omit<Reading, 'people'> & Plan & { stored: boolean };

const IDLE: Progress = { written: 0, total: 0 };
const STALE = 'The roster has changed since the preview, so nothing was stored.';

export const progressTopic = (managerId: string): string => `import:${managerId}`;

/** Someone of a hidden course has an id only once they are enrolled, as a new person has. */
const unstored = (reading: Reading, plan: Plan): ImportOutcome => ({
  ...reading,
  ...plan,
  people: plan.people.map((person) => (person.isHidden ? { ...person, id: newId() } : person)),
  stored: false,
});

export class Importer {
  private readonly underWay = new Map<string, Progress>();

  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
  ) {}

  async run(manager: Person, { contentBase64, ...request }: Request): Promise<ImportOutcome> {
    const reading = await readInWorker(contentBase64, request);
    const planFrom = async (reader: Transaction) =>
      planImport(manager, reading, await loadKnown(reader, manager, request.courseId ?? null), request);
    if (request.dryRun || reading.problems.length > 0)
      return unstored(reading, await planFrom(this.database.prisma));

    const plan = await changeRosterInSteps(this.database, async (reader, step) => {
      await step(discardStaged);
      const planned = await planFrom(reader);
      if (planned.problems.length > 0) return planned;
      if (request.fingerprint != null && request.fingerprint !== planned.fingerprint)
        throw new Refusal('STALE', STALE, { reason: 'PREVIEW_STALE' });
      if (planned.lastQuestions.length > 0) return { ...planned, problems: planned.lastQuestions };
      await this.store(step, manager, planned);
      return planned;
    });
    if (plan.problems.length > 0) return unstored(reading, plan);

    // A new person is in no cache yet, except for the list of dealers.
    const known = plan.people.filter(({ status, staffRoles }) => status === 'CHANGED' || staffRoles[0]);
    const names = known.map(({ id, previous }) => ({ id, previousName: previous.get('name') ?? '' }));
    const renamed = names.filter(({ previousName }) => previousName);
    await this.directory.changed(idsOf(known), renamed);
    return { ...reading, ...plan, stored: true };
  }

  private async store(step: Step, manager: Person, plan: Plan): Promise<void> {
    const report = (progress: Progress) => {
      this.underWay.set(manager.id, progress);
      this.database.bus.emit(progressTopic(manager.id));
    };
    try {
      await storePlan(step, manager, plan, report);
    } catch (error) {
      // If this fails too, the next import or start does it.
      await step(discardStaged).catch(() => {});
      throw error;
    } finally {
      report(IDLE);
    }
  }

  progressOf(managerId: string): Progress {
    return this.underWay.get(managerId) ?? IDLE;
  }
}
