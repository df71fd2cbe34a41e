import { parentPort } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import type { Facts } from '../definition/facts.ts';
import { factRanges, type Lines } from '../definition/lines.ts';
import type { Progress } from '../definition/strategy.ts';
import type { Arena } from './arena.ts';
import { check, type CheckRequest } from './check.ts';
import { Positions } from './positions.ts';
import { tournament, type TournamentRequest } from './tournament.ts';

/** A class writes for one set of rules, so few are in use at once. */
const RULE_SETS_KEPT = 4;
const PROGRESS_STEP = 0.02;

export type Task =
  | ({ readonly type: 'check' } & CheckRequest)
  | { readonly type: 'match'; readonly first: Lines; readonly second: Lines }
  | ({ readonly type: 'tournament' } & TournamentRequest);

export interface Results {
  check: ReturnType<typeof check>;
  match: number;
  tournament: ReturnType<typeof tournament>;
}

export type Report<Result> = { readonly done: number } | { readonly result: Result };

function perform(positions: Positions, task: Task, onProgress: Progress): Results[Task['type']] {
  if (task.type === 'check') return check(positions, task);
  if (task.type === 'tournament') return tournament(positions, task, onProgress);
  const { arena } = positions;
  const tabulate = (lines: Lines) => arena.tabulate(positions.policyOf(lines));
  return arena.match(tabulate(task.first), tabulate(task.second))[0];
}

/** The whole of a game's worker for matches. It is sent one task at a time. */
export function serveMatches<HouseRules>(
  facts: Facts<never, HouseRules>,
  arenaFor: (houseRules: HouseRules) => Arena,
): void {
  const known = new LRUCache<string, Positions>({ max: RULE_SETS_KEPT });
  parentPort?.on('message', ({ houseRules, task }: { houseRules: HouseRules; task: Task }) => {
    const key = JSON.stringify(houseRules);
    const positions = known.get(key) ?? new Positions(arenaFor(houseRules), factRanges(facts, houseRules));
    known.set(key, positions);
    let told = 0;
    const result = perform(positions, task, (done) => {
      if (done - told >= PROGRESS_STEP) parentPort?.postMessage({ done: (told = done) });
    });
    parentPort?.postMessage({ result });
  });
}
