import { type Bus, RESYNC } from '../../platform/bus.ts';
import type { Cancel } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';

/** Someone has connected or disconnected. Emitted in this process only. */
export const PRESENCE_CHANGED = 'presence-changed';

/** Between processes. A key is "process:word" or "process:word:userId". */
const PRESENCE = 'presence';
type Word = 'in' | 'out' | 'alive' | 'ask';

const GATHER_MS = 100;
export const BEAT_MS = 5000;
/** For a process whose machine vanished. One that merely dies is noticed at once, as a RESYNC. */
export const MISSED_BEATS = 3;

interface Peer {
  readonly userIds: Set<string>;
  missedBeats: number;
}

/** Who has a socket open, on any process. It is never stored: each process speaks for its own sockets. */
export class Presence {
  private readonly self = newId();
  private readonly sockets = new Map<string, number>();
  private readonly peers = new Map<string, Peer>();
  private readonly unsent = new Map<string, string>();
  // Real time, since these watch connections and decide nothing.
  private readonly heart: NodeJS.Timeout | undefined;
  private sending: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(private readonly bus: Bus) {
    if (!bus.relay) return;
    bus.on(PRESENCE, (keys) => this.hear(keys));
    bus.on(RESYNC, () => this.askEveryone());
    this.heart = setInterval(() => this.beat(), BEAT_MS).unref();
    this.askEveryone();
  }

  has(userId: string): boolean {
    if (this.sockets.has(userId)) return true;
    for (const { userIds } of this.peers.values()) if (userIds.has(userId)) return true;
    return false;
  }

  /** For each socket that is signed in. Call what it returns once, when the socket closes. */
  enter(userId: string): Cancel {
    this.count(userId, 1);
    return () => this.count(userId, -1);
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.heart);
    clearTimeout(this.sending);
  }

  private count(userId: string, change: 1 | -1): void {
    const before = this.sockets.get(userId) ?? 0;
    if (before + change > 0) this.sockets.set(userId, before + change);
    else this.sockets.delete(userId);
    if (before > 0 && before + change > 0) return;
    this.say(change > 0 ? 'in' : 'out', userId);
    this.bus.emit(PRESENCE_CHANGED);
  }

  private say(word: Word, userId?: string): void {
    if (!this.bus.relay || this.stopped) return;
    this.unsent.set(userId ?? word, [this.self, word, userId].filter(Boolean).join(':'));
    this.sending ??= setTimeout(() => {
      const keys = [...this.unsent.values()];
      this.unsent.clear();
      this.sending = undefined;
      // A message that is lost makes the relay ask everyone to resync.
      this.bus.publish(PRESENCE, keys).catch(() => {});
    }, GATHER_MS).unref();
  }

  private hear(keys: readonly string[]): void {
    for (const [process = '', word, userId = ''] of keys.map((key) => key.split(':'))) {
      if (process === this.self) return;
      const known = this.peers.get(process);
      const peer = known ?? { userIds: new Set(), missedBeats: 0 };
      this.peers.set(process, peer);
      peer.missedBeats = 0;
      if (word === 'in') peer.userIds.add(userId);
      if (word === 'out') peer.userIds.delete(userId);
      if (word === 'ask') this.tellAll();
      // It was given up for dead, and what it had said was forgotten.
      if (word === 'alive' && !known) this.say('ask');
      if (userId) this.bus.emit(PRESENCE_CHANGED);
    }
  }

  private tellAll(): void {
    for (const userId of this.sockets.keys()) this.say('in', userId);
  }

  private askEveryone(): void {
    this.peers.clear();
    this.say('ask');
    this.tellAll();
    this.bus.emit(PRESENCE_CHANGED);
  }

  private beat(): void {
    this.say('alive');
    if ([...this.peers.values()].some((peer) => ++peer.missedBeats > MISSED_BEATS)) this.askEveryone();
  }
}
