import type { CsvCell } from '../../platform/csv.ts';
import { snakeCase } from '../../platform/text.ts';
import type { GameDefinition } from '../../play/definition/definition.ts';
import type { SeatOutcome } from '../../play/table/outcome.ts';
import { decisionQuality, judgementOf, type Totals } from '../../review/counting.ts';
import type { DecisionRow } from '../../review/rows.ts';
import { joinGroupList } from '../../roster/import/table/person-cells.ts';
import type { Lesson } from '../room.ts';
import type { Round } from '../rounds/round-in-play.ts';
import { formatOf, type RoundSetup } from '../rounds/setup.ts';
import type { Circumstances } from './circumstances.ts';
import type { Credited } from './people.ts';

/** Each heading with what goes under it. docs/exports.md describes them all. */
export type Columns<Line> = Readonly<Record<string, (line: Line) => CsvCell>>;

export interface StudentLine extends Totals {
  readonly person: Credited;
  /** The name of the rules of the rounds that it counts. */
  readonly ruleSet: string;
}

export interface DecisionLine {
  readonly person: Credited;
  readonly round: Round;
  readonly setup: RoundSetup;
  readonly ruleSet: string;
  readonly outcome: SeatOutcome;
  readonly decision: DecisionRow;
  readonly lesson: Lesson;
  readonly circumstances: Circumstances;
}

const rounded = (value: number | null | undefined) => (value == null ? null : Number(value.toFixed(6)));

export const WHO: Columns<{ person: Credited }> = {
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
  house_rules: ({ ruleSet }) => ruleSet,
  id_number: ({ person }) => person.idNumber,
  email: ({ person }) => person.email,
  judgement: (line) => rounded(judgementOf(line)),
  real_decisions: ({ realDecisions }) => realDecisions,
  real_mistakes: ({ realMistakes }) => realMistakes,
  losses: ({ losses }) => losses,
};

const SITUATION: Columns<DecisionLine> = {
  ...WHO,
  round: ({ round }) => round.number,
  format: ({ round }) => formatOf(round),
  coach: ({ round }) => Number(round.coach),
  game_id: ({ decision }) => decision.gameId,
  step: ({ decision }) => decision.version,
  seat: ({ decision }) => decision.seat + 1,
  result: ({ outcome }) => outcome.toLowerCase(),
};

const CHOICE: Columns<DecisionLine> = {
  choice: ({ decision }) => decision.choice,
  best: ({ decision }) => decision.best,
  mistake: ({ decision }) => Number(decision.cost > 0),
  measure: ({ decision }) => decision.measure,
  choice_value: ({ decision }) => rounded(decision.values[decision.choice]),
  best_value: ({ decision }) => rounded(decision.values[decision.best]),
  cost: ({ decision }) => rounded(decision.cost),
  risk: ({ decision }) => rounded(decision.risk),
  approximate: ({ decision }) => Number(decision.approximate),
  house_rules: ({ ruleSet }) => ruleSet,
  choice_chance: ({ decision }) => rounded(decision.chances[decision.choice]),
  decision_kind: ({ decision }) => decision.decisionKind.toLowerCase(),
};

const CIRCUMSTANCES: Columns<DecisionLine> = {
  lesson_id: ({ lesson }) => lesson.id,
  lesson: ({ lesson }) => lesson.title,
  game: ({ setup }) => setup.kind,
  rules: ({ setup }) =>
    Object.entries(setup.houseRules)
      .map(([name, value]) => `${name}=${value}`)
      .join(' '),
  time: ({ circumstances }) => new Date(circumstances.at).toISOString(),
  seconds: ({ circumstances }) => circumstances.seconds,
  turn_seconds: ({ round }) => round.turnSeconds,
  opponent: ({ circumstances }) => circumstances.opponents.map(({ kind }) => kind).join(' '),
  opponent_id: ({ circumstances }) => circumstances.opponents.flatMap(({ id }) => id ?? []).join(' '),
};

const factColumns = (names: readonly string[]): Columns<DecisionLine> =>
  Object.fromEntries(names.map((name) => [snakeCase(name), ({ decision }) => decision.facts[name]]));

const ruleColumn =
  (name: string) =>
  ({ setup: { houseRules } }: DecisionLine) => {
    const value = houseRules[name];
    return typeof value === 'boolean' ? Number(value) : value;
  };

const ruleColumns = (names: readonly string[]): Columns<DecisionLine> =>
  Object.fromEntries(names.map((name) => [`rule_${snakeCase(name)}`, ruleColumn(name)]));

/** A game only adds columns at the end. Where two would share a heading, the first stands. */
export function decisionColumns(games: readonly GameDefinition[]): Columns<DecisionLine> {
  const ownColumns = ({ houseRules, facts }: GameDefinition) => [
    ruleColumns(Object.keys(houseRules.fields)),
    factColumns(Object.keys(facts)),
  ];
  const parts = [
    SITUATION,
    ...games.map(({ releasedFacts = [] }) => factColumns(releasedFacts)),
    CHOICE,
    ...games.filter(({ releasedFacts }) => releasedFacts).flatMap(ownColumns),
    CIRCUMSTANCES,
    ...games.filter(({ releasedFacts }) => !releasedFacts).flatMap(ownColumns),
  ];
  // The first spread fixes the order, and the second the cells.
  return parts.reduce((earlier, part) => ({ ...earlier, ...part, ...earlier }));
}
