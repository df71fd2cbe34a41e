import type { Flow, Lane, NodeKind, ProcessModel, ProcessNode } from '../definition/process.ts';

/** A place or a size. Lanes lie side by side `across`, and the flow runs `along` them. */
export interface Vector {
  readonly across: number;
  readonly along: number;
}

export interface Metrics {
  /** A kind that is left out is not drawn, and neither are its flows. */
  readonly sizes: Partial<Record<NodeKind, Vector>>;
  /** Before the first row and after the last. */
  readonly margins: readonly [number, number];
  readonly rowGap: number;
  readonly laneWidth: number;
  /** How far from a lane's middle each track runs, and how much room is kept beyond the outermost. */
  readonly tracks: Readonly<Record<NonNullable<Flow['track']>, number>>;
  readonly trackMargin: number;
}

export interface PlacedLane extends Lane {
  readonly start: number;
  readonly width: number;
  readonly middle: number;
}

export interface PlacedNode extends ProcessNode {
  readonly centre: Vector;
  readonly size: Vector;
}

export interface PlacedFlow extends Flow {
  readonly source: PlacedNode;
  readonly target: PlacedNode;
  /** From the edge of its source to the edge of its target. */
  readonly points: readonly [Vector, Vector, ...Vector[]];
}

export interface Layout {
  readonly size: Vector;
  readonly lanes: readonly PlacedLane[];
  readonly nodes: readonly PlacedNode[];
  readonly flows: readonly PlacedFlow[];
}

function placeLanes({ lanes, nodes, flows }: ProcessModel, metrics: Metrics): PlacedLane[] {
  let start = 0;
  return lanes.map((lane) => {
    const isOwn = (id: string) => nodes.some((node) => node.id === id && node.laneId === lane.id);
    const offsets = flows.flatMap(({ from, track }) => (track && isOwn(from) ? metrics.tracks[track] : []));
    const reach = (side: number) =>
      Math.max(metrics.laneWidth / 2, ...offsets.map((offset) => side * offset + metrics.trackMargin));
    const placed = { ...lane, start, middle: start + reach(-1), width: reach(-1) + reach(1) };
    start += placed.width;
    return placed;
  });
}

/** Each row is as long as its longest node. */
function placeNodes({ nodes }: ProcessModel, lanes: readonly PlacedLane[], metrics: Metrics): PlacedNode[] {
  const sized = nodes.flatMap((node) => {
    const size = metrics.sizes[node.kind];
    return size ? { ...node, size } : [];
  });
  let start = metrics.margins[0];
  return [...new Set(sized.map(({ row }) => row))]
    .sort((a, b) => a - b)
    .flatMap((row) => {
      const inRow = sized.filter((node) => node.row === row);
      const length = Math.max(...inRow.map(({ size }) => size.along));
      const along = start + length / 2;
      start += length + metrics.rowGap;
      return inRow.map((node) => {
        const across = lanes.find(({ id }) => id === node.laneId)?.middle ?? 0;
        return { ...node, centre: { across, along } };
      });
    });
}

function bendsOf({ centre: from }: PlacedNode, target: PlacedNode, offset?: number): Vector[] {
  const to = target.centre;
  if (offset) return [from.along, to.along].map((along) => ({ across: from.across + offset, along }));
  if (from.across === to.across || from.along === to.along) return [];
  // Flows enter a merge from the side, and everything else head on.
  return [
    target.kind === 'MERGE'
      ? { across: from.across, along: to.along }
      : { across: to.across, along: from.along },
  ];
}

const edgeOf = ({ centre, size }: PlacedNode, towards: Vector): Vector => ({
  across: centre.across + (Math.sign(towards.across - centre.across) * size.across) / 2,
  along: centre.along + (Math.sign(towards.along - centre.along) * size.along) / 2,
});

/** Places a process on a grid of lanes and rows, and routes its flows at right angles. */
export function layOut(model: ProcessModel, metrics: Metrics): Layout {
  const lanes = placeLanes(model, metrics);
  const nodes = placeNodes(model, lanes, metrics);
  const flows = model.flows.flatMap((flow): PlacedFlow[] => {
    const [source, target] = [flow.from, flow.to].map((id) => nodes.find((node) => node.id === id));
    if (!source || !target) return [];
    const bends = bendsOf(source, target, flow.track && metrics.tracks[flow.track]);
    const last = edgeOf(target, bends.at(-1) ?? source.centre);
    const [second = last, ...rest] = [...bends, last];
    return [
      { ...flow, source, target, points: [edgeOf(source, bends[0] ?? target.centre), second, ...rest] },
    ];
  });
  const size = {
    across: Math.max(...lanes.map(({ start, width }) => start + width)),
    along: Math.max(...nodes.map((node) => node.centre.along + node.size.along / 2)) + metrics.margins[1],
  };
  return { size, lanes, nodes, flows };
}
