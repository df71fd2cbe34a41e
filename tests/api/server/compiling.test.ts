import {
  buildSchema,
  getNullableType,
  getOperationAST,
  isAbstractType,
  isEnumType,
  isLeafType,
  isListType,
  isObjectType,
  printSchema,
  responsePathAsArray,
} from 'graphql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SLICE_MS } from '../../../api/platform/limits/scheduler.ts';
import { Refusal } from '../../../api/platform/refusal.ts';
import { compiledSize } from '../../../api/server/compiling/compilable.ts';
import { createEngine } from '../../../api/server/yoga.ts';
import { schema } from '../../../api/server/schema.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { anyOperation } from '../../support/documents.ts';
import { chance } from '../../support/fuzz.ts';
import { useServer } from '../../support/server.ts';

// An operation is interpreted the first time, and compiled, if at all, from the second.
const server = useServer({ compileAfter: 1 });
const thrice = async (run) => [await run(), await run(), await run()];

describe('an operation in steady use', () => {
  test('runs no mutation after one that was refused', async () => {
    const pair =
      'mutation ($name: String!) { gameCallOff(gameId: "x") { id } groupCreate(name: $name) { id } }';
    await thrice(() => server.admin.send(pair, { name: `After ${crypto.randomUUID()}` }));
    expect(await server.admin.get('{ groups(search: "After") { nodes { id } } }')).toEqual({ nodes: [] });
  });

  test('leaves alone what an omitted variable in a literal stands for', async () => {
    const { id, teacher } = await newLesson(server);
    const update = `mutation ($id: ID!, $l: Boolean, $a: String) {
      lessonUpdate(lessonId: $id, input: { locked: $l, address: $a }) { address } }`;
    const set = await teacher.get(update, { id, a: 'http://192.168.1.7:4000' });
    expect(set.address).toContain('192.168.1.7');
    expect(await thrice(() => teacher.get(update, { id, l: true }))).toEqual([set, set, set]);
  });

  test('keeps a directive to its own use of a fragment', async () => {
    const query = `query ($on: Boolean!) { users(first: 1) { a: nodes { id ...F @include(if: $on) } b: nodes { ...F } } }
      fragment F on User { name }`;
    for (const { a, b } of await thrice(() => server.admin.get(query, { on: false })))
      expect([Object.keys(a[0]), Object.keys(b[0])]).toEqual([['id'], ['name']]);
  });
});

/** The API's types, with resolvers that make up the same answer for the same place and arguments, and note each call. */
function standIn() {
  const copy = buildSchema(printSchema(schema));
  function madeUp(wrapped, luck) {
    const type = getNullableType(wrapped);
    if (type === wrapped && luck.oneIn(6)) return null;
    if (isListType(type))
      return Array.from({ length: luck.pick([0, 1, 2, 6]) }, () => madeUp(type.ofType, luck));
    if (isEnumType(type)) return luck.pick(type.getValues()).name;
    if (isLeafType(type)) return type.name === 'Boolean' ? luck.oneIn(2) : luck.below(100);
    return { __typename: (isAbstractType(type) ? luck.pick(copy.getPossibleTypes(type)) : type).name };
  }
  for (const type of Object.values(copy.getTypeMap()).filter(
    (t) => isObjectType(t) && !t.name.startsWith('__'),
  ))
    for (const field of Object.values(type.getFields()))
      field.resolve = (_parent, args, { calls }, { path }) => {
        const call = `${responsePathAsArray(path)} ${describeValue(args)}`;
        if (type === copy.getMutationType()) calls.push(call);
        const luck = chance(call);
        const answer = () => {
          if (field.args.length > 0 && luck.oneIn(4)) throw new Refusal('CONFLICT', 'No.');
          return madeUp(field.type, luck);
        };
        return luck.oneIn(3) ? Promise.resolve().then(answer) : answer();
      };
  return copy;
}

/** Tells an omitted argument from a null or undefined one, and ignores their order. */
const describeValue = (value) =>
  typeof value === 'object' && value !== null
    ? `${Array.isArray(value) ? 'list' : ''}{${Object.keys(value)
        .toSorted()
        .map((key) => `${key}:${describeValue(value[key])}`)}}`
    : `${typeof value} ${value}`;

/** Which of several errors are met before the rest is given up depends on timing, in either executor. */
function comparable(errors, data, { operation, selectionSet }) {
  const isRace = data === null && operation === 'query' && selectionSet.selections.length > 1;
  if (isRace || errors.some(({ path = [] }) => path.length > 1)) return 'some';
  return errors.map((error) => JSON.stringify(error)).toSorted();
}

/** Ends turns at any field, as a busy machine does. */
function hurryTheClock() {
  const [luck, real] = [chance('clock'), performance.now.bind(performance)];
  let ahead = 0;
  performance.now = () => real() + (ahead += luck.oneIn(12) ? SLICE_MS : 0);
  onTestFinished(() => delete performance.now);
}

test('seeded operations have the same answers and effects, compiled or not', async () => {
  hurryTheClock();
  const services = server.services();
  const copy = standIn();
  const [plain, eager] = [Infinity, 0].map((compileAfter) => createEngine(copy, services, { compileAfter }));
  async function outcome({ yoga, accounts }, { text, variables }) {
    const contextValue = { services, client: { address: 'here' }, tokenHash: null, viewer: null, calls: [] };
    contextValue.account = accounts.ofVisitor('here', 'requests');
    const { parse, execute } = yoga.getEnveloped(contextValue);
    const document = parse(text);
    const { data, errors } = await execute({
      schema: copy,
      document,
      variableValues: variables,
      contextValue,
    });
    const error = errors && comparable(errors, data, getOperationAST(document));
    return { answer: JSON.stringify({ data, error }), effects: contextValue.calls };
  }

  let compiled = 0;
  const runs = Number(process.env.FUZZ_RUNS ?? 5) * 200;
  for (let run = 0; run < runs; run++) {
    const operation = anyOperation(copy, `operation ${run}`);
    let document;
    try {
      document = plain.yoga.getEnveloped().parse(operation.text);
    } catch {
      continue;
    }
    if (plain.yoga.getEnveloped().validate(copy, document).length > 0) continue;
    if (compiledSize(copy, document, getOperationAST(document)) !== null) compiled++;
    const label = `${operation.text}\n${JSON.stringify(operation.variables)}`;
    expect.soft(await outcome(eager, operation), label).toEqual(await outcome(plain, operation));
  }
  expect(compiled).toBeGreaterThan(runs / 4);
});
