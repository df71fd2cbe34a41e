import { expect, test } from 'vitest';
import { totalWeight } from '../../api/play/definition/chance.ts';
import { presetsOf } from '../../api/play/definition/house-rules.ts';
import { setupFieldOf } from '../../api/play/graphql/setup.ts';
import { personToMove } from '../../api/play/table/table.ts';
import { withDraws } from '../support/actors/dice.ts';
import { newLesson } from '../support/actors/lessons.ts';
import { gamesUnderTest } from '../support/games.ts';
import { samples, useWorlds } from '../support/secrecy.ts';

/*
 * secrecy.test.ts explains the two worlds. This scene is made from the registry alone, for each game's standard
 * rules and presets: the worlds differ in the first seat's first draw, which is the lowest face or the highest.
 */
const RULE_SETS = gamesUnderTest.flatMap((game) =>
  [{ name: 'STANDARD', rules: game.houseRules.standard }, ...presetsOf(game.houseRules)].map(
    ({ name, rules }) => ({
      title: `${game.kind}, ${name}`,
      game,
      houseRules: rules,
      secret: game.rules.hasSecrets(rules),
    }),
  ),
);

/** A round against the teacher if the game allows one. Other seatings are drawn by lot, so the worlds would differ. */
async function startGame(server, mask, { game: { kind, seatings }, houseRules }) {
  const { play, roster } = server.services();
  if (seatings.includes('AGAINST_TEACHER')) {
    const lesson = await newLesson(server);
    await lesson.guest();
    mask(lesson.code);
    const game = { [setupFieldOf(kind)]: houseRules };
    const [{ id }] = (await lesson.start(null, { game, seating: 'AGAINST_TEACHER', coach: true })).games
      .nodes;
    return { table: await play.tables.get(id), opponent: lesson.teacher, ids: [id, lesson.id] };
  }
  const [student, opponent] = [await server.person('STUDENT'), await server.person('TEACHER')];
  const seats = [{ ownerId: student.id }, { ownerId: opponent.id }];
  const plan = () => ({ kind, houseRules, seats, coach: true });
  const table = await play.starter.start(await roster.directory.get(opponent.id), null, plan);
  return { table, opponent, ids: [table.header.id] };
}

const firstDraw =
  (ruleSet, only = undefined) =>
  async ({ server, world, solved, watch, look, mask }) => {
    const { kind, rules } = ruleSet.game;
    const { play, roster } = server.services();
    let { table, opponent, ids } = await startGame(server, mask, ruleSet);
    await solved({ kind, houseRules: ruleSet.houseRules });
    watch({ opponent, admin: server.admin }, ids, only);

    async function move() {
      const [command] = rules.legalCommands(table.state);
      const mover = await roster.directory.get(personToMove(table));
      table = await play.commands.submit(ids[0], mover, { type: 'MOVE', kind, command });
    }
    const highest = totalWeight(rules.faces(table.options)) - 1;
    await withDraws([world === 0 ? 0 : highest, ...Array(20).fill(1)], () => move().then(move));
    expect(table.status).toBe('RUNNING');
    await look();
    return table;
  };

async function whoCanTell(worlds, ruleSet, only = undefined) {
  const [one, other] = await worlds.play(firstDraw(ruleSet, only), samples);
  return one
    .filter((told, index) => JSON.stringify(told) !== JSON.stringify(other[index]))
    .map(({ label }) => label);
}

const SECRET_RULE_SETS = RULE_SETS.filter(({ secret }) => secret);

// In this order, since what the later ones show stays in the admin's lists.
const worlds = useWorlds();

test.for(SECRET_RULE_SETS)("$title: nobody else can tell the first seat's draw", async (ruleSet) => {
  expect(await whoCanTell(worlds, ruleSet)).toEqual([]);
});

const THE_GAME = /\.game$/;
const OPEN_RULE_SETS = RULE_SETS.filter(({ secret }) => !secret);

test.for(OPEN_RULE_SETS)('$title: all who may see the game see the draw', async (ruleSet) => {
  expect(await whoCanTell(worlds, ruleSet, THE_GAME)).toEqual(
    expect.arrayContaining(['opponent: Query.game', 'admin: Subscription.game']),
  );
});

/** Every draw differs between the worlds, and the teacher who watches has a seat if the game gives them one. */
const projected =
  ({ game: { kind, rules, seatings }, houseRules }) =>
  async ({ server, world, solved, watch, look }) => {
    const { play, roster } = server.services();
    const lesson = await newLesson(server);
    await lesson.guest();
    const seating = seatings.find((each) => each === 'AGAINST_TEACHER');
    const round = await lesson.start(null, {
      game: { [setupFieldOf(kind)]: houseRules },
      seating,
      coach: true,
    });
    await solved({ kind, houseRules });
    watch({ teacher: lesson.teacher }, [lesson.id], /broadcast/);
    let table = await play.tables.get(round.games.nodes[0].id);
    const draw = world === 0 ? 0 : totalWeight(rules.faces(table.options)) - 1;
    for (let move = 0; move < 2 && personToMove(table); move++) {
      const mover = await roster.directory.get(personToMove(table));
      const intent = { type: 'MOVE', kind, command: rules.legalCommands(table.state)[0] };
      table = await withDraws([draw, ...Array(20).fill(1)], () =>
        play.commands.submit(table.header.id, mover, intent),
      );
      expect(JSON.stringify(await look())).toContain(table.header.id);
    }
  };

test.for(RULE_SETS)('$title: the projector shows the draws only if they are public', async (ruleSet) => {
  const [one, other] = await worlds.play(projected(ruleSet), samples);
  expect(JSON.stringify(one) === JSON.stringify(other)).toBe(ruleSet.secret);
});

// Every look searches all that it read for the seeds of running games, so this is done above for the other rule sets.
test.for([...SECRET_RULE_SETS.slice(0, 1), ...OPEN_RULE_SETS])(
  '$title: nothing that can be read holds the seed until the game ends, and then the same search finds it',
  (ruleSet) =>
    worlds.playOnce(async (stage) => {
      const { id, seed } = (await firstDraw(ruleSet)(stage)).header;
      await stage.attempt(stage.server.admin, 'gameCallOff', { gameId: id });
      stage.watch({ admin: stage.server.admin }, [id], THE_GAME);
      expect(JSON.stringify(await stage.look())).toContain(seed);
    }, samples),
);
