import { SCRIPT_FEATURES } from './features.ts';

/** Runs in the page. It finds all the holders first, since it also removes the ways to them. */
function remove(features) {
  const typedArray = Object.getPrototypeOf(Int8Array);
  const places = features.flatMap(({ path, isStatic, isLanguage }) => {
    const name = path.pop();
    const owner = path.reduce((at, step) => (step === 'TypedArray' ? typedArray : at?.[step]), window);
    const holders =
      path[0] === 'Window'
        ? [window]
        : [(isStatic || isLanguage || !path[0]) && owner, !isStatic && owner?.prototype];
    return holders.filter(Boolean).map((holder) => [holder, name]);
  });
  for (const [holder, name] of places) Reflect.deleteProperty(holder, name);
}

const MISSING = SCRIPT_FEATURES.filter(({ lackedBy }) => lackedBy.length > 0).map(
  ({ path, isStatic, isLanguage }) => ({ path, isStatic, isLanguage }),
);

/** Takes from a page every global and member that one of the oldest browsers lacks, by the compatibility data. */
export const age = (page) => page.addInitScript(remove, MISSING);
