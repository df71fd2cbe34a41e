/** Numbers from 0 up to 1, the same for the same seed: a linear congruential generator, warmed up. */
export function seededRandom(seed) {
  let state = seed >>> 0;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  state ^= Math.imul(seed, 0x9e3779b1) >>> 11;
  for (let round = 0; round < 4; round++) next();
  return next;
}

/** `line({ sum: [0, 14] }, 0.3)`. An end may be left out. */
export const line = (bounds, chance = 1) => ({
  when: Object.entries(bounds).map(([fact, [min, max]]) => ({
    fact,
    ...(min !== undefined && { min }),
    ...(max !== undefined && { max }),
  })),
  chance,
});

export const upTo = (fact, max, chance = 1) => line({ [fact]: [undefined, max] }, chance);

/**
 * `facts` are as `strategyLanguage` gives them. Each line is narrow, so that late ones still decide something, and
 * half of them mix. The last is a plain threshold, so that games go on for as long as real ones do.
 */
export function randomStrategy(facts, seed, lineCount = 20) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const narrow = ({ name, min, max, step }) => {
    const values = (max - min) / step + 1;
    const from = min + step * below(values);
    return [name, [from, from + step * below(Math.ceil(values / 3))]];
  };
  const lines = Array.from({ length: lineCount - 1 }, () => {
    const left = [...facts];
    const chosen = Array.from({ length: 3 }, () => left.splice(below(left.length), 1)[0]);
    return line(Object.fromEntries(chosen.map(narrow)), random() < 0.5 ? below(2) : (1 + below(9)) / 10);
  });
  const sum = facts.find(({ name }) => name === 'sum');
  return [...lines, sum ? upTo('sum', sum.max - 3 - below(9)) : upTo('turnPoints', 200 + 50 * below(10))];
}
