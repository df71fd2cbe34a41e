import type { Language, Translation } from '../../platform/language.ts';
import type { AnyHouseRules } from './house-rules.ts';
import type { Options, Typed } from './rules.ts';

/** QUESTION, BRANCH and MERGE are exclusive gateways, and FORK a parallel one. A BRANCH is too plain to need a box. */
export type NodeKind = 'START' | 'END' | 'TASK' | 'QUESTION' | 'BRANCH' | 'MERGE' | 'FORK';

export interface Lane {
  readonly id: string;
  readonly name: string;
  /** The server works in it. People work in the others. */
  readonly automatic?: boolean;
}

export interface ProcessNode {
  readonly id: string;
  readonly kind: NodeKind;
  readonly laneId: string;
  /** Its place along the flow. Numbers may be skipped. */
  readonly row: number;
  readonly name?: string;
}

export interface Flow {
  readonly from: string;
  readonly to: string;
  readonly name?: string;
  /** For one that passes other nodes of its lane: which side it runs on, and whether next to them (1) or further out (2). */
  readonly track?: -1 | 1 | 2;
}

/** A game as a business process, in one language. The app's drawing and the BPMN file are both made from it. */
export interface ProcessModel {
  readonly name: string;
  readonly lanes: readonly Lane[];
  readonly nodes: readonly ProcessNode[];
  readonly flows: readonly Flow[];
}

export type NodeRow = [id: string, kind: NodeKind, laneId: string, row: number, name?: Translation];
export type FlowRow = [from: string, to: string, name?: Translation, track?: Flow['track']];

interface ProcessTable {
  readonly name: Translation;
  /** By id, in order. One without nodes is left out, and the server works in `system`. */
  readonly lanes: Readonly<Record<string, Translation>>;
  readonly nodes: readonly NodeRow[];
  readonly flows: readonly FlowRow[];
}

export const modelIn = (language: Language, { name, lanes, nodes, flows }: ProcessTable): ProcessModel => ({
  name: name[language],
  lanes: Object.entries(lanes)
    .filter(([id]) => nodes.some(([, , laneId]) => laneId === id))
    .map(([id, text]) => ({ id, name: text[language], automatic: id === 'system' })),
  nodes: nodes.map(([id, kind, laneId, row, text]) => ({ id, kind, laneId, row, name: text?.[language] })),
  flows: flows.map(([from, to, text, track]) => ({ from, to, name: text?.[language], track })),
});

/** A task that was carried out. Its detail is public, so it never tells a card. */
export interface Activity {
  readonly taskId: string;
  readonly detail?: string;
}

/** One entry of a game's log, as a process reads it. */
export interface Happening<State, Event> {
  readonly isOpening: boolean;
  /** The game ended with it. */
  readonly isLast: boolean;
  readonly calledOff: boolean;
  readonly seat: number | null;
  readonly events: readonly Event[];
  /** After the events. */
  readonly state: State;
}

export interface ProcessDefinition<State = unknown, Event extends Typed = Typed, HouseRules = AnyHouseRules> {
  model(options: Options<HouseRules>, language: Language): ProcessModel;
  /** In order. */
  activities(happening: Happening<State, Event>): Activity[];
  /** By seat, the task of reading the result. */
  readonly readingTaskIds: readonly string[];
}
