import type { Database } from '../../platform/database/database.ts';
import type { Language } from '../../platform/language.ts';
import { groupBy } from '../../platform/structures/collections.ts';
import { optionsFor, type Registry } from '../../play/definition/definition.ts';
import type { Activity, ProcessDefinition } from '../../play/definition/process.ts';
import type { Step } from '../../play/log/history.ts';
import type { Play } from '../../play/play.ts';
import { type Diagram, diagramOf } from '../../play/process/diagram.ts';
import type { Room } from '../room.ts';
import type { Round, RoundInPlay } from '../rounds/round-in-play.ts';
import { roundSetupOf } from '../rounds/setup.ts';
import type { Columns } from './columns.ts';
import { botWord, creditedIdIn, type EndedGame, endedGames } from './ended-games.ts';

interface Occurrence extends Activity {
  readonly at: number;
  /** Who did it, if it was in a lane of people. */
  readonly doer: string;
}

interface Task {
  readonly activity: string;
  readonly role: string;
  readonly automatic: boolean;
}

export interface EventLine extends Occurrence, Task {
  readonly gameId: string;
  readonly number: number;
  readonly round: Round;
  readonly ruleSet: string;
}

export const EVENT_COLUMNS: Columns<EventLine> = {
  case: ({ gameId }) => gameId,
  activity: ({ activity }) => activity,
  time: ({ at }) => new Date(at).toISOString(),
  role: ({ role }) => role,
  resource: ({ automatic, doer }) => (automatic ? 'system' : doer),
  detail: ({ detail }) => detail,
  event: ({ number }) => number,
  round: ({ round }) => round.number,
  house_rules: ({ ruleSet }) => ruleSet,
  game: ({ round }) => round.kind,
};

/** A round that released its dealers has been played by two diagrams. */
function diagramsOfRound(registry: Registry, round: Round, language: Language): Diagram[] {
  const { kind, houseRules } = roundSetupOf(registry, round);
  const game = registry.get(kind);
  const sources = [
    ...(round.dealt ? (['DEALER'] as const) : []),
    ...(!round.dealt || round.dealersReleased ? (['RANDOM'] as const) : []),
  ];
  return sources.flatMap(
    (cardSource) => diagramOf(game, optionsFor(game, { houseRules, cardSource }), language) ?? [],
  );
}

/** The diagrams that the lesson's rounds were played by, each once. */
export function diagramsOf(registry: Registry, { rounds }: Room, language: Language): Diagram[] {
  const all = rounds.flatMap(({ round }) => diagramsOfRound(registry, round, language));
  return [...groupBy(all, ({ fileName }) => fileName).values()].map(([first]) => first);
}

function tasksOf(diagrams: readonly Diagram[]): Map<string, Task> {
  const tasks = new Map<string, Task>();
  for (const { model } of diagrams) {
    for (const { id, name: activity = id, laneId } of model.nodes) {
      const { name: role = laneId, automatic = false } = model.lanes.find((lane) => lane.id === laneId) ?? {};
      tasks.set(id, { activity, role, automatic });
    }
  }
  return tasks;
}

function doerOf(room: Room, { entry, table }: Step): string {
  if (entry.cause === 'CLOCK') return 'clock';
  const { ownerId, bot } = table.seats[entry.seat ?? -1] ?? {};
  if (entry.cause !== 'BOT') return creditedIdIn(room, entry.actorId ?? table.header.supervisorId);
  const isSimulated = ownerId && room.participants.get(ownerId)?.kind === 'SIMULATED';
  return isSimulated ? ownerId : botWord(bot ?? '');
}

type Reading = { readonly userId: string; readonly readAt: Date | null };

function occurrencesIn(
  room: Room,
  process: ProcessDefinition,
  { table, steps }: EndedGame,
  readings: readonly Reading[],
): Occurrence[] {
  const played = steps.flatMap((step) => {
    const { version, seat, events, at } = step.entry;
    const { state, calledOff, status } = step.table;
    const [isOpening, isLast] = [version === 1, status !== 'RUNNING'];
    const activities = process.activities({ isOpening, isLast, calledOff, seat, events, state });
    return activities.map((activity) => ({ ...activity, at, doer: doerOf(room, step) }));
  });
  const read = readings.flatMap(({ userId, readAt }) => {
    const taskId = process.readingTaskIds[table.seats.findIndex(({ ownerId }) => ownerId === userId)];
    return taskId && readAt ? { taskId, at: readAt.getTime(), doer: creditedIdIn(room, userId) } : [];
  });
  // Tools sort by time, and two processes' clocks may differ a little.
  let latest = 0;
  return [...played, ...read].map((done) => ({ ...done, at: (latest = Math.max(latest, done.at)) }));
}

export interface EventLogRequest {
  readonly room: Room;
  readonly inPlay: RoundInPlay;
  readonly ruleSet: string;
  readonly language: Language;
}

/** What was done in a round's ended games, as the tasks of its diagram. Empty if its game describes no process. */
export async function eventLines(
  { prisma }: Database,
  play: Play,
  { room, inPlay, ruleSet, language }: EventLogRequest,
): Promise<EventLine[]> {
  const { round } = inPlay;
  const { process } = play.registry.get(round.kind);
  if (!process) return [];
  const tasks = tasksOf(diagramsOfRound(play.registry, round, language));
  const lines: EventLine[] = [];
  for await (const games of endedGames(play, inPlay.endedGames.map(({ id }) => id).sort())) {
    const read = await prisma.gamePlayer.findMany({
      where: { gameId: { in: games.map(({ table }) => table.header.id) }, readAt: { not: null } },
      orderBy: [{ readAt: 'asc' }, { userId: 'asc' }],
    });
    const readings = groupBy(read, ({ gameId }) => gameId);
    for (const game of games) {
      const gameId = game.table.header.id;
      for (const [index, done] of occurrencesIn(room, process, game, readings.get(gameId) ?? []).entries()) {
        const task = tasks.get(done.taskId);
        if (!task) throw new Error(`The diagram of ${round.kind} lacks the task ${done.taskId}`);
        lines.push({ ...done, ...task, gameId, number: index + 1, round, ruleSet });
      }
    }
  }
  return lines;
}
