import { builder } from '../../../graphql/builder.ts';
import { badCursor, connectionOf, pageArgs, pageOf, pageSize } from '../../../graphql/paging.ts';
import { GameSetupType } from '../../../play/graphql/setup.ts';
import { decisionQuality, judgementOf } from '../../../review/counting.ts';
import { AdviceType, MeasureType } from '../../../review/graphql/advice.ts';
import { JudgedType } from '../../../review/graphql/judged.ts';
import { adviceOf, type DecisionRow } from '../../../review/rows.ts';
import { MISTAKES_LISTED } from '../../debrief/choices.ts';
import type { Debrief, StudentFigures } from '../../debrief/debriefs.ts';
import type { Participant } from '../../room.ts';
import { roundSetupOf } from '../../rounds/setup.ts';
import { ChoiceCurveType, CommonMistakeType, DrawSpreadType, SeatWinsType } from './charts.ts';
import type { RoundOf } from '../resolving.ts';
import { RoundType } from '../rounds/round.ts';

export type RoundDebrief = Debrief & RoundOf;

interface StudentDebrief extends StudentFigures {
  readonly participant: Participant;
  readonly debrief: RoundDebrief;
}

/** Null for someone who had no game in the round, or was removed from the lesson. */
export function studentIn(debrief: RoundDebrief, userId: string): StudentDebrief | null {
  const [figures, participant] = [debrief.students.get(userId), debrief.room.participant(userId)];
  return figures && participant ? { ...figures, participant, debrief } : null;
}

const MistakeType = builder.objectRef<DecisionRow>('StudentMistake').implement({
  description: 'A real decision that was worse than best play.',
  fields: (t) => ({
    gameId: t.exposeID('gameId', { description: 'The game in which it was made.' }),
    choice: t.exposeString('choice', { description: "What was done, as in a game's `actions`." }),
    cost: t.exposeFloat('cost', { description: "What it gave up, in the advice's `measure`." }),
    advice: t.field({
      type: AdviceType,
      description: 'The position, weighed.',
      resolve: adviceOf,
    }),
  }),
});

export const StudentDebriefType = builder.objectRef<StudentDebrief>('StudentDebrief').implement({
  interfaces: [JudgedType],
  description: "One student's round. Moves of a stand-in bot or of the clock are not their decisions.",
  fields: (t) => ({
    id: t.id({ description: "Their User's id.", resolve: ({ participant }) => participant.userId }),
    name: t.string({
      description: 'Their name in the lesson.',
      resolve: ({ participant }) => participant.name,
    }),
    games: t.exposeInt('played', { description: 'Their games that count as played, as in a record.' }),
    wins: t.exposeInt('wins', { description: 'How many of them they won.' }),
    losses: t.exposeInt('losses', { description: 'How many they lost. A game played alone is neither.' }),
    decisionQuality: t.float({
      nullable: true,
      description: 'The share of all their decisions that were best. Null with none.',
      resolve: decisionQuality,
    }),
    classQuality: t.float({
      nullable: true,
      description: 'The same for the whole class.',
      resolve: ({ debrief }) => decisionQuality(debrief),
    }),
    classJudgement: t.float({
      nullable: true,
      description: "The whole class's judgement. Null with no real decision.",
      resolve: ({ debrief }) => judgementOf(debrief),
    }),
    classRealDecisions: t.int({
      description: "The whole class's real decisions.",
      resolve: ({ debrief }) => debrief.realDecisions,
    }),
    measure: t.field({
      type: MeasureType,
      description: 'Whether luck and skill are in wins or in turns saved.',
      resolve: ({ debrief }) => debrief.measure,
    }),
    luck: t.exposeFloat('luck', { description: 'What the cards or dice gave them. Negative for bad luck.' }),
    skill: t.exposeFloat('skill', {
      description: 'What their mistakes did: 0 for best play, else negative.',
    }),
    worstMistake: t.expose('worstMistake', {
      type: MistakeType,
      nullable: true,
      description: 'Their costliest. Null if they made none.',
    }),
  }),
});

const StudentConnection = connectionOf<StudentDebrief>(
  'StudentDebrief',
  StudentDebriefType,
  "A page of a round's students, by name.",
);

export const DebriefType = builder.objectRef<RoundDebrief>('Debrief').implement({
  interfaces: [JudgedType],
  description: "What an ended round came to. The teacher's and bots' choices are not the class's.",
  fields: (t) => ({
    round: t.field({ type: RoundType, description: 'The round.', resolve: (debrief) => debrief }),
    setup: t.field({
      type: GameSetupType,
      description: 'The game and the rules by which best play is worked out.',
      resolve: ({ inPlay }, _args, { services }) => roundSetupOf(services.play.registry, inPlay.round),
    }),
    measure: t.expose('measure', {
      type: MeasureType,
      description: 'Costs, luck and skill are in wins, or at tables of one in turns.',
    }),
    approximate: t.exposeBoolean('approximate', {
      description: 'Whether best play is an approximation, as it may be for three or more players.',
    }),
    games: t.exposeInt('games', { description: 'Its games, finished or abandoned.' }),
    decisionQuality: t.float({
      nullable: true,
      description: 'The share of all decisions that were best. Null with none.',
      resolve: decisionQuality,
    }),
    choices: t.expose('choices', {
      type: [ChoiceCurveType],
      description:
        "One choice of the game's, along each fact that its rules make telling. Empty with no decisions.",
    }),
    commonMistakes: t.expose('commonMistakes', {
      type: [CommonMistakeType],
      description: `Up to ${MISTAKES_LISTED}, costliest first. One student's own are listed only if none was shared.`,
    }),
    seats: t.expose('seats', { type: [SeatWinsType], description: 'Empty unless someone beat someone.' }),
    draws: t.expose('draws', { type: [DrawSpreadType], description: 'One for each source that gave any.' }),
    students: t.field({
      type: StudentConnection,
      description: 'Those who played, by name, without those who were removed.',
      args: pageArgs,
      resolve(debrief, { first, after }) {
        const size = pageSize(first);
        const { byName } = debrief.room;
        const start = byName.findIndex(({ userId }) => userId === after) + 1;
        if (after != null && start === 0) throw badCursor();
        const students = byName.slice(start).flatMap(({ userId }) => studentIn(debrief, userId) ?? []);
        return pageOf(students, size, ({ participant }) => participant.userId);
      },
    }),
  }),
});
