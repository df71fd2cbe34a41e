// What processes tell each other of commits: ids and versions only.
import { peopleOf, type Table } from '../table/table.ts';

/** Keys are notices. */
export const GAMES_CHANGED = 'games';

/** Keys are "personId:gameId". */
export const ACKNOWLEDGED = 'acknowledged';

/** The audience of every game whose cards come from a dealer. */
export const DEALERS = 'dealers';

/** Who needs to know of the game: the ids of its people and its round, and perhaps DEALERS. They never change. */
export function audiencesOf(table: Table): string[] {
  const { roundId, needsDealers } = table.header;
  const audiences = [...peopleOf(table)];
  if (roundId !== null) audiences.push(roundId);
  if (needsDealers) audiences.push(DEALERS);
  return audiences;
}

export interface Notice {
  readonly id: string;
  readonly version: number;
  /** Named at a game's start and end only. In between, whoever follows one of them holds the game. */
  readonly audiences: readonly string[];
}

export function noticeOf(table: Table): string {
  const notice = `${table.header.id}:${table.version}`;
  return table.version > 1 && table.status === 'RUNNING' ? notice : [notice, ...audiencesOf(table)].join(':');
}

export function parseNotice(key: string): Notice {
  const [id = '', version, ...audiences] = key.split(':');
  return { id, version: Number(version), audiences };
}
