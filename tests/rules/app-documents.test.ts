import { readdirSync, readFileSync } from 'node:fs';
import { Kind, parse, separateOperations } from 'graphql';
import { expect, test } from 'vitest';
import { MAX_PAGE_SIZE } from '../../api/graphql/paging.ts';
import { REQUEST_LIMITS } from '../../api/platform/limits/limits.ts';
import { estimateCost, totalCost } from '../../api/server/limits/cost.ts';
import { checkShape } from '../../api/server/limits/document-shape.ts';
import { schema } from '../../api/server/schema.ts';

const APP = new URL('../../app/', import.meta.url);

const definitions = readdirSync(APP, { recursive: true })
  .filter((file) => /\.(ts|svelte)$/.test(file))
  .flatMap((file) => [...readFileSync(new URL(file, APP), 'utf8').matchAll(/\bgraphql\(\s*`([^`]+)`/g)])
  .flatMap(([, text]) => parse(text).definitions);
const fragments = definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
const operations = definitions.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION);

test("each of the app's operations is within the limits, even at the largest page size", () => {
  expect(operations.length).toBeGreaterThan(30);
  for (const operation of operations) {
    const [document] = Object.values(
      separateOperations({ kind: Kind.DOCUMENT, definitions: [operation, ...fragments] }),
    );
    checkShape(document);
    const cost = totalCost(estimateCost(schema, document, operation), { first: MAX_PAGE_SIZE });
    expect(cost, operation.name?.value).toBeLessThanOrEqual(REQUEST_LIMITS.cost);
  }
});
