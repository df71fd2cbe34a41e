import type { Participant, Room } from '../room.ts';
import type { Change } from '../rooms.ts';
import { playsIn } from './parties.ts';
import type { Round, RoundInPlay } from './round-in-play.ts';

export const unseatedIn = (room: Room, inPlay: RoundInPlay): Participant[] =>
  room.present.filter((person) => !inPlay.partyOf(person.userId) && playsIn(inPlay.round, person));

/** Stores parties after the `seated` ones that the round has. */
export async function addParties({ tx, revision }: Change, round: Round, parties: string[][], seated = 0) {
  await tx.party.createMany({
    data: parties.map((userIds, index) => ({
      roundId: round.id,
      number: seated + index + 1,
      revision,
      userIds,
      games: round.gamesEach,
    })),
  });
}
