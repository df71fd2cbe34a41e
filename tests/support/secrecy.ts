import { isDeepStrictEqual } from 'node:util';
import { afterAll, beforeAll, expect } from 'vitest';
import { manualClock } from './clock.ts';
import { documentFor, firstAnswer, OPERATIONS } from './clients/operations.ts';
import { schemaWalk } from './schema-walk.ts';
import { startTestServer } from './server.ts';

export const files = Object.entries(import.meta.glob('../api/secrecy/*.ts', { eager: true }));
export const samples = Object.assign({}, ...files.map(([, file]) => file.samples));

/** The secret hand in each of the two worlds. Neither is bust. */
const HANDS = [
  [6, 7],
  [11, 9],
];

const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

/** Numbers ids in the order in which they are met, and drops what differs between any two games. */
export function normalised(value, masks) {
  const ids = new Map();
  const numbered = (id) => ids.get(id) ?? ids.set(id, `id${ids.size}`).get(id);
  return JSON.parse(JSON.stringify(value), (key, found) => {
    if (typeof found !== 'string') return found;
    if (key.startsWith('commitment') || key.startsWith('at_AuditEntry')) return found.length;
    const decoded = key.startsWith('endCursor') ? Buffer.from(found, 'base64url').toString() : '';
    const text = decoded.match(UUID) ? decoded : found;
    return masks.reduce((rest, mask) => rest.replaceAll(mask, '…'), text).replaceAll(UUID, numbered);
  });
}

/** Plays a scene in one world, and returns all that its viewers and the server's log were told. */
async function transcribe(server, world, scene, samples) {
  const transcript = [];
  const masks = [server.url];
  const logStart = server.logLines.length;
  let reads = [];
  let walk;

  async function read({ label, client, document, args, stream }) {
    if (!stream) return { label, answer: await client.send(document, args) };
    // An open subscription has caught up once it says what a new one does.
    await expect
      .poll(async () => isDeepStrictEqual(stream.frames.at(-1), await firstAnswer(client, document, args)), {
        message: `${label} ${JSON.stringify(stream.error)}`,
      })
      .toBe(true);
    return { label, answer: stream.frames.at(-1) };
  }

  // Or else the coach might be ready in one world only.
  const solved = (game) =>
    server.services().play.solver.strategyFor(game, { payerId: server.admin.id, urgency: 'play' });
  const { first } = server.services().play.registry;
  await solved({ kind: first.kind, houseRules: first.houseRules.standard });

  await scene({
    server,
    world,
    solved,
    cards: HANDS[world],
    mask: (text) => masks.push(text),
    watch(viewers, ids, only = /./) {
      for (const { stream } of reads) stream.stop?.();
      walk = schemaWalk(samples, ids);
      const readable = Object.entries(OPERATIONS).filter(
        ([name, { kind }]) => kind !== 'mutation' && only.test(name),
      );
      reads = readable.flatMap(([name, { kind, field }]) => {
        const document = documentFor(name, walk.selectionOf(field.type));
        return walk.argumentsFor(name, field).flatMap((args) =>
          Object.entries(viewers).map(([viewer, client]) => {
            const stream = kind === 'subscription' && client.subscribe(document, args);
            return { label: `${viewer}: ${name}`, client, document, args, stream };
          }),
        );
      });
    },
    async look() {
      // Exports add to the audit log, so they go last and in a fixed order.
      const isExport = ({ label }) => label.endsWith('Export');
      const answers = await Promise.all(reads.filter((each) => !isExport(each)).map(read));
      for (const each of reads.filter(isExport)) answers.push(await read(each));
      // An error about the document itself would make both worlds equal by reading nothing.
      const broken = answers.filter(({ answer }) =>
        answer.errors?.some(({ path, extensions }) => !path || extensions.code === 'INTERNAL_SERVER_ERROR'),
      );
      expect(broken.filter(({ answer }) => answer.errors[0].extensions.code !== 'NOT_FOUND')).toEqual([]);
      transcript.push(...answers);
      // With a running game's seed, anyone could work out its hidden cards and those to come.
      const told = JSON.stringify([answers, server.logLines.slice(logStart)]);
      const running = await server.services().database.prisma.game.findMany({ where: { status: 'RUNNING' } });
      const seeds = running.map(({ seed }) => seed);
      expect(seeds.filter((seed) => told.includes(seed))).toEqual([]);
      return answers;
    },
    async attempt(client, mutation, args) {
      const name = `Mutation.${mutation}`;
      const document = documentFor(name, walk.selectionOf(OPERATIONS[name].field.type));
      transcript.push({ label: name, answer: await client.send(document, args) });
    },
  });

  for (const { stream } of reads) stream.stop?.();
  const log = server.logLines.slice(logStart).map((line) => ({ ...JSON.parse(line), time: null }));
  return normalised([...transcript, { label: 'the log', answer: log }], masks);
}

/** Two servers whose clocks agree, for scenes that differ only in one player's cards. */
async function twoWorlds(options = {}) {
  const start = Date.now();
  const servers = await Promise.all(
    HANDS.map(() =>
      startTestServer({ clock: manualClock(start), anyShape: true, compileAfter: Infinity, ...options }),
    ),
  );
  return {
    /** One transcript from each world. */
    play: async (scene, samples) => [
      await transcribe(servers[0], 0, scene, samples),
      await transcribe(servers[1], 1, scene, samples),
    ],
    /** For a scene that compares nothing. The worlds differ ever after. */
    playOnce: (scene, samples) => transcribe(servers[0], 0, scene, samples),
    stop: () => Promise.all(servers.map((server) => server.stop())),
  };
}

export function useWorlds(options = () => ({})) {
  const worlds = {};
  beforeAll(async () => void Object.assign(worlds, await twoWorlds(options())));
  afterAll(() => worlds.stop?.());
  return worlds;
}
