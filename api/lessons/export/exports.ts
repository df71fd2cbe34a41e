import { groupBy } from '../../platform/structures/collections.ts';
import { type CsvCell, type CsvDelimiter, writeCsv } from '../../platform/csv.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Registry } from '../../play/definition/definition.ts';
import { rulesKey } from '../../play/definition/house-rules.ts';
import { totalsOf } from '../../review/counting.ts';
import type { Reviews } from '../../review/reviews.ts';
import type { SeatRow } from '../../review/rows.ts';
import { auditExport } from '../../roster/audit.ts';
import type { Person } from '../../roster/people/person.ts';
import type { Room } from '../room.ts';
import type { Conductor } from '../rounds/conductor.ts';
import { outcomeIn } from '../rounds/game-note.ts';
import type { RoundInPlay } from '../rounds/round-in-play.ts';
import { roundSetupOf } from '../rounds/setup.ts';
import {
  type Columns,
  decisionColumns,
  type DecisionLine,
  STUDENT_COLUMNS,
  type StudentLine,
} from './columns.ts';
import { type Credited, creditedIn } from './people.ts';

export interface ExportRequest {
  readonly room: Room;
  readonly rounds: readonly RoundInPlay[];
  readonly rows: 'STUDENTS' | 'DECISIONS';
  readonly delimiter: CsvDelimiter;
  /** Adds a student's rounds together whatever their rules. */
  readonly acrossRules: boolean;
}

export const STANDARD_RULES = 'standard';
const ALL_RULES = 'all';

export function* tableOf<Line>(columns: Columns<Line>, lines: readonly Line[]): Iterable<CsvCell[]> {
  yield Object.keys(columns);
  const cells = Object.values(columns);
  for (const line of lines) yield cells.map((cell) => cell(line));
}

/** A lesson as CSV. All that it says of play comes from ended games. */
export class Exports {
  constructor(
    private readonly database: Database,
    private readonly registry: Registry,
    private readonly reviews: Reviews,
    private readonly conductor: Conductor,
  ) {}

  async write(
    viewer: Person,
    { room, rounds, rows, delimiter, acrossRules }: ExportRequest,
  ): Promise<string> {
    // A round's end is stored a moment before its running games are called off.
    await this.conductor.settle(room.id);
    const people = await creditedIn(this.database, viewer, room);
    const table =
      rows === 'STUDENTS'
        ? tableOf(STUDENT_COLUMNS, await this.studentLines(people, rounds, acrossRules))
        : tableOf(decisionColumns(this.registry.all), await this.decisionLines(people, rounds));
    const file = writeCsv(table, delimiter);
    const userIds = people.length > 0 ? people.map(({ id }) => id) : undefined;
    await auditExport(this.database.prisma, viewer, {
      action: 'LESSON_EXPORTED',
      userIds,
      lessonTitle: room.lesson.title,
    });
    return file;
  }

  private ruleSetOf({ round }: RoundInPlay): string {
    const { kind, houseRules } = roundSetupOf(this.registry, round);
    const changes = rulesKey(this.registry.get(kind).houseRules, houseRules);
    return changes ? `${kind} ${changes}` : STANDARD_RULES;
  }

  /** Everyone has a line for each rule set, in the order in which they were first played. */
  private async studentLines(people: Credited[], rounds: readonly RoundInPlay[], acrossRules: boolean) {
    const ruleSets = groupBy(rounds, (round) => (acrossRules ? ALL_RULES : this.ruleSetOf(round)));
    if (ruleSets.size === 0) return this.linesUnder(acrossRules ? ALL_RULES : STANDARD_RULES, people, []);
    const lines: StudentLine[][] = [];
    for (const [ruleSet, alike] of ruleSets) lines.push(await this.linesUnder(ruleSet, people, alike));
    return [...groupBy(lines.flat(), ({ person }) => person).values()].flat();
  }

  private async linesUnder(
    ruleSet: string,
    people: Credited[],
    rounds: readonly RoundInPlay[],
  ): Promise<StudentLine[]> {
    const seats: SeatRow[][] = [];
    for (const { id } of rounds) seats.push(await this.reviews.seats({ roundId: id }));
    const seatsOf = groupBy(seats.flat(), ({ userId }) => userId);
    return people.map((person) => {
      const own = person.participants.flatMap(({ userId }) => seatsOf.get(userId) ?? []);
      return { person, ruleSet, ...totalsOf(own) };
    });
  }

  private async decisionLines(people: Credited[], rounds: readonly RoundInPlay[]): Promise<DecisionLine[]> {
    const credited = new Map(
      people.flatMap((person) => person.participants.map(({ userId }) => [userId, person])),
    );
    const lines: DecisionLine[] = [];
    for (const inPlay of rounds) {
      const { round } = inPlay;
      const [setup, ruleSet] = [roundSetupOf(this.registry, round), this.ruleSetOf(inPlay)];
      for (const decision of await this.reviews.decisions(inPlay.id)) {
        const person = credited.get(decision.userId);
        const game = inPlay.partyOf(decision.userId)?.games.find(({ id }) => id === decision.gameId);
        const outcome = game && outcomeIn(game, decision.userId);
        if (person) lines.push({ person, round, setup, ruleSet, outcome, decision });
      }
    }
    return lines;
  }
}
