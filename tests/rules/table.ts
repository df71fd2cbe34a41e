import fc from 'fast-check';
import { Refusal } from '../../api/platform/refusal.ts';

/** The same runs every time, so that a failure can be repeated. */
export const seeded = { seed: 21, numRuns: 200 };

/** Numbers from which a test makes its choices and draws. */
export const luck = fc.infiniteStream(fc.nat({ max: 5 }));

/** The state after a command, given the draws (0 to 5) that it may use. A refusal is thrown. */
export function after(rules, state, command, draws = []) {
  const unused = [...draws];
  const events = rules.decide(state, command, () => {
    if (unused.length === 0) throw new Error('The rules drew more than the position gives');
    return unused.shift();
  });
  if (events instanceof Refusal) throw events;
  if (unused.length > 0) throw new Error('The rules drew less than the position gives');
  return events.reduce(rules.evolve, state);
}

export const afterLeaving = (rules, state, seat) => rules.leave(state, seat).reduce(rules.evolve, state);

export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, ...error.details };
    throw error;
  }
  throw new Error('Nothing was refused');
}

/** Plays until the game ends or `limit` steps are made. `choose` picks each command. */
export function playOut(rules, start, draw, choose, limit = 400) {
  const steps = [];
  for (let before = start; rules.awaited(before) && steps.length < limit; before = steps.at(-1).state) {
    const command = choose(before);
    const events = rules.decide(before, command, draw);
    if (events instanceof Refusal) throw events;
    steps.push({ before, command, events, state: events.reduce(rules.evolve, before) });
  }
  return steps;
}

/** A game of legal moves picked by the stream. */
export function anyGame(rules, start, stream) {
  const next = () => stream.next().value;
  return playOut(
    rules,
    start,
    (count) => next() % count,
    (state) => {
      const legal = rules.legalCommands(state);
      return legal[next() % legal.length];
    },
  );
}
