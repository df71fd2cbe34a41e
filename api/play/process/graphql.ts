import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { LanguageType } from '../../graphql/language.ts';
import { optionsFor } from '../definition/definition.ts';
import { CardSourceType, GameSetupInput, setupFrom } from '../graphql/setup.ts';
import { writeBpmn } from './bpmn.ts';
import { type Diagram, diagramOf } from './diagram.ts';
import { type Arrow, type Drawing, drawingOf, type Label, type Step } from './drawing.ts';
import type { PlacedLane } from './layout.ts';

const LaneType = builder.objectRef<PlacedLane>('ProcessLane').implement({
  description: 'A role in a process, drawn as a column.',
  fields: (t) => ({
    id: t.exposeString('id', { description: 'Unique in its diagram.' }),
    name: t.exposeString('name', { description: "The event log's `role`." }),
    x: t.exposeFloat('start', { description: 'Its left edge.' }),
    width: t.exposeFloat('width', { description: 'Its width.' }),
  }),
});

const StepType = builder.objectRef<Step>('ProcessStep').implement({
  description: 'A task or a question, drawn as a box.',
  fields: (t) => ({
    id: t.exposeString('id', { description: 'Its id in the BPMN file.' }),
    name: t.string({
      description: "For a task, the event log's `activity`.",
      resolve: ({ name }) => name ?? '',
    }),
    laneId: t.exposeString('laneId', { description: 'The lane that it is in.' }),
    isQuestion: t.boolean({
      description: 'Whether it is a gateway.',
      resolve: ({ kind }) => kind !== 'TASK',
    }),
    detour: t.exposeString('detour', {
      nullable: true,
      description: 'In words, where it leads other than to the next step. Null if nowhere.',
    }),
    x: t.float({ description: 'Its centre, from the left.', resolve: ({ centre }) => centre.across }),
    y: t.float({ description: 'Its centre, from the top.', resolve: ({ centre }) => centre.along }),
    width: t.float({ description: 'Its width.', resolve: ({ size }) => size.across }),
    height: t.float({ description: 'Its height.', resolve: ({ size }) => size.along }),
  }),
});

const LabelType = builder.objectRef<Label>('ProcessLabel').implement({
  description: 'The answer that an arrow stands for.',
  fields: (t) => ({
    text: t.exposeString('text', { description: 'A word.' }),
    x: t.exposeFloat('x', { description: 'Its middle, from the left.' }),
    y: t.exposeFloat('y', { description: 'Its baseline, from the top.' }),
  }),
});

const ArrowType = builder.objectRef<Arrow>('ProcessArrow').implement({
  description: 'A flow of a process.',
  fields: (t) => ({
    path: t.exposeString('path', { description: 'As SVG path data.' }),
    hasHead: t.exposeBoolean('hasHead', { description: 'False if it only runs on into another arrow.' }),
    label: t.expose('label', {
      type: LabelType,
      nullable: true,
      description: 'Null unless it leaves a question.',
    }),
  }),
});

const DrawingType = builder.objectRef<Drawing>('ProcessDrawing').implement({
  description:
    'A process laid out from top to bottom, without its events and the boxes of its plainest gateways.',
  fields: (t) => ({
    width: t.float({ description: 'In the unit of all its places.', resolve: ({ size }) => size.across }),
    height: t.float({ description: 'In the same unit.', resolve: ({ size }) => size.along }),
    lanes: t.expose('lanes', { type: [LaneType], description: 'From left to right.' }),
    steps: t.expose('steps', { type: [StepType], description: 'From top to bottom.' }),
    arrows: t.expose('arrows', { type: [ArrowType], description: 'In no particular order.' }),
  }),
});

export const ProcessDiagramType = builder.objectRef<Diagram>('ProcessDiagram').implement({
  description: 'A game under given rules as a business process.',
  fields: (t) => ({
    fileName: t.exposeString('fileName', { description: 'A name for the BPMN file, which tells its rules.' }),
    bpmn: t.string({
      description: 'A BPMN 2.0 file with its layout.',
      resolve: ({ model }) => writeBpmn(model),
    }),
    drawing: t.field({
      type: DrawingType,
      description: 'The same process, as the app draws it.',
      resolve: ({ model }) => drawingOf(model),
    }),
  }),
});

export const languageArg = builder.args((t) => ({
  language: t.field({
    type: LanguageType,
    description: "Of the process's tasks and roles. English unless given.",
  }),
}));

builder.queryField('processDiagram', (t) =>
  t.field({
    type: ProcessDiagramType,
    nullable: true,
    description: 'Null for a game that describes no process.',
    authScopes: SIGNED_IN,
    args: {
      game: t.arg({ type: GameSetupInput, required: true, description: 'The game and its rules.' }),
      cardSource: t.arg({ type: CardSourceType, description: 'RANDOM unless given.' }),
      ...languageArg,
    },
    resolve(_root, { game, cardSource, language }, { services: { play } }) {
      const { kind, houseRules } = setupFrom(play.registry, game);
      const definition = play.registry.get(kind);
      return diagramOf(definition, optionsFor(definition, { houseRules, cardSource }), language ?? 'en');
    },
  }),
);
