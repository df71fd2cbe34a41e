import { LRUCache } from 'lru-cache';
import type { Prisma } from '../../../generated/prisma/client.ts';
import type { Database } from '../../../platform/database/database.ts';
import type { Axis } from '../../../play/definition/facts.ts';
import type { Play } from '../../../play/play.ts';
import type { Reviews } from '../../../review/reviews.ts';
import type { Lesson } from '../../room.ts';
import type { Round } from '../../rounds/round-in-play.ts';
import { roundSetupOf } from '../../rounds/setup.ts';
import { compare, type Comparison, type Sample, sampleOf } from './sample.ts';

const SAMPLES_KEPT = 300;

export type RoundInLesson = Round & { readonly lesson: Lesson };

/**
 * Ended rounds of the same game in the lesson's course or, outside any, in its teacher's other lessons there: whoever
 * runs the one runs them all. Rehearsals are left out, but for the lesson's own rounds.
 */
const comparableWith = ({ id, kind, lesson }: RoundInLesson): Prisma.RoundWhereInput => ({
  kind,
  id: { not: id },
  endedAt: { not: null },
  lesson: {
    deletedAt: null,
    courseId: lesson.courseId,
    teacherId: lesson.courseId === null ? lesson.teacherId : undefined,
    OR: [{ rehearsal: false }, { id: lesson.id }],
  },
});

/** Sets a round beside others. It reads their graded rows only, so their lessons need not be in memory. */
export class Comparisons {
  private readonly samples = new LRUCache<string, Sample>({ max: SAMPLES_KEPT });

  constructor(
    private readonly database: Database,
    private readonly play: Play,
    private readonly reviews: Reviews,
  ) {}

  /** Newest first. */
  comparable(round: RoundInLesson, where: Prisma.RoundWhereInput, take?: number): Promise<RoundInLesson[]> {
    return this.database.prisma.round.findMany({
      where: { AND: [comparableWith(round), where] },
      include: { lesson: true },
      orderBy: { id: 'desc' },
      take,
    });
  }

  /** Those with the same house rules that started before it, in no rehearsal. */
  async earlier(round: RoundInLesson): Promise<RoundInLesson[]> {
    const { registry, solver } = this.play;
    const rulesOf = (one: Round) => solver.keyOf(roundSetupOf(registry, one));
    const rounds = await this.comparable(round, { id: { lt: round.id }, lesson: { rehearsal: false } });
    return rounds.filter((other) => rulesOf(other) === rulesOf(round));
  }

  /** Along the round's own axes. Null with no other round. */
  async of(round: RoundInLesson, others: readonly RoundInLesson[]): Promise<Comparison | null> {
    if (others.length === 0) return null;
    const { lens } = this.play.registry.get(round.kind);
    const along = {
      action: lens.action,
      axes: lens.axes(roundSetupOf(this.play.registry, round).houseRules),
    };
    const samples: Sample[] = [];
    for (const other of others) samples.push(await this.sample(other, along));
    return compare(along, await this.sample(round, along), samples);
  }

  private async sample({ id, lesson }: RoundInLesson, lens: { action: string; axes: readonly Axis[] }) {
    const seats = await this.reviews.seats({ roundId: id });
    // A game that is graded late changes the count.
    const key = JSON.stringify([id, seats.length, lens.axes]);
    const sample =
      this.samples.get(key) ??
      sampleOf(lens, lesson.teacherId, { seats, decisions: await this.reviews.decisions(id) });
    this.samples.set(key, sample);
    return sample;
  }
}
