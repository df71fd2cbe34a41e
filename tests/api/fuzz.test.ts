import { readdirSync, readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readRoster } from '../../api/roster/import/read-roster.ts';
import { CALLERS, newCast } from '../support/clients/callers.ts';
import { chance, fuzzer } from '../support/fuzz.ts';
import { firstAnswer, OPERATIONS } from '../support/clients/operations.ts';
import { useServer } from '../support/server.ts';
import { endedGame } from './permissions/games.ts';
import { rows } from './permissions/all.ts';

// For a longer hunt: FUZZ_SEED=anything FUZZ_RUNS=200 npm test -- fuzz
const RUNS = Number(process.env.FUZZ_RUNS ?? 5);
const options = { timeout: RUNS * 12_000 };
const server = useServer({ compileAfter: Infinity });

async function expectNoFault(client, document, variables) {
  const logged = server.logLines.length;
  const answer = await firstAnswer(client, document, variables);
  const faults = [
    ...server.logLines.slice(logged).filter((line) => JSON.parse(line).level >= 50),
    ...(answer.errors ?? []).filter(({ extensions }) => /INTERNAL|UNAVAILABLE/.test(extensions.code)),
  ];
  expect(faults, `${document}\n${JSON.stringify(variables).slice(0, 2000)}`).toEqual([]);
  return answer;
}

async function newStage() {
  const cast = await newCast(server);
  const known = [cast.student, cast.dealer, cast.guest, cast.noRole, await endedGame(cast)];
  const ids = [
    ...known.map(({ id }) => id),
    'students',
    'department-head',
    '00000000-0000-0000-0000-000000000000',
  ];
  return { cast, ids };
}
let stageForReading;

test.for(rows)('odd arguments and selections cause no fault in %s', options, async ([name, row]) => {
  // A mutation may sign its cast out, or erase them.
  const { cast, ids } = await (name.startsWith('Mutation.') ? newStage() : (stageForReading ??= newStage()));
  const { operation, pick } = fuzzer(name, ids);
  for (let run = 0; run < RUNS; run++) {
    const kind = pick(row.allowed?.length ? row.allowed : Object.keys(CALLERS));
    const caller = row.fresh ? await CALLERS[kind](server) : cast[kind];
    // An earlier run may have spoiled the cast, which makes for another odd position.
    const valid = await Promise.resolve(row.args?.({ server, caller, ...cast })).catch(() => undefined);
    await expectNoFault(caller, ...operation(OPERATIONS[name], valid));
  }
  await Promise.all(Object.values(cast).map((client) => client.disconnect()));
});

const SPLINTERS = [
  '\0',
  '"',
  '\r',
  ',,,,',
  '\ufeff',
  '<',
  '&#0;',
  '&#xD800;',
  '9'.repeat(400),
  'é'.repeat(3000),
];

function damage(original, { below, pick }) {
  const bytes = Buffer.from(original);
  const at = below(bytes.length + 1);
  const splice = (middle, skipped = 0) =>
    Buffer.concat([bytes.subarray(0, at), middle, bytes.subarray(at + skipped)]);
  return pick([
    () => bytes.subarray(0, at),
    () => bytes.subarray(at),
    () => splice(Buffer.alloc(0), below(40)),
    () => splice(Buffer.from(pick(SPLINTERS))),
    () => splice(Buffer.from([below(256), below(256), below(256)]), 3),
    () => splice(bytes),
  ])();
}

/** A workbook is mostly damaged inside, where its checksums do not give the damage away. */
function damageFile(name, bytes, luck) {
  if (!name.endsWith('.xlsx') || luck.oneIn(4)) return damage(damage(bytes, luck), luck);
  const parts = unzipSync(bytes);
  const part = luck.pick(Object.keys(parts).filter((path) => /sheet|strings|workbook/i.test(path)));
  return Buffer.from(zipSync({ ...parts, [part]: damage(parts[part], luck) }));
}

const ROSTERS = new URL('../fixtures/rosters/', import.meta.url);
const IMPORT = `mutation ($input: RosterImportInput!) {
  rosterImport(input: $input) { people { name username groups } problems { row message } } }`;

const files = readdirSync(ROSTERS).filter((name) => /\.(csv|txt|xlsx?)$/.test(name));

test.for(files)('damaged copies of %s are imported or explained', options, async (fileName) => {
  const luck = chance(fileName);
  const bytes = readFileSync(new URL(fileName, ROSTERS));
  // The server starts a thread for each file, so most copies go to the reader directly.
  const copies = Array.from({ length: 4 * RUNS }, () => damageFile(fileName, bytes, luck));
  const readable = [];
  for (const copy of copies) {
    const { people, problems } = await readRoster(copy);
    expect(people.length + problems.length).toBeGreaterThan(0);
    if (problems.length === 0) readable.push(copy);
  }
  for (const copy of [...readable, ...copies].slice(0, Math.ceil(RUNS / 5))) {
    const input = { fileName, contentBase64: copy.toString('base64') };
    expect((await expectNoFault(server.admin, IMPORT, { input })).errors).toBeUndefined();
  }
});
