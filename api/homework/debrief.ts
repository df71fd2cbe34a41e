import { choiceCurves, commonMistakes } from '../lessons/debrief/choices.ts';
import { drawSpreads, winsBySeat } from '../lessons/debrief/outcomes.ts';
import { chunksOf, groupBy } from '../platform/structures/collections.ts';
import type { Registry } from '../play/definition/definition.ts';
import { totalsOf } from '../review/counting.ts';
import type { Reviews } from '../review/reviews.ts';
import type { DecisionRow, SeatRow } from '../review/rows.ts';
import { assignmentSetupOf } from './assignment.ts';
import type { ClassWork } from './marks/marks.ts';

/** Keeps each statement short, since moves share the embedded database's one connection. */
const GAMES_A_READ = 50;
const MEASURE = 'WIN_CHANCE';

export type AssignmentDebrief = Awaited<ReturnType<typeof debriefOf>>;

/** What the class's ended games come to so far. As in a round, decisions in games that were not finished count too. */
export async function debriefOf(registry: Registry, reviews: Reviews, { assignment, work }: ClassWork) {
  const ended = [...work.values()].flatMap(({ games }) => games).filter(({ state }) => state !== 'RUNNING');
  const [seats, decisions]: [SeatRow[], DecisionRow[]] = [[], []];
  for (const games of chunksOf(ended, GAMES_A_READ)) {
    const gameIds = games.map(({ id }) => id);
    seats.push(...(await reviews.seats({ gameIds })));
    decisions.push(...(await reviews.decisionsIn({ gameIds })));
  }

  const setup = assignmentSetupOf(registry, assignment);
  const { houseRules } = setup;
  const { lens, rules } = registry.get(setup.kind);
  const axes = lens.axes(houseRules);
  const studentsSeats = seats.filter(({ userId }) => userId !== null);
  const byStudent = groupBy(studentsSeats, ({ userId }) => userId);
  return {
    ...totalsOf(studentsSeats),
    setup,
    measure: MEASURE,
    approximate: decisions.some(({ approximate }) => approximate),
    games: studentsSeats.length,
    choices: choiceCurves(lens.action, axes, decisions),
    commonMistakes: commonMistakes(axes, MEASURE, decisions),
    seats: winsBySeat(seats),
    draws: drawSpreads((cardSource) => rules.faces({ houseRules, cardSource }), {
      RANDOM: seats.map(({ draws }) => draws),
      DEALER: [],
    }),
    students: [...work.values()].flatMap(({ student }) => {
      const own = byStudent.get(student.id);
      return own ? { ...student, ...totalsOf(own) } : [];
    }),
  } as const;
}
