import { Refusal } from '../../platform/refusal.ts';
import type { Person } from '../../roster/people/person.ts';
import { isPlayer, mayCallOff, mayDeal, maySee, noSuchGame } from './access.ts';
import type { Intent } from './intent.ts';
import { mayUninvite } from './invitations.ts';
import type { Table } from './table.ts';

export const notAPlayer = (): Refusal =>
  new Refusal('FORBIDDEN', 'You have no such seat in this game.', { reason: 'NOT_A_PLAYER' });

const isDodge = (intent: Intent): boolean =>
  intent.type === 'CALL_OFF' || (intent.type === 'HAND_OVER' && intent.bot !== null);

/** Throws NOT_FOUND or FORBIDDEN unless the person may ask this of the game. */
export function authorise(person: Person, table: Table, intent: Intent): void {
  if (!maySee(person, table) || ('kind' in intent && intent.kind !== table.header.kind)) throw noSuchGame();

  if (table.header.assignmentId !== null && isPlayer(person, table) && isDodge(intent)) {
    throw new Refusal('FORBIDDEN', 'A game of homework is yours to play to its end, or to leave.', {
      reason: 'HOMEWORK_GAME',
    });
  }

  switch (intent.type) {
    case 'MOVE':
      if (isPlayer(person, table)) return;
      throw notAPlayer();
    case 'LEAVE':
    case 'ACCEPT':
    case 'HAND_OVER':
      if (intent.ownerId === person.id && isPlayer(person, table)) return;
      throw notAPlayer();
    case 'DEAL':
      if (mayDeal(person, table)) return;
      throw new Refusal(
        'FORBIDDEN',
        'Only a dealer of this game who is not playing in it may enter its cards.',
        {
          reason: 'NOT_A_DEALER',
        },
      );
    default:
      if (intent.type === 'UNINVITE' && mayUninvite(person, table)) return;
      if (intent.type !== 'TIME_OUT' && mayCallOff(person, table)) return;
      throw new Refusal('FORBIDDEN', 'Only whoever started the game, or an admin, may do that.', {
        reason: 'NOT_THE_STARTER',
      });
  }
}
