import { groupBy } from '../../platform/structures/collections.ts';
import { type CsvCell, type CsvDelimiter, writeCsvInTurns } from '../../platform/csv.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Language } from '../../platform/language.ts';
import { rulesKey } from '../../play/definition/house-rules.ts';
import type { Play } from '../../play/play.ts';
import { outcomeOf } from '../../play/table/outcome.ts';
import { totalsOf } from '../../review/counting.ts';
import type { Reviews } from '../../review/reviews.ts';
import type { SeatRow } from '../../review/rows.ts';
import { auditExport } from '../../roster/audit.ts';
import type { Person } from '../../roster/people/person.ts';
import { ANSWER_COLUMNS, answerLines } from '../questions/export.ts';
import type { Room } from '../room.ts';
import type { Conductor } from '../rounds/conductor.ts';
import type { RoundInPlay } from '../rounds/round-in-play.ts';
import { roundSetupOf } from '../rounds/setup.ts';
import { circumstancesIn } from './circumstances.ts';
import {
  type Columns,
  decisionColumns,
  type DecisionLine,
  STUDENT_COLUMNS,
  type StudentLine,
} from './columns.ts';
import { endedGames } from './ended-games.ts';
import { EVENT_COLUMNS, type EventLine, eventLines } from './event-log.ts';
import { type Credited, creditedIn } from './people.ts';

export interface ExportRequest {
  readonly room: Room;
  readonly rounds: readonly RoundInPlay[];
  readonly rows: 'STUDENTS' | 'DECISIONS' | 'EVENTS' | 'ANSWERS';
  readonly delimiter: CsvDelimiter;
  /** Adds a student's rounds together whatever their rules. */
  readonly acrossRules: boolean;
  /** Of the event log's activities and roles. English unless given. */
  readonly language?: Language | null;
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
    private readonly play: Play,
    private readonly reviews: Reviews,
    private readonly conductor: Conductor,
  ) {}

  async write(viewer: Person, request: ExportRequest): Promise<string> {
    const { room } = request;
    // A round's end is stored a moment before its running games are called off.
    await this.conductor.settle(room.id);
    const people = await creditedIn(this.database, viewer, room);
    const file = await this.fileOf(people, request);
    const userIds = people.length > 0 ? people.map(({ id }) => id) : undefined;
    await auditExport(this.database.prisma, viewer, {
      action: 'LESSON_EXPORTED',
      userIds,
      lessonTitle: room.lesson.title,
    });
    return file;
  }

  private async fileOf(people: Credited[], request: ExportRequest): Promise<string> {
    const { rounds, rows, delimiter, acrossRules } = request;
    switch (rows) {
      case 'STUDENTS':
        return writeCsvInTurns(
          STUDENT_COLUMNS,
          await this.studentLines(people, rounds, acrossRules),
          delimiter,
        );
      case 'DECISIONS': {
        const columns = decisionColumns(this.play.registry.all);
        return writeCsvInTurns(columns, await this.decisionLines(people, request), delimiter);
      }
      case 'ANSWERS':
        return writeCsvInTurns(
          ANSWER_COLUMNS,
          await answerLines(this.database, request.room, people),
          delimiter,
        );
      case 'EVENTS':
        return writeCsvInTurns(EVENT_COLUMNS, await this.eventLines(request), delimiter);
    }
  }

  private ruleSetOf({ round }: RoundInPlay): string {
    const { kind, houseRules } = roundSetupOf(this.play.registry, round);
    const changes = rulesKey(this.play.registry.get(kind).houseRules, houseRules);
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

  private async decisionLines(people: Credited[], { room, rounds }: ExportRequest): Promise<DecisionLine[]> {
    const credited = new Map(
      people.flatMap((person) => person.participants.map(({ userId }) => [userId, person])),
    );
    const lines: DecisionLine[] = [];
    for (const inPlay of rounds) {
      const { round } = inPlay;
      const setup = roundSetupOf(this.play.registry, round);
      const shared = { lesson: room.lesson, round, setup, ruleSet: this.ruleSetOf(inPlay) };
      const decisionsOf = groupBy(await this.reviews.decisions(inPlay.id), ({ gameId }) => gameId);
      for await (const games of endedGames(this.play, [...decisionsOf.keys()])) {
        for (const { table, steps } of games) {
          const atVersion = circumstancesIn(room, steps);
          for (const decision of decisionsOf.get(table.header.id) ?? []) {
            const [person, circumstances] = [credited.get(decision.userId), atVersion.get(decision.version)];
            const outcome = outcomeOf(table, decision.seat);
            if (person && circumstances) lines.push({ ...shared, person, outcome, decision, circumstances });
          }
        }
      }
    }
    return lines;
  }

  private async eventLines({ room, rounds, language }: ExportRequest): Promise<EventLine[]> {
    const lines: EventLine[][] = [];
    for (const inPlay of rounds) {
      const request = { room, inPlay, ruleSet: this.ruleSetOf(inPlay), language: language ?? 'en' };
      lines.push(await eventLines(this.database, this.play, request));
    }
    return lines.flat();
  }
}
