import { Linter } from 'bpmnlint';
import NodeResolver from 'bpmnlint/lib/resolver/node-resolver.js';
import { expect, test } from 'vitest';
import { greed } from '../../../api/games/greed/index.ts';
import { HOUSE_RULES } from '../../../api/games/twenty-one/house-rules.ts';
import { PROCESS } from '../../../api/games/twenty-one/process.ts';
import { LANGUAGES } from '../../../api/platform/language.ts';
import { writeBpmn } from '../../../api/play/process/bpmn.ts';
import { drawingOf } from '../../../api/play/process/drawing.ts';
import { readBpmn } from '../../support/bpmn.ts';

/** Its rules remember what they have seen, so each file gets a new one. */
const lint = (root) =>
  new Linter({ config: { extends: 'bpmnlint:recommended' }, resolver: new NodeResolver() }).lint(root);

const modelOf = (rules, cardSource = 'RANDOM', language = 'en') =>
  PROCESS.model({ houseRules: { ...HOUSE_RULES.standard, ...rules }, cardSource }, language);

const RULES = [{}, { ties: 'FIRST_WINS', limit: 18 }, { ties: 'SECOND_WINS', openHands: true }];

const greedModels = (language) =>
  [false, true].map((freshDice) =>
    greed.process.model({ houseRules: { ...greed.houseRules.standard, freshDice } }, language),
  );

test.for(LANGUAGES)(
  'in %s, bpmnlint passes every diagram, which has the steps that the app draws',
  async (language) => {
    const models = RULES.flatMap((rules) =>
      ['RANDOM', 'DEALER'].map((source) => modelOf(rules, source, language)),
    );
    for (const model of [...models, ...greedModels(language)]) {
      const { rootElement, warnings, elementsById } = await readBpmn(writeBpmn(model));
      expect(warnings).toEqual([]);
      expect(await lint(rootElement)).toEqual({});
      const { steps } = drawingOf(model);
      expect(JSON.stringify(steps)).not.toContain('undefined');
      expect(steps.map(({ id }) => elementsById[id].name)).toEqual(steps.map(({ name }) => name));
    }
  },
);

test('the linter does find a fault', async () => {
  const model = modelOf({});
  const { rootElement } = await readBpmn(writeBpmn({ ...model, flows: model.flows.slice(1) }));
  expect(await lint(rootElement)).toHaveProperty('no-disconnected');
});

test('a diagram follows the rules, and its names stay text', async () => {
  const namesOf = async (model) =>
    Object.values((await readBpmn(writeBpmn(model))).elementsById).map(({ name }) => name);
  const standard = await namesOf({ ...modelOf({}), name: '<a> & "b"' });
  const changed = await namesOf(modelOf({ limit: 18, ties: 'FIRST_WINS', openHands: true }, 'DEALER'));
  expect(standard.filter((name) => !changed.includes(name))).toEqual([
    '<a> & "b"',
    '<a> & "b"',
    'Draw a card',
    'Over 21?',
    'Equal sums?',
  ]);
  expect(new Set(changed.filter((name) => !standard.includes(name)))).toEqual(
    new Set(['Twenty-one', 'Dealer', 'Enter it face up', 'Over 18?', 'First wins ties']),
  );
});
