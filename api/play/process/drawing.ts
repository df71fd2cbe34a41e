import type { ProcessModel } from '../definition/process.ts';
import { type Layout, layOut, type Metrics, type PlacedFlow, type PlacedNode } from './layout.ts';

const BOX = { across: 84, along: 42 };
const POINT = { across: 0, along: 0 };

/** Small enough to stand beside a table: lanes are columns, and only tasks and questions have boxes. */
const METRICS: Metrics = {
  sizes: { TASK: BOX, QUESTION: BOX, BRANCH: POINT, MERGE: POINT, FORK: POINT },
  margins: [36, 12],
  rowGap: 17,
  laneWidth: 100,
  tracks: { [-1]: -56, 1: 56, 2: 70 },
  trackMargin: 12,
};

export interface Label {
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

export interface Arrow {
  readonly path: string;
  readonly hasHead: boolean;
  readonly label: Label | null;
}

export interface Step extends PlacedNode {
  readonly detour: string | null;
}

export interface Drawing extends Pick<Layout, 'size' | 'lanes'> {
  readonly steps: readonly Step[];
  readonly arrows: readonly Arrow[];
}

const hasBox = ({ size }: PlacedNode) => size.along > 0;

function labelOf({ name, source, points: [first, second] }: PlacedFlow): Label | null {
  if (!name || !hasBox(source)) return null;
  const side = Math.sign(second.across - first.across);
  return side === 0
    ? { text: name, x: first.across - 20, y: first.along + 12 }
    : { text: name, x: first.across + side * 14, y: first.along - 6 };
}

/** The box that a flow comes to, past any merges. */
function boxAfter({ target }: PlacedFlow, flows: readonly PlacedFlow[]): PlacedNode {
  const onward = !hasBox(target) && flows.find(({ source }) => source === target);
  return onward ? boxAfter(onward, flows) : target;
}

export function drawingOf(model: ProcessModel): Drawing {
  const { size, lanes, nodes, flows } = layOut(model, METRICS);
  const steps = nodes.filter(hasBox).map((node) => {
    const aside = flows.find(({ source, track }) => source === node && track);
    return { ...node, detour: aside ? `${aside.name ?? ''} → ${boxAfter(aside, flows).name}`.trim() : null };
  });
  const arrows = flows.map((flow) => ({
    path: `M${flow.points.map(({ across, along }) => `${across} ${along}`).join('L')}`,
    hasHead: hasBox(flow.target) || flow.track !== undefined,
    label: labelOf(flow),
  }));
  return { size, lanes, steps, arrows };
}
