import fc from 'fast-check';
import { getNamedType, isLeafType } from 'graphql';
import { expect, test } from 'vitest';
import { SEATS_RENAMED } from '../../../api/play/seat-names.ts';
import { schema } from '../../../api/server/schema.ts';
import { withDraws } from '../../support/actors/dice.ts';
import { classmates, ON_DEVICE, startGreed } from '../../support/actors/greed.ts';
import { JOIN, newLesson, START_ROUND } from '../../support/actors/lessons.ts';
import { DEAL, dealerGame } from '../../support/actors/twenty-one.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();

const selectionOf = (type, isWanted = (_name) => true) =>
  Object.values(type.getFields())
    .filter(({ name }) => isWanted(name))
    .map(({ name, type }) =>
      isLeafType(getNamedType(type)) ? name : `${name} { ${selectionOf(getNamedType(type))} }`,
    )
    .join(' ');

// Read from the schema, so that a new field is held to the promise that `whole` makes.
const { description } = schema.getType('Game').getFields().whole;
const REST = selectionOf(
  schema.getType('Game'),
  (name) => name !== 'review' && !description.includes(`\`${name}\``),
);
const WATCH = `subscription ($id: ID!) { game(id: $id) { version whole { ${REST} } } }`;
const READ = `query ($id: ID!) { game(id: $id) { version turn { id } whole { ${REST} } } }`;
const on = (mutation, more = '') => `mutation ($id: ID!) { ${mutation}(gameId: $id ${more}) { id } }`;
const NO_POINTS = [1, 1, 2, 2, 3, 5];
const RENAME = 'mutation ($id: ID!, $name: String) { userUpdate(id: $id, input: { name: $name }) { id } }';

/** `check` holds what a client keeps of the frames against the game as it is, and says whether the last was whole. */
async function follow(viewer, id) {
  const stream = viewer.subscribe(WATCH, { id });
  await stream.until();
  return async function check() {
    const { version, whole } = await viewer.get(READ, { id });
    const kept = () => stream.frames.findLast(({ data }) => data.game.whole).data.game.whole;
    await expect.poll(() => [stream.latest().version, kept()], { interval: 2 }).toEqual([version, whole]);
    return stream.latest().whole !== null;
  };
}

test('a plain move sends the position alone, while a new name, a dealer and the end send the whole game', async () => {
  const { student, teacher, dealer, id, stand } = await dealerGame(server);
  const check = await follow(teacher, id);
  const steps = [
    ['a plain move', () => stand(student), false],
    ['a tie', () => stand(teacher), false],
    [
      'a new name',
      () => server.admin.get(RENAME, { id: student.id, name: 'New' }).then(() => stand(student)),
      true,
    ],
    ['asking for a card', () => teacher.get(on('twentyOneTakeCard'), { id }), true],
    ['dealing it', () => dealer.get(DEAL, { id, points: 10, version: 5 }), true],
    ['the end', () => stand(teacher), true],
  ];
  for (const [name, act, isWhole] of steps) {
    await act();
    expect(await check(), name).toBe(isWhole);
  }
});

test("a coached game's frames are all whole, since the advice changes with each move", async () => {
  const { student, teacher, id, stand } = await dealerGame(server, { coach: true });
  const check = await follow(teacher, id);
  await stand(student);
  expect(await check()).toBe(true);
});

test('`whole` shows each viewer what the game itself does, and so no hidden hand', async () => {
  const { student, teacher, dealer, id, take } = await dealerGame(server);
  await take(student, 10);
  const HANDS = 'fairness { seed } ... on TwentyOneGame { seats { score cards } }';
  for (const viewer of [student, teacher, dealer]) {
    const watching = viewer.subscribe(`subscription { game(id: "${id}") { ${HANDS} whole { ${HANDS} } } }`);
    const { whole, ...game } = await watching.until();
    expect(whole).toEqual(game);
    expect(whole.seats[0].cards).toEqual(viewer === student ? [10] : null);
  }
});

