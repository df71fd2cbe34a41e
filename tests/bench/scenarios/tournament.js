import { setTimeout as sleep } from 'node:timers/promises';
import { whilePlaying } from '../bystander.js';
import { startFacedown } from '../facedown.js';
import { inParallel, milliseconds, repeated } from '../statistics.js';
import { randomStrategy } from '../../support/strategies.js';

const CASES = {
  'Twenty-one, 120 entries': [{ twentyOne: {} }, 120],
  'Greed, 120 entries': [{ greed: {} }, 120],
  'Greed with fresh dice, 120 entries': [{ greed: { freshDice: true } }, 120],
  'Twenty-one, 1,000 entries': [{ twentyOne: {} }, 1000],
};
const POLL_MS = 20;

const FACTS =
  'query ($game: GameSetupInput!) { strategyLanguage(game: $game) { facts { name min max step } } }';
const LESSON = 'mutation { lessonOpen(input: { title: "Benchmark", allowGuests: true }) { id code } }';
const JOIN = 'mutation ($code: String!, $name: String) { lessonJoin(code: $code, name: $name) { token } }';
const OPEN = 'mutation ($input: TournamentOpenInput!) { tournamentOpen(input: $input) { id } }';
const ENTER = `mutation ($id: ID!, $strategy: [StrategyLineInput!]!) {
  tournamentEnter(tournamentId: $id, strategy: $strategy) { id } }`;
const CLOSE = 'mutation ($id: ID!) { tournamentClose(tournamentId: $id) { id } }';
const STATE = 'query ($id: ID!) { tournament(id: $id) { status progress } }';
const STANDINGS = `query ($id: ID!, $after: String) { tournament(id: $id) {
  standings(after: $after) { nodes { name score } pageInfo { hasNextPage endCursor } } } }`;
const EXPORT = 'query ($id: ID!) { tournamentExport(tournamentId: $id) }';

/** A lesson's tournament in which each guest has entered twenty random lines of their own. */
async function entered(server, game, count) {
  const { admin, anonymous } = server;
  const { facts } = await admin.ask(FACTS, { game });
  const { id: lessonId, code } = await admin.ask(LESSON);
  const { id } = await admin.ask(OPEN, { input: { title: 'Benchmark', lessonId, game } });
  await inParallel(count, 8, async (index) => {
    const { token } = await anonymous.ask(JOIN, { code, name: `Guest ${index}` });
    await server.post(ENTER, { id, strategy: randomStrategy(facts, index + 1) }, token);
  });
  return id;
}

/** From the close until every page of the standings has been read. */
async function closeAndRead(admin, id) {
  const [steps, scores] = [new Set(), new Set()];
  await admin.ask(CLOSE, { id });
  for (let state; (state = await admin.ask(STATE, { id })).status !== 'SCORED'; await sleep(POLL_MS))
    steps.add(state.progress);
  for (let page = { hasNextPage: true }; page.hasNextPage;) {
    const { standings } = await admin.ask(STANDINGS, { id, after: page.endCursor });
    for (const { score } of standings.nodes) scores.add(score);
    page = standings.pageInfo;
  }
  return { 'distinct scores': scores.size, 'steps of progress': steps.size };
}

async function once(game, count) {
  const server = await startFacedown();
  try {
    const id = await entered(server, game, count);
    const [bystander] = await server.people(1, 'Students');
    const figures = {};
    const before = await server.usage();
    const moves = await whilePlaying(await server.connect(bystander.token), async () => {
      figures['to standings ms'] = await milliseconds(async () =>
        Object.assign(figures, await closeAndRead(server.admin, id)),
      );
      figures['CPU ms'] = ((await server.usage()).cpu - before.cpu) / 1000;
      figures['export ms'] = await milliseconds(() => server.admin.ask(EXPORT, { id }));
    });
    return {
      ...figures,
      'median move ms': moves['median move ms'],
      'slowest move ms': moves['slowest move ms'],
    };
  } finally {
    await server.remove();
  }
}

/** Each run has a new server, so that no worker is warm. */
export async function tournament({ runs, only }) {
  const rows = {};
  for (const [name, [game, count]] of Object.entries(CASES))
    if (name.includes(only)) rows[name] = await repeated(runs, () => once(game, count));
  return rows;
}
