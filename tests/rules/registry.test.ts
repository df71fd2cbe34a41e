import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as games from '../../api/games/registry.ts';
import { Refusal } from '../../api/platform/refusal.ts';
import { decide } from '../../api/play/table/deciding/decide.ts';
import { Registry } from '../../api/play/definition/definition.ts';
import { evolve, replay } from '../../api/play/table/evolve.ts';
import { hasSecrets } from '../../api/play/table/shown.ts';
import { drawOf } from '../support/actors/seeds.ts';
import { gamesUnderTest } from '../support/games.ts';
import { anyOptions } from './any-options.ts';
import { luck, seeded } from './table.ts';

const MAX_STEPS = 20_000;
const registry = new Registry(Object.values(games));
const runs = { ...seeded, numRuns: 25 };
const seeds = fc
  .uint8Array({ minLength: 32, maxLength: 32 })
  .map((bytes) => Buffer.from(bytes).toString('hex'));
const person = (seat) => ({ id: `person ${seat}` });

/** So that a rule which changes a state in place throws. */
function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const intentFor = ({ header, awaited }, command) => ({
  type: awaited.from === 'dealer' ? 'DEAL' : 'MOVE',
  kind: header.kind,
  command,
});

/** Mostly legal moves, and now and then a timeout or someone leaving. */
function anyStep(rules, table, next) {
  const mover = person(table.awaited.seat);
  const chance = next() * 36 + next() * 6 + next();
  if (chance === 100) return [mover, { type: 'LEAVE', ownerId: mover.id }];
  if (chance % 40 === 1) return ['CLOCK', { type: 'TIME_OUT', version: table.version }];
  const legal = rules.legalCommands(table.state);
  return [mover, intentFor(table, legal[next() % legal.length])];
}

/** A whole game through the server's own `decide` and `evolve`, with no database. */
function playOut({ kind, rules }, options, seatCount, seed, stream) {
  const header = { id: 'game', kind, seed, seatNames: [] };
  const seats = Array.from({ length: seatCount }, (_, seat) => ({ ownerId: person(seat).id, bot: null }));
  const setup = { options, seats, turnSeconds: 30, coach: false, dealerIds: null };
  const [entries, tables] = [[], []];
  function append(cause, decision) {
    const version = entries.length + 1;
    entries.push({ version, at: version, playTime: version, cause, ...decision });
    tables.push(frozen(evolve(rules, tables.at(-1) ?? header, entries.at(-1))));
  }

  append('PERSON', { seat: null, events: [], tableEvents: [{ type: 'Opened', setup }] });
  while (tables.at(-1).status === 'RUNNING' && tables.length < MAX_STEPS) {
    const [actor, intent] = anyStep(rules, tables.at(-1), () => stream.next().value);
    append(actor === 'CLOCK' ? actor : 'PERSON', decide(rules, tables.at(-1), actor, intent));
  }
  return { header, entries, tables };
}

describe.for(gamesUnderTest)('$kind', (definition) => {
  const { rules } = definition;
  const options = anyOptions(definition);
  const forAnyGame = (check) =>
    fc.assert(
      fc.property(options, fc.integer(rules.seatCount), seeds, luck, (...choices) => {
        check(playOut(definition, ...choices));
      }),
      runs,
    );

  test('random play always ends, and then awaits nobody', () =>
    forAnyGame(({ tables }) => {
      expect(tables.at(-1).status).not.toBe('RUNNING');
      expect(tables.at(-1)).toMatchObject({ awaited: null, deadline: null });
    }));

  test('replaying the log, as JSON keeps it, gives the live state at every version', () =>
    forAnyGame(({ header, entries, tables }) => {
      expect(JSON.stringify(replay(rules, header, JSON.parse(JSON.stringify(entries))))).toBe(
        JSON.stringify(tables),
      );
    }));

  test("the draws in the log are the seed's, in order, with none skipped", () =>
    forAnyGame(({ header, entries, tables: [{ options: begun }] }) => {
      const faces = rules.faces({ ...begun, cardSource: 'RANDOM' });
      const values = faces.flatMap(({ face, weight }) => Array(weight).fill(face));
      const drawn = entries.flatMap(({ events }) => events.flatMap((event) => rules.drawn(event)));
      expect(drawn).toEqual(drawn.map((_, n) => values[drawOf(header.seed, n, values.length)]));
    }));

  test('a command that is not legal, in turn or current is refused and changes nothing', () => {
    const known = new Map();
    let illegal = 0;
    forAnyGame(({ tables }) => {
      for (const table of tables.slice(0, -1).slice(0, 30)) {
        const legal = rules.legalCommands(table.state);
        const mover = person(table.awaited.seat);
        const attempt = (actor, intent) => expect(() => decide(rules, table, actor, intent)).toThrow(Refusal);
        for (const command of legal) known.set(command.type, command);
        for (const command of known.values()) {
          if (legal.some(({ type }) => type === command.type)) continue;
          attempt(mover, intentFor(table, command));
          illegal++;
        }
        attempt(mover, { ...intentFor(table, legal[0]), version: table.version - 1 });
        attempt(person(table.awaited.seat + 1), { ...intentFor(table, legal[0]), type: 'MOVE' });
      }
    });
    expect(illegal).toBeGreaterThan(0);
  });

  test('a view hides something from an onlooker just when the rules say that they have secrets', () =>
    forAnyGame(({ tables }) => {
      const seen = (revealed) =>
        JSON.stringify(tables.map(({ state }) => rules.view(state, { seats: [], revealed })));
      if (tables.at(-1).drawCount > 0)
        expect(seen(false) !== seen(true)).toBe(hasSecrets(registry, tables[0]));
    }));
});
