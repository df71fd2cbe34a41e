import type { Clock } from '../../platform/clock.ts';
import type { Awaitable } from '../../platform/structures/awaitable.ts';
import { KeyedMutex } from '../../platform/structures/keyed-mutex.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Throttle } from '../../platform/limits/throttle.ts';
import { managesRoster } from '../../roster/permissions.ts';
import { noSuchGame } from './access.ts';
import { authorise } from './authorise.ts';
import { decide } from './deciding/decide.ts';
import type { Decision } from './deciding/decision.ts';
import type { Registry } from '../definition/definition.ts';
import { evolve } from './evolve.ts';
import type { Actor, Intent } from './intent.ts';
import type { LogWriter } from '../log/log-writer.ts';
import type { RecentLogs } from '../log/recent-logs.ts';
import type { PlayClock } from '../clocks/play-clock.ts';
import { type Cause, type Entry, hasAlarm, type Header, type Setup, type Table } from './table.ts';
import type { Tables } from './tables.ts';

/** Each lost race means that another process's command got in, so few are ever lost in a row. */
const MAX_ATTEMPTS = 20;

interface Parts {
  readonly registry: Registry;
  readonly tables: Tables;
  readonly writer: LogWriter;
  readonly recentLogs: RecentLogs;
  readonly clock: Clock;
  readonly playClock: PlayClock;
  readonly pace: Throttle;
}

function causeOf(actor: Actor, intent?: Intent): Cause {
  if (typeof actor === 'string') return actor;
  return intent?.type === 'DEAL' ? 'DEALER' : 'PERSON';
}

/** The one path for every command: authorise, decide, commit, and only then publish and answer. */
export class Commands {
  /** A game's commands run one after another. */
  private readonly mutex = new KeyedMutex();
  private isOverdue: (header: Header) => Awaitable<boolean> = () => false;

  constructor(private readonly parts: Parts) {}

  /** A homework game of which this holds takes no more moves: the next command calls it off. */
  closeWhen(isOverdue: (header: Header) => Awaitable<boolean>): void {
    this.isOverdue = isOverdue;
  }

  submit(gameId: string, actor: Actor, intent: Intent): Promise<Table> {
    const run = () => this.run(gameId, actor, intent);
    return this.mutex.run(gameId, () => this.parts.tables.pinning([gameId], run));
  }

  /** Null when the request key has been used before. */
  open(header: Header, setup: Setup, actor: Actor, requestKey: string | null): Promise<Table | null> {
    const opening: Decision = {
      seat: null,
      action: 'START',
      events: [],
      tableEvents: [{ type: 'Opened', setup }],
    };
    return this.parts.tables.pinning([header.id], () =>
      this.commit(header.kind, header, this.entry(1, opening, actor), requestKey),
    );
  }

  private async run(gameId: string, actor: Actor, intent: Intent): Promise<Table> {
    const { tables, registry, playClock } = this.parts;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const table = await tables.get(gameId);
      if (!table) throw noSuchGame();
      if (typeof actor !== 'string') authorise(actor, table, intent);

      const { kind, assignmentId } = table.header;
      const mayBeLate = assignmentId !== null && table.status === 'RUNNING' && intent.type !== 'CALL_OFF';
      if (mayBeLate && (await this.isOverdue(table.header))) {
        await this.run(gameId, 'SYSTEM', { type: 'CALL_OFF' });
        throw new Refusal('GAME_OVER', 'The homework is past its due time.', { reason: 'HOMEWORK_CLOSED' });
      }
      const decision = decide(registry.get(kind).rules, table, actor, intent);
      if (!decision) return table;
      // Leaving and calling off stay possible, since they make no game longer.
      if (
        typeof actor !== 'string' &&
        !managesRoster(actor) &&
        intent.type !== 'LEAVE' &&
        intent.type !== 'CALL_OFF'
      )
        this.parts.pace.take(`${actor.id} ${gameId}`);
      if (table.turnSeconds !== null && playClock.isAsleep) await playClock.wake();
      const next = await this.commit(kind, table, this.entry(table.version + 1, decision, actor, intent));
      if (next) return next;
      await tables.refresh([gameId]);
    }
    throw new Refusal('UNAVAILABLE', 'The game is changing too fast. Send the command again.');
  }

  private entry(version: number, decision: Decision, actor: Actor, intent?: Intent): Entry {
    return {
      version,
      at: this.parts.clock.now(),
      playTime: this.parts.playClock.now(),
      cause: causeOf(actor, intent),
      actorId: typeof actor === 'string' ? null : actor.id,
      ...decision,
    };
  }

  private async commit(
    kind: string,
    past: Table | Header,
    entry: Entry,
    requestKey?: string | null,
  ): Promise<Table | null> {
    const { tables, registry, writer, recentLogs } = this.parts;
    const table = evolve(registry.get(kind).rules, past, entry);
    const hadAlarm = 'header' in past && hasAlarm(past);
    try {
      if (!(await writer.append({ table, entry, hadAlarm, requestKey }))) return null;
    } catch (error) {
      tables.doubt(table.header.id, entry.version);
      throw error;
    }
    recentLogs.add(table.header.id, entry);
    tables.put(table, true);
    return table;
  }
}
