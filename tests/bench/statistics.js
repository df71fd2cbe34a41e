export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values) => quantile(values, 0.5);

/** Each figure's median over several runs. */
export const medians = (runs) =>
  Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]));

export async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The results of `work(index)` for each index below `count`, at most `width` at a time. */
export async function inParallel(count, width, work) {
  const results = [];
  let next = 0;
  const worker = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  };
  await Promise.all(Array.from({ length: width }, worker));
  return results;
}

/** The medians of the figures that `work` gives, run one time after another. */
export const repeated = async (runs, work) => medians(await inParallel(runs, 1, work));
