import * as v from 'valibot';
import { optionsFor, type Registry } from '../../../play/definition/definition.ts';
import { checkTurnSeconds } from '../../../play/starting/starter.ts';
import { inRange } from '../../access.ts';
import type { Lessons } from '../../lessons.ts';
import { COUNTDOWN_SECONDS } from '../../rounds/countdown/countdown.ts';
import type { Round } from '../../rounds/round-in-play.ts';
import { GAMES_EACH } from '../../rounds/rounds.ts';
import { type RoundSetup, roundSetupOf, seated } from '../../rounds/setup.ts';
import { MINUTES, type Step } from '../plan.ts';
import { GAME_FIELDS, orNull, setupOf, whole } from '../shapes.ts';
import { WHOLE_DEBRIEF } from './debrief.ts';
import { type StepInRun, stepKind } from './kind.ts';

const Given = v.strictObject({
  ...GAME_FIELDS,
  seating: orNull(v.picklist(['AGAINST_TEACHER', 'PAIRS', 'TABLES'])),
  gamesEach: v.nullish(whole('gamesEach', GAMES_EACH), 1),
  tableSize: orNull(v.number()),
  turnSeconds: orNull(v.pipe(v.number(), v.integer())),
  countdownSeconds: orNull(whole('countdownSeconds', COUNTDOWN_SECONDS)),
  coach: v.nullish(v.boolean(), false),
  /** Null leaves it to the size of the class. */
  teacherBot: orNull(v.boolean()),
  cardSource: v.nullish(v.picklist(['RANDOM', 'DEALER']), 'RANDOM'),
});

function complete(registry: Registry, given: v.InferOutput<typeof Given>) {
  const { kind, houseRules, seating } = seated(registry, setupOf(registry, given), given.seating);
  const game = registry.get(kind);
  const { cardSource } = optionsFor(game, { houseRules, cardSource: given.cardSource });
  checkTurnSeconds(given.turnSeconds);
  const size = seating === 'TABLES' ? given.tableSize : null;
  const tableSize = size === null ? null : inRange('tableSize', size, game.rules.seatCount);
  return { ...given, rules: houseRules, seating, cardSource, tableSize };
}

type Settings = ReturnType<typeof complete>;

const setupIn = ({ game, rules, seating }: Settings): RoundSetup => ({
  kind: game,
  houseRules: rules,
  seating,
});

/** What the first round among these steps plays. */
export function nextSetupIn(steps: readonly Step[]): RoundSetup | null {
  const step = steps.find(({ kind }) => kind === 'round');
  return step ? setupIn(step.settings as Settings) : null;
}

function stepFrom(registry: Registry, round: Round): Step {
  const { kind, houseRules, seating } = roundSetupOf(registry, round);
  const { gamesEach, tableSize, turnSeconds, countdownSeconds, coach, teacherBot, startedAt, endedAt } =
    round;
  const took = endedAt && Math.ceil((endedAt.getTime() - startedAt.getTime()) / 60_000);
  const options = { gamesEach, tableSize, turnSeconds, countdownSeconds, coach, teacherBot };
  return {
    kind: 'round',
    minutes: took ? Math.min(took, MINUTES.max) : null,
    notes: '',
    settings: {
      game: kind,
      rules: houseRules,
      seating,
      ...options,
      cardSource: round.dealt ? 'DEALER' : 'RANDOM',
    },
  };
}

const roundOf = ({ room, madeId }: StepInRun) => room.rounds.find(({ id }) => id === madeId);

export const roundStep = (registry: Registry, { rounds, lifecycle }: Lessons) =>
  stepKind({
    name: 'round',
    settings: v.pipe(
      Given,
      v.transform((given) => complete(registry, given)),
    ),

    /** Waiting phones turn to its rules. */
    async enter({ room, settings, madeId }) {
      if (!madeId) await lifecycle.edit(room, { nextRound: setupIn(settings) });
    },
    phase(step) {
      const inPlay = roundOf(step);
      return !inPlay ? 'READY' : inPlay.round.endedAt ? 'DONE' : 'RUNNING';
    },
    async begin({ teacher, room, settings, requestId }) {
      return (await rounds.start(teacher, room, { ...settings, ...setupIn(settings), requestId })).id;
    },
    async finish(step) {
      const inPlay = roundOf(step);
      if (inPlay) await rounds.end(inPlay);
    },

    latestId: (room) => room.latestRound?.id ?? null,
    recall: (room) =>
      room.rounds.map(({ id, round }) => ({ id, steps: [stepFrom(registry, round), WHOLE_DEBRIEF] })),
  });
