import DataLoader from 'dataloader';
import type { Registry } from '../definition/definition.ts';
import { replay } from '../table/evolve.ts';
import type { LogReader } from './log-reader.ts';
import type { RecentLogs } from './recent-logs.ts';
import type { Entry, Table } from '../table/table.ts';

export interface Step {
  readonly entry: Entry;
  /** The table after the entry. */
  readonly table: Table;
  /** Whether what was secret at this step has been shown since. */
  readonly revealed: boolean;
}

/** Keeps each statement and each replay short, however long the games are. */
const STEPS_A_BATCH = 1000;

/** Games step by step, replayed from their logs. */
export class Histories {
  private readonly loader = new DataLoader((tables: readonly Table[]) => this.ofMany(tables), {
    cache: false,
  });

  constructor(
    private readonly reader: LogReader,
    private readonly recent: RecentLogs,
    private readonly registry: Registry,
  ) {}

  /** The steps up to the table's version. */
  of(table: Table): Promise<Step[]> {
    return this.loader.load(table);
  }

  async ofMany(tables: readonly Table[]): Promise<Step[][]> {
    const histories: Step[][] = [];
    let batch: Table[] = [];
    let steps = 0;
    for (const table of tables) {
      if (steps > 0 && steps + table.version > STEPS_A_BATCH) {
        histories.push(...(await this.ofBatch(batch)));
        [batch, steps] = [[], 0];
      }
      batch.push(table);
      steps += table.version;
    }
    return [...histories, ...(await this.ofBatch(batch))];
  }

  private async ofBatch(tables: readonly Table[]): Promise<Step[][]> {
    const recent = tables.map((table) => this.recent.of(table));
    const logs = await this.reader.entriesAfter(
      tables.flatMap(({ header }, at) => (recent[at] ? [] : header)),
    );
    return tables.map(({ header, version, status, options }, at) => {
      const { rules } = this.registry.get(header.kind);
      const entries = (recent[at] ?? logs.get(header.id) ?? []).slice(0, version);
      const lastReveal = entries.findLastIndex(({ events }) =>
        events.some((event) => rules.reveals?.(event)),
      );
      const open = status !== 'RUNNING' || !rules.hasSecrets(options.houseRules);
      return replay(rules, header, entries).flatMap((table, index) => {
        const entry = entries[index];
        return entry ? { entry, table, revealed: open || index < lastReveal } : [];
      });
    });
  }
}
