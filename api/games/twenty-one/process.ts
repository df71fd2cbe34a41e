import type { Language } from '../../platform/language.ts';
import {
  type Activity,
  type FlowRow,
  type Happening,
  modelIn,
  type NodeRow,
  type ProcessDefinition,
} from '../../play/definition/process.ts';
import type { HouseRules } from './house-rules.ts';
import { overText, TEXTS as t } from './process-texts.ts';
import type { Event, Options, State } from './state.ts';

function nodesOf({ houseRules: { limit, ties, openHands }, cardSource }: Options): NodeRow[] {
  return [
    ['wanted', 'START', 'teacher', 0, t.wanted],
    ['start', 'TASK', 'teacher', 1, t.start],
    ['again', 'MERGE', 'system', 1],
    ['pass', 'TASK', 'system', 2, t.pass],
    ['whose', 'BRANCH', 'system', 3, t.whose],
    ['chooseFirst', 'TASK', 'student', 4, t.choose],
    ['chooseSecond', 'TASK', 'teacher', 4, t.choose],
    ['chosen', 'MERGE', 'system', 5],
    ['which', 'QUESTION', 'system', 6, t.which],
    cardSource === 'DEALER'
      ? ['enter', 'TASK', 'dealer', 7, openHands ? t.enterOpen : t.enter]
      : ['draw', 'TASK', 'system', 7, openHands ? t.drawOpen : t.draw],
    ['over', 'QUESTION', 'system', 8, overText(limit)],
    ['moved', 'MERGE', 'system', 9],
    ['both', 'QUESTION', 'system', 10, t.both],
    ties === 'REPLAY' ? ['sums', 'QUESTION', 'system', 11, t.equal] : ['sums', 'TASK', 'system', 11, t[ties]],
    ['decided', 'MERGE', 'system', 12],
    ['end', 'TASK', 'system', 13, t.end],
    ['tell', 'FORK', 'system', 14],
    ['readFirst', 'TASK', 'student', 15, t.read],
    ['readSecond', 'TASK', 'teacher', 15, t.read],
    ['knownFirst', 'END', 'student', 16, t.known],
    ['knownSecond', 'END', 'teacher', 16, t.known],
  ];
}

const cardTaskOf = ({ cardSource }: Options) => (cardSource === 'DEALER' ? 'enter' : 'draw');

function flowsOf(options: Options): FlowRow[] {
  const card = cardTaskOf(options);
  const afterSums: FlowRow[] =
    options.houseRules.ties === 'REPLAY'
      ? [
          ['sums', 'again', t.yes, 2],
          ['sums', 'decided', t.no],
        ]
      : [['sums', 'decided']];
  return [
    ['wanted', 'start'],
    ['start', 'again'],
    ['again', 'pass'],
    ['pass', 'whose'],
    ['whose', 'chooseFirst', t.first],
    ['whose', 'chooseSecond', t.second],
    ['chooseFirst', 'chosen'],
    ['chooseSecond', 'chosen'],
    ['chosen', 'which'],
    ['which', card, t.yes],
    ['which', 'moved', t.no, 1],
    [card, 'over'],
    ['over', 'decided', t.yes, -1],
    ['over', 'moved', t.no],
    ['moved', 'both'],
    ['both', 'again', t.no, 2],
    ['both', 'sums', t.yes],
    ...afterSums,
    ['decided', 'end'],
    ['end', 'tell'],
    ['tell', 'readFirst'],
    ['tell', 'readSecond'],
    ['readFirst', 'knownFirst'],
    ['readSecond', 'knownSecond'],
  ];
}

const model = (options: Options, language: Language) =>
  modelIn(language, {
    name: t.name,
    lanes: { student: t.student, teacher: t.teacher, dealer: t.dealer, system: t.system },
    nodes: nodesOf(options),
    flows: flowsOf(options),
  });

function activitiesOf(event: Event, { seat, state }: Happening<State, Event>): Activity[] {
  const choose = seat === 0 ? 'chooseFirst' : 'chooseSecond';
  switch (event.type) {
    case 'CardAsked':
      return [{ taskId: choose, detail: 'take' }];
    case 'Stood':
      return [{ taskId: choose, detail: 'stand' }];
    case 'CardGiven':
      return [{ taskId: cardTaskOf(state) }];
    case 'Ended': {
      const compared = event.ending === 'HIGHER_SUM' || event.ending === 'TIE_RULE';
      const end = { taskId: 'end', detail: event.ending.toLowerCase() };
      return compared && state.houseRules.ties !== 'REPLAY' ? [{ taskId: 'sums' }, end] : [end];
    }
    default:
      return [];
  }
}

function activities(happening: Happening<State, Event>): Activity[] {
  const { isOpening, calledOff, events, state } = happening;
  if (isOpening) return [{ taskId: 'start' }, { taskId: 'pass' }];
  if (calledOff) return [{ taskId: 'end', detail: 'called_off' }];
  const done = events.flatMap((event) => activitiesOf(event, happening));
  if (done.length === 0 || state.result || state.awaitingDealer) return done;
  return [...done, { taskId: 'pass', detail: events.at(-1)?.type === 'Tied' ? 'tie' : undefined }];
}

export const PROCESS: ProcessDefinition<State, Event, HouseRules> = {
  model,
  activities,
  readingTaskIds: ['readFirst', 'readSecond'],
};
