import { LRUCache } from 'lru-cache';
import type { Measure } from '../../play/definition/strategy.ts';
import { groupBy } from '../../platform/structures/collections.ts';
import type { Play } from '../../play/play.ts';
import { type Totals, totalsOf } from '../../review/counting.ts';
import type { Reviews } from '../../review/reviews.ts';
import type { DecisionRow } from '../../review/rows.ts';
import type { Conductor } from '../rounds/conductor.ts';
import type { RoundInPlay } from '../rounds/round-in-play.ts';
import { roundSetupOf } from '../rounds/setup.ts';
import { type ChoiceCurve, choiceCurves, type CommonMistake, commonMistakes, costIn } from './choices.ts';
import { dealtCards, type DrawSpread, drawSpreads, type SeatWins, winsBySeat } from './outcomes.ts';
import { type Fit, fitThreshold } from './predictions/threshold.ts';

const DEBRIEFS_KEPT = 50;

export interface StudentFigures extends Totals {
  readonly worstMistake: DecisionRow | null;
}

/** A round's figures. It holds no names, so renaming, linking and erasing leave it true. */
export interface Debrief extends Totals {
  readonly measure: Measure;
  readonly approximate: boolean;
  readonly games: number;
  readonly choices: readonly ChoiceCurve[];
  /** The one that explains most of the class's decisions, if the game has any. */
  readonly threshold: Fit | null;
  readonly commonMistakes: readonly CommonMistake[];
  readonly seats: readonly SeatWins[];
  readonly draws: readonly DrawSpread[];
  /** By user id. */
  readonly students: ReadonlyMap<string, StudentFigures>;
}

/** Debriefs of ended rounds. Each is worked out once from the round's own graded rows, however many ask. */
export class Debriefs {
  private readonly known = new LRUCache<string, Promise<Debrief>>({ max: DEBRIEFS_KEPT });

  constructor(private readonly parts: { reviews: Reviews; play: Play; conductor: Conductor }) {}

  /** Null while the round is under way. */
  async of(inPlay: RoundInPlay): Promise<Debrief | null> {
    const { id, round } = inPlay;
    if (!round.endedAt) return null;
    // A round's end is stored a moment before its running games are called off.
    if (this.parts.play.tables.runningInRound(id).length > 0)
      await this.parts.conductor.settle(round.lessonId);

    const ended = inPlay.endedGames.length;
    const key = `${id}:${ended}`;
    const known = this.known.get(key);
    if (known) return known;
    const debrief = this.workOut(inPlay);
    this.known.set(key, debrief);
    // A game whose grading failed is left out until it has been tried again.
    const forget = () => this.known.delete(key);
    debrief.then(({ games }) => games < ended && forget(), forget);
    return debrief;
  }

  private async workOut(inPlay: RoundInPlay): Promise<Debrief> {
    const { reviews, play } = this.parts;
    const { tableSize, dealt } = inPlay.round;
    // The teacher and the bots count for wins and draws, but their choices are not the class's.
    const isStudents = ({ userId }: { userId: string | null }) => userId !== null && inPlay.partyOf(userId);
    const seats = await reviews.seats({ roundId: inPlay.id });
    const decisions = (await reviews.decisions(inPlay.id)).filter(isStudents);
    const gameIds = [...new Set(seats.map(({ gameId }) => gameId))];

    const { kind, houseRules } = roundSetupOf(play.registry, inPlay.round);
    const { lens, rules } = play.registry.get(kind);
    const axes = lens.axes(houseRules);
    const measure = tableSize === 1 ? 'TURNS' : 'WIN_CHANCE';
    const mistakes = groupBy(
      decisions.filter((decision) => costIn(measure, decision) > 0).sort((a, b) => b.cost - a.cost),
      ({ userId }) => userId,
    );
    const students = new Map<string, StudentFigures>();
    for (const [id, own] of groupBy(seats.filter(isStudents), ({ userId }) => userId ?? ''))
      students.set(id, { ...totalsOf(own, measure), worstMistake: mistakes.get(id)?.[0] ?? null });

    return {
      ...totalsOf(seats.filter(isStudents), measure),
      measure,
      approximate: decisions.some(({ approximate }) => approximate),
      games: gameIds.length,
      choices: choiceCurves(lens.action, axes, decisions),
      threshold: fitThreshold(
        lens,
        decisions.map(({ facts, choice }) => ({ facts, made: Number(choice === lens.action) })),
      ),
      commonMistakes: commonMistakes(axes, measure, decisions),
      seats: winsBySeat(seats),
      draws: drawSpreads((cardSource) => rules.faces({ houseRules, cardSource }), {
        RANDOM: seats.map(({ draws }) => draws),
        DEALER: dealt ? [await dealtCards(play, gameIds)] : [],
      }),
      students,
    };
  }
}
