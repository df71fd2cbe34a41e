import { MultiMap } from '../../platform/structures/multimap.ts';
import type { Table } from '../table/table.ts';
import { audiencesOf } from './notices.ts';

/** The running games in memory, by id and by audience, and which of them are in use. */
export class RunningGames {
  private readonly byId = new Map<string, Table>();
  private readonly idsByAudience = new MultiMap<string, string>();
  private readonly usedIds = new Set<string>();
  /** How many reads and writes are under way, also of games that are not in memory yet. */
  private readonly pins = new Map<string, number>();

  get(id: string): Table | undefined {
    return this.byId.get(id);
  }

  use(id: string): Table | undefined {
    const table = this.byId.get(id);
    if (table) this.usedIds.add(id);
    return table;
  }

  all(): Table[] {
    return [...this.byId.values()];
  }

  among(ids: Iterable<string>): Table[] {
    return [...ids].map((id) => this.byId.get(id)).filter((table) => table !== undefined);
  }

  of(audience: string): Table[] {
    return this.among(this.idsByAudience.get(audience));
  }

  set(table: Table): void {
    const { id } = table.header;
    if (!this.byId.has(id)) for (const audience of audiencesOf(table)) this.idsByAudience.add(audience, id);
    this.byId.set(id, table);
    this.usedIds.add(id);
  }

  delete(id: string): void {
    const table = this.byId.get(id);
    if (table) for (const audience of audiencesOf(table)) this.idsByAudience.delete(audience, id);
    this.byId.delete(id);
    this.usedIds.delete(id);
  }

  /** Those that have not been used since the last call. */
  takeUnused(): Table[] {
    const unused = this.all().filter(({ header }) => !this.usedIds.has(header.id));
    this.usedIds.clear();
    return unused;
  }

  async pinning<Result>(ids: readonly string[], work: () => Promise<Result>): Promise<Result> {
    for (const id of ids) this.pin(id, 1);
    try {
      return await work();
    } finally {
      for (const id of ids) this.pin(id, -1);
    }
  }

  isPinned(id: string): boolean {
    return this.pins.has(id);
  }

  heldOrPinnedIds(): string[] {
    return [...new Set([...this.byId.keys(), ...this.pins.keys()])];
  }

  private pin(id: string, change: 1 | -1): void {
    const count = (this.pins.get(id) ?? 0) + change;
    if (count > 0) this.pins.set(id, count);
    else this.pins.delete(id);
  }
}
