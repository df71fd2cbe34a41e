// npm run bench [-- <scenario>... --runs 3 --only <contestant>]. The method is in docs/performance.md.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildAll } from '../../api/tooling/steps.mjs';

const SCENARIOS = {
  closed: 'side-by-side',
  paced: 'side-by-side',
  lesson: 'big-lesson',
  tap: 'tap',
  crowd: 'crowd',
  round: 'round',
  projector: 'projector',
  answers: 'answers',
  fairness: 'fairness/fairness',
  roster: 'roster',
  deletion: 'deletion',
  start: 'start',
  homework: 'homework',
  idle: 'idle',
  passwords: 'passwords',
  page: 'page',
  solver: 'solver',
  tournament: 'tournament',
  growth: 'growth',
  soak: 'soak',
};
const LONG = ['deletion', 'growth', 'homework', 'soak'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' }, only: { type: 'string', default: '' } },
});
const chosen =
  positionals.length > 0 ? positionals : Object.keys(SCENARIOS).filter((name) => !LONG.includes(name));
const unknown = chosen.find((name) => !Object.hasOwn(SCENARIOS, name));
if (unknown) {
  console.error(`There is no scenario ${unknown}. There are: ${Object.keys(SCENARIOS).join(', ')}.`);
  process.exit(1);
}

const rounded = (figures) =>
  Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [
      name,
      value < 100 ? Number(value.toPrecision(3)) : Math.round(value),
    ]),
  );

await buildAll();
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, medians of ${values.runs}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  const { [name]: scenario } = await import(`./scenarios/${SCENARIOS[name]}.js`);
  const rows = await scenario({ runs: Number(values.runs), only: values.only });
  console.table(
    Object.fromEntries(Object.entries(rows).map(([label, figures]) => [label, rounded(figures)])),
  );
}
process.exit();
