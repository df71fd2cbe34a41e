import { recall, remember } from '../../storage.ts';

const KEPT = 200;

type Sighting = [gameId: string, commitment: string];

function sightings(): Sighting[] {
  try {
    return [...JSON.parse(recall('commitments') ?? '[]')];
  } catch {
    return [];
  }
}

/** The commitment that this browser first saw while the game was running. */
export const seenCommitment = (gameId: string): string | undefined => new Map(sightings()).get(gameId);

export function noteCommitment(gameId: string, commitment: string): void {
  if (seenCommitment(gameId)) return;
  remember('commitments', JSON.stringify([...sightings(), [gameId, commitment]].slice(-KEPT)));
}
