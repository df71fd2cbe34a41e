import type { Bus } from '../../platform/bus.ts';
import { PEOPLE_CHANGED } from '../../roster/people/directory.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import { DEALERS } from '../log/notices.ts';
import { mayDeal } from '../table/access.ts';
import { type Results, resultsTopic } from './results.ts';
import { myGamesTopic } from './listing.ts';
import { peopleOf, personToMove, type Table, waitsForDealer } from '../table/table.ts';
import { gameTopic, type Tables } from '../table/tables.ts';

export type TaskKind = 'MOVE' | 'DEAL_CARD' | 'ACKNOWLEDGE_RESULT';

export interface Task {
  readonly kind: TaskKind;
  readonly table: Table;
}

/** It has become the person's move, or ceased to be. The key is the game's id. */
const movesTopic = (personId: string) => `moves:${personId}`;
/** A dealer's task addresses the role, so whoever holds it when they look gets the task. */
const DEALERS_TOPIC = 'inbox:dealers';

const oldestFirst = ({ table: a }: Task, { table: b }: Task) =>
  a.awaitedSince - b.awaitedSince || (a.header.id < b.header.id ? -1 : 1);

function firstOf<Item>(items: Iterable<Item>, count: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) {
    if (taken.length >= count) break;
    taken.push(item);
  }
  return taken;
}

/** Tasks are not stored: they follow from the running games and the unread results. */
export class Inbox {
  constructor(
    private readonly bus: Bus,
    private readonly tables: Tables,
    private readonly results: Results,
  ) {
    tables.observe((table, before) => {
      for (const personId of [before && personToMove(before), personToMove(table)]) {
        if (personId) bus.emit(movesTopic(personId), [table.header.id]);
      }
      if (waitsForDealer(table) || (before && waitsForDealer(before))) bus.emit(DEALERS_TOPIC);
    });
    // The last dealer may have gone, or a new one come, and the games that wait say so.
    bus.on(PEOPLE_CHANGED, () => {
      for (const table of tables.inMemory(DEALERS).filter(waitsForDealer)) {
        bus.emit(gameTopic(table.header.id));
        for (const personId of peopleOf(table)) bus.emit(myGamesTopic(personId));
      }
    });
  }

  topicsFor(person: Person): string[] {
    const own = [movesTopic(person.id), resultsTopic(person.id)];
    return hasRole(person, 'DEALER') ? [...own, DEALERS_TOPIC] : own;
  }

  async tasksFor(person: Person, limit: number): Promise<Task[]> {
    const dealt = hasRole(person, 'DEALER')
      ? this.tables.follow(DEALERS, () => this.bus.hasListeners(DEALERS_TOPIC))
      : [];
    // Games are loaded first and read afterwards, so that they are no older than the results.
    const [unread] = await Promise.all([
      this.results.unreadBy(person.id),
      this.tables.runningOf(person.id),
      dealt,
    ]);
    const moves = this.tables.inMemory(person.id).filter((table) => personToMove(table) === person.id);
    const cards = hasRole(person, 'DEALER')
      ? this.tables.inMemory(DEALERS).filter((table) => waitsForDealer(table) && mayDeal(person, table))
      : [];
    const due = [
      ...moves.map((table): Task => ({ kind: 'MOVE', table })),
      ...cards.map((table): Task => ({ kind: 'DEAL_CARD', table })),
    ]
      .toSorted(oldestFirst)
      .slice(0, limit);

    const ended = await this.tables.getMany(firstOf(unread, limit - due.length));
    // The database can know of an end a moment before memory does.
    const results = ended.filter(({ status }) => status !== 'RUNNING');
    return [...due, ...results.map((table): Task => ({ kind: 'ACKNOWLEDGE_RESULT', table }))];
  }
}
