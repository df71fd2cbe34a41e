import type { Language } from '../../platform/language.ts';
import {
  type Activity,
  type FlowRow,
  type Happening,
  modelIn,
  type NodeRow,
  type ProcessDefinition,
} from '../../play/definition/process.ts';
import type { Options } from '../../play/definition/rules.ts';
import type { HouseRules } from './house-rules.ts';
import { reachedText, TEXTS as t } from './process-texts.ts';
import type { Event, State } from './state.ts';

const nodesOf = ({ goal, freshDice }: HouseRules): NodeRow[] => [
  ['wanted', 'START', 'system', 0, t.wanted],
  ['start', 'TASK', 'system', 1, t.start],
  ['again', 'MERGE', 'system', 2],
  ['pass', 'TASK', 'system', 3, t.pass],
  ['throwing', 'MERGE', 'player', 4],
  ['throw', 'TASK', 'player', 5, t.throw],
  ['counts', 'QUESTION', 'system', 6, t.counts],
  ['aside', 'TASK', 'system', 7, t.aside],
  ['reached', 'QUESTION', 'system', 8, reachedText(goal)],
  ...(freshDice ? [] : [['left', 'QUESTION', 'system', 9, t.left] satisfies NodeRow]),
  ['risk', 'QUESTION', 'player', 10, t.risk],
  ['bank', 'TASK', 'player', 11, t.bank],
  ...(freshDice ? [] : [['banking', 'MERGE', 'system', 12] satisfies NodeRow]),
  ['add', 'TASK', 'system', 13, t.add],
  ['end', 'TASK', 'system', 14, t.end],
  ['over', 'END', 'system', 15, t.over],
];

function flowsOf({ freshDice }: HouseRules): FlowRow[] {
  const toTheTotal: FlowRow[] = freshDice
    ? [
        ['reached', 'risk', t.no],
        ['bank', 'add'],
      ]
    : [
        ['reached', 'left', t.no],
        ['left', 'risk', t.yes],
        ['left', 'banking', t.no],
        ['bank', 'banking'],
        ['banking', 'add'],
      ];
  return [
    ['wanted', 'start'],
    ['start', 'again'],
    ['again', 'pass'],
    ['pass', 'throwing'],
    ['throwing', 'throw'],
    ['throw', 'counts'],
    ['counts', 'again', t.no, 2],
    ['counts', 'aside', t.yes],
    ['aside', 'reached'],
    ['reached', 'end', t.yes, 1],
    ...toTheTotal,
    ['risk', 'throwing', t.yes, -1],
    ['risk', 'bank', t.no],
    ['add', 'again', undefined, 2],
    ['end', 'over'],
  ];
}

const model = ({ houseRules }: Options<HouseRules>, language: Language) =>
  modelIn(language, {
    name: t.name,
    lanes: { player: t.player, system: t.system },
    nodes: nodesOf(houseRules),
    flows: flowsOf(houseRules),
  });

function activitiesOf(event: Event): Activity[] {
  if (event.type === 'Left') return [];
  if (event.type === 'Thrown')
    return [
      { taskId: 'throw', detail: `dice=${event.dice.join('')}` },
      ...(event.counted ? [{ taskId: 'aside' }] : []),
    ];
  const pass = { taskId: 'pass', detail: event.ending.toLowerCase() };
  switch (event.ending) {
    case 'BANKED':
      return [{ taskId: 'bank' }, { taskId: 'add' }, pass];
    case 'ALL_DICE_SCORED':
      return [{ taskId: 'add' }, pass];
    default:
      return [pass];
  }
}

function activities({ isOpening, isLast, calledOff, events, state }: Happening<State, Event>): Activity[] {
  if (isOpening) return [{ taskId: 'start' }, { taskId: 'pass' }];
  const done = events.flatMap(activitiesOf);
  if (!isLast) return done;
  const detail = calledOff ? 'called_off' : state.winner === null ? 'left' : 'won';
  return [...done.filter(({ taskId }) => taskId !== 'pass'), { taskId: 'end', detail }];
}

/** Any number of seats share one lane, so the diagram ends before they read the result. */
export const PROCESS: ProcessDefinition<State, Event, HouseRules> = { model, activities, readingTaskIds: [] };
