import { groupBy, sumBy } from '../../platform/structures/collections.ts';
import { type CsvCell, type CsvDelimiter, writeCsv } from '../../platform/csv.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Reviews } from '../../review/reviews.ts';
import type { SeatRow } from '../../review/rows.ts';
import type { Person } from '../../roster/people/person.ts';
import { performanceOf } from '../debrief/performance.ts';
import { scoreIn } from '../monitor/leaderboard.ts';
import type { Room } from '../room.ts';
import type { Conductor } from '../rounds/conductor.ts';
import type { RoundInPlay } from '../rounds/round-in-play.ts';
import {
  type Columns,
  DECISION_COLUMNS,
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
}

function* tableOf<Line>(columns: Columns<Line>, lines: readonly Line[]): Iterable<CsvCell[]> {
  yield Object.keys(columns);
  const cells = Object.values(columns);
  for (const line of lines) yield cells.map((cell) => cell(line));
}

/** A lesson as CSV. All that it says of play comes from ended games. */
export class Exports {
  constructor(
    private readonly database: Database,
    private readonly reviews: Reviews,
    private readonly conductor: Conductor,
  ) {}

  async write(viewer: Person, { room, rounds, rows, delimiter }: ExportRequest): Promise<string> {
    // A round's end is stored a moment before its running games are called off.
    await this.conductor.settle(room.id);
    const people = await creditedIn(this.database, viewer, room);
    const table =
      rows === 'STUDENTS'
        ? tableOf(STUDENT_COLUMNS, await this.studentLines(people, rounds))
        : tableOf(DECISION_COLUMNS, await this.decisionLines(people, rounds));
    return writeCsv(table, delimiter);
  }

  private async studentLines(people: Credited[], rounds: readonly RoundInPlay[]): Promise<StudentLine[]> {
    const seats: SeatRow[][] = [];
    for (const { id } of rounds) seats.push(await this.reviews.seats(id));
    const seatsOf = groupBy(seats.flat(), ({ userId }) => userId);
    return people.map((person) => {
      const ids = person.participants.map(({ userId }) => userId);
      const scores = ids.map((id) => scoreIn(rounds, id));
      return {
        person,
        played: sumBy(scores, ({ played }) => played),
        wins: sumBy(scores, ({ wins }) => wins),
        ...performanceOf(
          ids.flatMap((id) => seatsOf.get(id) ?? []),
          'WIN_CHANCE',
        ),
      };
    });
  }

  private async decisionLines(people: Credited[], rounds: readonly RoundInPlay[]): Promise<DecisionLine[]> {
    const credited = new Map(
      people.flatMap((person) => person.participants.map(({ userId }) => [userId, person])),
    );
    const lines: DecisionLine[] = [];
    for (const inPlay of rounds) {
      for (const decision of await this.reviews.decisions(inPlay.id)) {
        const person = credited.get(decision.userId);
        const game = inPlay.partyOf(decision.userId)?.games.find(({ id }) => id === decision.gameId);
        if (person) lines.push({ person, round: inPlay.round, game, decision });
      }
    }
    return lines;
  }
}