test("a pause, and a guest's new name in a lesson, send the whole game", async () => {
  const { teacher, id: lessonId, code } = await newLesson(server, { allowGuests: true });
  const student = await server.person('STUDENT');
  await student.get(JOIN, { code });
  const { token } = await server.client().get(JOIN, { code, name: 'Rude' });
  const guest = server.client(token);
  const round = await teacher.get(START_ROUND, { input: { lessonId, format: 'TWENTY_ONE_IN_PAIRS' } });
  const [{ id }] = (await student.get('{ games(mine: true) { nodes { id } } }')).nodes;
  const check = await follow(student, id);
  for (const command of ['roundPause', 'roundResume']) {
    await teacher.get(`mutation { ${command}(roundId: "${round.id}") { id } }`);
    expect(await check()).toBe(true);
  }
  const { id: guestId } = await guest.get('{ me { id } }');
  await teacher.get(
    `mutation { participantRename(lessonId: "${lessonId}", userId: "${guestId}", name: "Kind") { __typename } }`,
  );
  const { turn } = await student.get(READ, { id });
  await (turn.id === student.id ? student : guest).get(on('twentyOneStand'), { id });
  expect(await check()).toBe(true);
});

test('each change to a seat sends the whole game, though nothing else about the players changes with it', async () => {
  const [teacher, [student, other]] = [await server.person('TEACHER'), await classmates(server, 2)];
  const { id } = await startGreed(teacher, [teacher, student, other], { turnSeconds: 60 });
  const check = await follow(teacher, id);
  const passTurn = (player) => withDraws(NO_POINTS, () => player.get(on('greedThrow'), { id }));
  const timeOut = () => withDraws(NO_POINTS, () => server.clock.advance(60_000));
  const steps = [
    ['a first timeout', timeOut, true],
    ['turning up', () => passTurn(student), true],
    ['leaving', () => other.get(on('gameLeave'), { id }), true],
    ['a second timeout', timeOut, true],
    ['the move after it', () => passTurn(student), true],
    ['handing over', () => teacher.get(on('gameHandOver'), { id }), true],
    ["a bot's move after a timeout", () => withDraws(NO_POINTS, () => server.clock.advance(10_000)), true],
  ];
  for (const [name, act, isWhole] of steps) {
    await act();
    expect(await check(), name).toBe(isWhole);
  }
});

test('a typed name that is erased is gone from the next frame', async () => {
  const owner = await server.person('STUDENT');
  const { id } = await owner.get(ON_DEVICE, { names: ['Ann', 'Ben'] });
  const check = await follow(owner, id);
  // An erasure also announces a change of people, but a move can fall between the two.
  const { prisma, bus } = server.services().database;
  await prisma.game.update({ where: { id }, data: { seatNames: ['Ann', '#2'] } });
  await bus.publish(SEATS_RENAMED, [id]);
  await owner.get(on('greedThrow'), { id });
  expect(await check()).toBe(true);
});

test('whatever players and the clock do, what a client keeps of the frames is the game as it is', async () => {
  const people = await classmates(server, 4);
  const [host] = people;
  const moves = ['greedThrow', 'greedThrow', 'greedThrow', 'greedBank', 'wait', 'wait'];
  const others = ['gameAccept', 'gameLeave', 'gameUninvite', 'gameHandOver'];
  const step = fc.tuple(fc.constantFrom(...moves, ...moves, ...others), fc.constantFrom(...people));
  const wereWhole = new Set();
  for (const steps of fc.sample(fc.array(step, { minLength: 20, maxLength: 20 }), { seed: 7, numRuns: 3 })) {
    const { id } = await startGreed(host, people, { turnSeconds: 5 });
    const check = await follow(host, id);
    for (const [action, person] of steps) {
      const { turn } = await host.get(READ, { id });
      const mover = people.find((each) => each.id === turn?.id) ?? person;
      if (action === 'wait') await server.clock.advance(5000);
      else if (action === 'gameUninvite') await host.send(on(action, `playerId: "${person.id}"`), { id });
      else await (others.includes(action) ? person : mover).send(on(action), { id });
      wereWhole.add(await check());
    }
    await host.send(on('gameCallOff'), { id });
  }
  expect(wereWhole).toEqual(new Set([true, false]));
});
