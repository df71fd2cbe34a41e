import { merged } from '../platform/structures/collections.ts';
import { sha256 } from '../platform/secrets.ts';
import type { Play } from '../play/play.ts';
import { type Score, scoreOf } from '../review/counting.ts';
import { questionsOnPhones } from './questions/state.ts';
import type { Participant, Room } from './room.ts';
import { countdownOf } from './rounds/countdown/countdown.ts';
import { playsIn } from './rounds/parties.ts';
import type { Round } from './rounds/round-in-play.ts';

/** A game of a round in which the person plays has started or ended. */
export const placeTopic = (userId: string): string => `place:${userId}`;

/** Where one participant stands in a lesson: all that their phone needs. */
export interface Place extends Score {
  readonly room: Room;
  readonly participant: Participant;
  /** Their oldest game of the latest round whose result they have not read. It may still be running. */
  readonly gameId: string | null;
  /** From 1, of that game. */
  readonly gameNumber: number | null;
  readonly gamesPlanned: number;
  readonly gamesEnded: number;
  readonly dealing: boolean;
  /** Equal for two places that look the same. */
  readonly stamp: string;
}

const roundStamps = new WeakMap<Round, string>();

/** A round's row is the same for everyone, and slow to write out. */
function stampOf(round: Round): string {
  if (!roundStamps.has(round)) roundStamps.set(round, sha256(JSON.stringify(round)));
  return roundStamps.get(round) ?? '';
}

export async function placeOf(
  room: Room,
  userId: string,
  { results, playClock }: Play,
): Promise<Place | null> {
  const unread = await results.unreadBy(userId);
  const participant = room.participant(userId);
  if (!participant) return null;
  const round = room.latestRound;
  const party = round?.partyOf(userId);
  const games = party?.games.filter(({ ownerIds }) => ownerIds.includes(userId)) ?? [];
  const next = games.find(({ id, endedAt }) => endedAt === null || unread.has(id));
  const facts = {
    gameId: next?.id ?? null,
    gameNumber: next && party ? party.countedGames.filter(({ id }) => id < next.id).length + 1 : null,
    gamesPlanned: party?.gamesPlanned ?? 0,
    gamesEnded: party?.gamesEnded ?? 0,
    ...scoreOf(round?.resultsOf(userId) ?? []),
    dealing: !!room.currentRound && !playsIn(room.currentRound.round, participant),
  };
  const { title, nextRound, closedAt, rehearsal, tournamentId } = room.lesson;
  const stamp = JSON.stringify([
    facts,
    next?.endedAt,
    participant.revision,
    round && stampOf(round.round),
    round && countdownOf(round.round, playClock),
    title,
    nextRound,
    closedAt,
    rehearsal,
    tournamentId,
    questionsOnPhones(room).map(({ id, revision }) => [id, revision]),
  ]);
  return merged(facts, { room, participant, stamp });
}
