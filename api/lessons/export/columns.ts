import type { CsvCell } from '../../platform/csv.ts';
import { decisionQuality } from '../../review/records.ts';
import type { DecisionRow } from '../../review/rows.ts';
import { joinGroupList } from '../../roster/import/person-cells.ts';
import type { Performance } from '../debrief/performance.ts';
import type { GameNote, Round, Score } from '../rounds/round-in-play.ts';
import type { Credited } from './people.ts';

/** Each heading with what goes under it. docs/teaching.md describes them all. */
export type Columns<Line> = Readonly<Record<string, (line: Line) => CsvCell>>;

export interface StudentLine extends Score, Performance {
  readonly person: Credited;
}

export interface DecisionLine {
  readonly person: Credited;
  readonly round: Round;
  readonly game: GameNote | undefined;
  readonly decision: DecisionRow;
}

const rounded = (value: number | null | undefined) => (value == null ? null : Number(value.toFixed(6)));

const WHO: Columns<{ person: Credited }> = {
  student_id: ({ person }) => person.id,
  name: ({ person }) => person.name,
  username: ({ person }) => person.username,
  group: ({ person }) => joinGroupList([...person.groups]),
};

function attendanceOf({ participants }: Credited): string {
  if (participants.length === 0) return 'absent';
  return participants.some(({ removedAt }) => !removedAt) ? 'present' : 'removed';
}

function kindOf({ id, participants }: Credited): string {
  const kind = participants.find(({ userId }) => userId === id)?.kind ?? 'MEMBER';
  return kind === 'MEMBER' ? 'roster' : kind.toLowerCase();
}

function firstJoined({ participants }: Credited): string | undefined {
  return participants.map(({ joinedAt }) => joinedAt.toISOString()).sort()[0];
}

export const STUDENT_COLUMNS: Columns<StudentLine> = {
  ...WHO,
  kind: ({ person }) => kindOf(person),
  attendance: ({ person }) => attendanceOf(person),
  joined_as: ({ person }) => person.participants.map(({ name }) => name).join(', '),
  joined_at: ({ person }) => firstJoined(person),
  games: ({ played }) => played,
  wins: ({ wins }) => wins,
  decisions: ({ decisions }) => decisions,
  mistakes: ({ mistakes }) => mistakes,
  decision_quality: (line) => rounded(decisionQuality(line)),
  luck: ({ luck }) => rounded(luck),
  cost_of_mistakes: ({ skill }) => rounded(-skill),
};

function resultOf({ game, decision }: DecisionLine): string {
  if (!game?.finished) return 'abandoned';
  return game.winnerId === decision.userId ? 'won' : 'lost';
}

const fact =
  (name: string) =>
  ({ decision }: DecisionLine) =>
    decision.facts[name];

export const DECISION_COLUMNS: Columns<DecisionLine> = {
  ...WHO,
  round: ({ round }) => round.number,
  format: ({ round }) => round.format,
  coach: ({ round }) => Number(round.coach),
  game_id: ({ decision }) => decision.gameId,
  step: ({ decision }) => decision.version,
  seat: ({ decision }) => decision.seat + 1,
  result: resultOf,
  hand: fact('hand'),
  sum: fact('sum'),
  opponent_cards: fact('opponentCards'),
  opponent_standing: fact('opponentStanding'),
  from_pack: fact('fromPack'),
  total: fact('total'),
  turn_points: fact('turnPoints'),
  dice_left: fact('diceLeft'),
  opponents: fact('opponents'),
  opponent_total: fact('opponentTotal'),
  choice: ({ decision }) => decision.choice,
  best: ({ decision }) => decision.best,
  mistake: ({ decision }) => Number(decision.cost > 0),
  measure: ({ decision }) => decision.measure,
  choice_value: ({ decision }) => rounded(decision.values[decision.choice]),
  best_value: ({ decision }) => rounded(decision.values[decision.best]),
  cost: ({ decision }) => rounded(decision.cost),
  risk: ({ decision }) => rounded(decision.risk),
  approximate: ({ decision }) => Number(decision.approximate),
};
