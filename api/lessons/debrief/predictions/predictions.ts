import { LRUCache } from 'lru-cache';
import type { Play } from '../../../play/play.ts';
import { judgementOf } from '../../../review/counting.ts';
import { isRevealed, type Question, roundOf } from '../../questions/state.ts';
import type { Room } from '../../room.ts';
import { isAgainstTeacher } from '../../rounds/parties.ts';
import type { Round, RoundInPlay } from '../../rounds/round-in-play.ts';
import { roundSetupOf } from '../../rounds/setup.ts';
import type { Debrief } from '../debriefs.ts';
import { bestThresholds, type SeatFit } from './best-play.ts';

const RULE_SETS_KEPT = 100;

/** A number in the unit of the question. */
export interface Finding {
  readonly value: number;
  readonly seat?: number | null;
  readonly agreement?: number;
}

/** What a prediction is set beside. */
export interface Outcome {
  readonly room: Room;
  readonly question: Question;
  readonly did: Finding | null;
  /** The games or decisions behind `did`. */
  readonly trials: number;
  readonly best: readonly Finding[];
  /** What chance allows best players in as many trials. */
  readonly allowed?: { readonly low: number; readonly high: number };
}

/** Any solving is on its teacher's account. */
type TaughtRound = Round & { readonly teacherId: string };

type Findings = Omit<Outcome, 'room' | 'question'>;

/** Works out what the class did, and what best play does, in the terms of each prediction. */
export class Predictions {
  private readonly thresholds = new LRUCache<string, Promise<SeatFit[]>>({ max: RULE_SETS_KEPT });

  constructor(private readonly play: Play) {}

  /** The round's revealed predictions, in the order asked. */
  about(room: Room, inPlay: RoundInPlay, debrief: Debrief): Promise<Outcome[]> {
    const { teacherId } = room.lesson;
    const asked = room.questions.filter(
      (one) => roundOf(room, one)?.id === inPlay.id && isRevealed(room, one),
    );
    return Promise.all(
      asked.map(async (question) => ({
        room,
        question,
        ...(await this.find(question, { ...inPlay.round, teacherId }, debrief)),
      })),
    );
  }

  private async find({ predicts }: Question, round: TaughtRound, debrief: Debrief): Promise<Findings> {
    if (predicts === 'THRESHOLD')
      return { did: debrief.threshold, trials: debrief.decisions, best: await this.bestThresholds(round) };
    if (predicts === 'FIRST_SEAT_WINS') return this.firstSeat(round, debrief);
    const judgement = judgementOf(debrief);
    const did = judgement === null ? null : { value: 100 * judgement };
    return { did, trials: debrief.realDecisions, best: [{ value: 100 }] };
  }

  private async firstSeat(round: TaughtRound, { seats }: Debrief): Promise<Findings> {
    const wins = seats.find(({ seat }) => seat === 0)?.wins;
    if (!wins) {
      const { strategy, options } = await this.solve(round);
      const opening = this.play.registry.get(round.kind).rules.initialState(round.tableSize, options);
      const best = round.tableSize > 1 ? strategy.prospects(opening).slice(0, 1) : [];
      return { did: null, trials: 0, best: best.map((chance) => ({ value: 100 * chance })) };
    }
    const { observed, trials, chance, low, high } = wins;
    const perCent = (count: number) => (100 * count) / trials;
    return {
      did: { value: perCent(observed) },
      trials,
      best: [{ value: 100 * chance }],
      allowed: { low: perCent(low), high: perCent(high) },
    };
  }

  private async bestThresholds(round: TaughtRound): Promise<SeatFit[]> {
    const { registry, solver } = this.play;
    const key = `${solver.keyOf(roundSetupOf(registry, round))} ${round.dealt} ${round.tableSize}`;
    const fitting =
      this.thresholds.get(key) ??
      this.solve(round).then(({ strategy, options }) =>
        bestThresholds(registry.get(round.kind), strategy, options, round.tableSize),
      );
    this.thresholds.set(key, fitting);
    fitting.catch(() => this.thresholds.delete(key));
    const fits = await fitting;
    // Against the teacher, the class has the first seat only.
    return isAgainstTeacher(round) ? fits.filter(({ seat }) => !seat) : fits;
  }

  private async solve(round: TaughtRound) {
    const setup = roundSetupOf(this.play.registry, round);
    const strategy = await this.play.solver.strategyFor(setup, {
      payerId: round.teacherId,
      urgency: 'reading',
    });
    return {
      strategy,
      options: { houseRules: setup.houseRules, cardSource: round.dealt ? 'DEALER' : 'RANDOM' } as const,
    };
  }
}
