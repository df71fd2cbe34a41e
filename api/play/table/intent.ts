import type { Typed } from '../definition/rules.ts';
import type { Person } from '../../roster/people/person.ts';
import type { BotStyle } from './table.ts';

/** Who sends a command. People are authorised first; the server's own actors are trusted. */
export type Actor = Person | 'BOT' | 'CLOCK' | 'SYSTEM';

export interface MoveIntent {
  /** A player's or bot's move, or a dealer's entry. */
  readonly type: 'MOVE' | 'DEAL';
  readonly kind: string;
  readonly command: Typed;
  readonly version?: number | null;
}

/** What an actor asks of a running game. */
export type Intent =
  | MoveIntent
  | { readonly type: 'TIME_OUT'; readonly version: number }
  | { readonly type: 'LEAVE'; readonly ownerId: string; readonly playerId?: string | null }
  | { readonly type: 'ACCEPT'; readonly ownerId: string }
  | { readonly type: 'UNINVITE'; readonly playerId: string }
  /** A null bot takes the seats back. */
  | { readonly type: 'HAND_OVER'; readonly ownerId: string; readonly bot: BotStyle | null }
  | { readonly type: 'CALL_OFF' }
  | { readonly type: 'PAUSE' }
  | { readonly type: 'RESUME' }
  | { readonly type: 'RELEASE_DEALERS' };
