import type { NodeKind, ProcessModel } from '../definition/process.ts';
import {
  type Layout,
  layOut,
  type Metrics,
  type PlacedFlow,
  type PlacedNode,
  type Vector,
} from './layout.ts';
import { element, type Element, writeXml } from './xml.ts';

const EVENT = { across: 36, along: 36 };
const GATEWAY = { across: 50, along: 50 };

/** The sizes that modellers give these shapes. Lanes are rows, and the flow runs to the right. */
const METRICS: Metrics = {
  sizes: {
    START: EVENT,
    END: EVENT,
    TASK: { across: 80, along: 100 },
    QUESTION: GATEWAY,
    BRANCH: GATEWAY,
    MERGE: GATEWAY,
    FORK: GATEWAY,
  },
  margins: [70, 50],
  rowGap: 44,
  laneWidth: 130,
  tracks: { [-1]: -84, 1: 84, 2: 112 },
  trackMargin: 28,
};
const ORIGIN = { across: 40, along: 70 };
/** The strip that holds the pool's name. */
const POOL_HEADER = 30;
const NODE_LABEL = { across: 28, along: 84 };
const LINE_HEIGHT = 14;

const TAGS: Record<Exclude<NodeKind, 'TASK'>, string> = {
  START: 'startEvent',
  END: 'endEvent',
  QUESTION: 'exclusiveGateway',
  BRANCH: 'exclusiveGateway',
  MERGE: 'exclusiveGateway',
  FORK: 'parallelGateway',
};

const NAMESPACES = {
  'xmlns:bpmn': 'http://www.omg.org/spec/BPMN/20100524/MODEL',
  'xmlns:bpmndi': 'http://www.omg.org/spec/BPMN/20100524/DI',
  'xmlns:dc': 'http://www.omg.org/spec/DD/20100524/DC',
  'xmlns:di': 'http://www.omg.org/spec/DD/20100524/DI',
};

const flowId = ({ from, to }: PlacedFlow) => `${from}-${to}`;
const laneId = (id: string) => `lane-${id}`;

function processOf(name: string, { lanes, nodes, flows }: Layout): Element {
  const tagOf = ({ kind, laneId }: PlacedNode) =>
    kind !== 'TASK'
      ? TAGS[kind]
      : lanes.find(({ id }) => id === laneId)?.automatic
        ? 'serviceTask'
        : 'userTask';
  const references = (tag: string, some: PlacedFlow[]) => some.map((flow) => element(tag, {}, flowId(flow)));
  const laneElements = lanes.map(({ id, name }) =>
    element(
      'bpmn:lane',
      { id: laneId(id), name },
      nodes.filter((node) => node.laneId === id).map((node) => element('bpmn:flowNodeRef', {}, node.id)),
    ),
  );
  return element('bpmn:process', { id: 'process', name, isExecutable: false }, [
    element('bpmn:laneSet', { id: 'lanes' }, laneElements),
    ...nodes.map((node) =>
      element(`bpmn:${tagOf(node)}`, { id: node.id, name: node.name }, [
        ...references(
          'bpmn:incoming',
          flows.filter(({ target }) => target === node),
        ),
        ...references(
          'bpmn:outgoing',
          flows.filter(({ source }) => source === node),
        ),
      ]),
    ),
    ...flows.map((flow) =>
      element('bpmn:sequenceFlow', {
        id: flowId(flow),
        name: flow.name,
        sourceRef: flow.from,
        targetRef: flow.to,
      }),
    ),
  ]);
}

const pointOf = ({ across, along }: Vector) => ({ x: ORIGIN.along + along, y: ORIGIN.across + across });

const boundsAt = (corner: Vector, size: Vector) =>
  element('dc:Bounds', { ...pointOf(corner), width: size.along, height: size.across });

const boundsAround = (centre: Vector, size: Vector) =>
  boundsAt({ across: centre.across - size.across / 2, along: centre.along - size.along / 2 }, size);

const label = (centre: Vector, size: Vector) => element('bpmndi:BPMNLabel', {}, [boundsAround(centre, size)]);

/** Below the node or above it, whichever no flow leaves by, or else before the flow that leaves upward. */
function nodeLabel(node: PlacedNode, flows: readonly PlacedFlow[]): Element[] {
  if (!node.name || node.kind === 'TASK') return [];
  const { centre, size } = node;
  const exits = flows
    .filter(({ source }) => source === node)
    .map(({ points }) => points[0].across - centre.across);
  const side = [1, -1].find((free) => !exits.some((exit) => Math.sign(exit) === free));
  const across = centre.across + (side ?? -1) * (size.across / 2 + NODE_LABEL.across / 2 + 4);
  return [label({ across, along: centre.along - (side ? 0 : NODE_LABEL.along / 2 + 4) }, NODE_LABEL)];
}

/** Beside its first stretch or, where it shares that with a flow to another lane, beside its last. */
function flowLabel({ name, source, target, points: [first, second] }: PlacedFlow): Element[] {
  if (!name) return [];
  const size = { across: LINE_HEIGHT, along: Math.min(90, 12 + name.length * 8) };
  const side = Math.sign(second.across - first.across);
  if (source.laneId !== target.laneId)
    return [label({ across: second.across + 20, along: second.along - size.along / 2 - 4 }, size)];
  return side === 0
    ? [label({ across: first.across - 12, along: first.along + 18 }, size)]
    : [label({ across: first.across + side * 20, along: first.along + size.along / 2 + 2 }, size)];
}

function diagramOf({ size, lanes, nodes, flows }: Layout): Element {
  const shape = (id: string, attributes: Record<string, boolean | undefined>, children: Element[]) =>
    element('bpmndi:BPMNShape', { id: `${id}-shape`, bpmnElement: id, ...attributes }, children);
  const pool = boundsAt({ across: 0, along: -POOL_HEADER }, { ...size, along: size.along + POOL_HEADER });
  return element('bpmndi:BPMNDiagram', { id: 'diagram' }, [
    element('bpmndi:BPMNPlane', { id: 'plane', bpmnElement: 'collaboration' }, [
      shape('pool', { isHorizontal: true }, [pool]),
      ...lanes.map(({ id, start, width }) =>
        shape(laneId(id), { isHorizontal: true }, [
          boundsAt({ across: start, along: 0 }, { ...size, across: width }),
        ]),
      ),
      ...nodes.map((node) => {
        const isMarkerVisible = (node.kind !== 'TASK' && TAGS[node.kind] === 'exclusiveGateway') || undefined;
        return shape(node.id, { isMarkerVisible }, [
          boundsAround(node.centre, node.size),
          ...nodeLabel(node, flows),
        ]);
      }),
      ...flows.map((flow) =>
        element('bpmndi:BPMNEdge', { id: `${flowId(flow)}-edge`, bpmnElement: flowId(flow) }, [
          ...flow.points.map((point) => element('di:waypoint', pointOf(point))),
          ...flowLabel(flow),
        ]),
      ),
    ]),
  ]);
}

/** A BPMN 2.0 file: one pool with its lanes, and the layout that tools draw it by. */
export function writeBpmn(model: ProcessModel): string {
  const layout = layOut(model, METRICS);
  const about = { id: 'definitions', targetNamespace: 'urn:facedown', exporter: 'Facedown' };
  return writeXml(
    element('bpmn:definitions', { ...NAMESPACES, ...about }, [
      element('bpmn:collaboration', { id: 'collaboration' }, [
        element('bpmn:participant', { id: 'pool', name: model.name, processRef: 'process' }),
      ]),
      processOf(model.name, layout),
      diagramOf(layout),
    ]),
  );
}
