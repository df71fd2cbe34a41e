import type { Lesson, Participant, Question } from '../generated/prisma/client.ts';
import type { RoundInPlay } from './rounds/round-in-play.ts';

export type { Lesson, Participant };

/** Puts "Anna (2)" before "Anna (10)". */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;

/** Exists for a rehearsal only: a simulated student or a teacher's test student. */
export const isMadeUp = ({ kind, testerId }: Participant): boolean =>
  kind === 'SIMULATED' || testerId !== null;

/** A lesson as this process holds it: its stored facts, and how far its rounds have come. */
export class Room {
  /** By user id, those who were removed included. */
  readonly participants = new Map<string, Participant>();
  /** In order. Only the last can be under way. */
  readonly rounds: RoundInPlay[] = [];
  /** Oldest first, without those that were withdrawn. */
  questions: readonly Question[] = [];
  private sorted: Participant[] | null = null;
  private admitted: Participant[] | null = null;

  constructor(public lesson: Lesson) {}

  get id(): string {
    return this.lesson.id;
  }

  get isOpen(): boolean {
    return this.lesson.closedAt === null;
  }

  /** Everyone who has joined and was not removed. */
  get present(): readonly Participant[] {
    return (this.admitted ??= [...this.participants.values()].filter(({ removedAt }) => !removedAt));
  }

  get hasRemoved(): boolean {
    return this.present.length < this.participants.size;
  }

  get byName(): readonly Participant[] {
    return (this.sorted ??= [...this.participants.values()].toSorted((a, b) => compareNames(a.name, b.name)));
  }

  get latestRound(): RoundInPlay | null {
    return this.rounds.at(-1) ?? null;
  }

  /** The round that is running or paused. */
  get currentRound(): RoundInPlay | null {
    return this.latestRound?.round.endedAt === null ? this.latestRound : null;
  }

  /** Undefined for someone who never joined or was removed. */
  participant(userId: string): Participant | undefined {
    const participant = this.participants.get(userId);
    return participant?.removedAt ? undefined : participant;
  }

  put(participants: readonly Participant[]): void {
    for (const participant of participants) this.participants.set(participant.userId, participant);
    if (participants.length > 0) this.sorted = this.admitted = null;
  }

  putQuestions(changed: readonly Question[]): void {
    const byId = new Map([...this.questions, ...changed].map((question) => [question.id, question]));
    this.questions = [...byId.values()]
      .filter(({ withdrawnAt }) => !withdrawnAt)
      .sort((a, b) => a.number - b.number);
  }

  /** Forgets the made-up students other than these. Nobody else ever leaves the list. */
  keepMadeUp(userIds: ReadonlySet<string>): void {
    for (const participant of this.participants.values()) {
      if (!isMadeUp(participant) || userIds.has(participant.userId)) continue;
      this.participants.delete(participant.userId);
      this.sorted = this.admitted = null;
    }
  }
}
