import { createHash } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as parties from '../../../api/lessons/rounds/parties.ts';
import { exported } from '../../support/actors/debrief.ts';
import { withDraws } from '../../support/actors/dice.ts';
import { classmates, LEAVE, startGreed } from '../../support/actors/greed.ts';
import { ISSUE_PASS, JOIN, newLesson } from '../../support/actors/lessons.ts';
import { act } from '../../support/actors/practice.ts';
import { useServer } from '../../support/server.ts';
import { judgementIn, oracle, sum } from './oracle.ts';

const server = useServer();

const SHORT = { goal: 1000, entry: 0 };
const TURN_SECONDS = 5;
const FIGURES = 'games wins losses decisions realDecisions realMistakes judgement';
const PLACE = 'subscription ($id: ID!) { myPlace(lessonId: $id) { gamesPlanned played wins losses } }';
const RUNNING = '{ games(status: RUNNING) { nodes { id actions players { isViewer left } } } }';
const PROGRESS = 'rounds { gamesPlanned gamesEnded gamesPlayed }';
const PLAYERS = 'latestRound { games(first: 50) { nodes { players { departure timedOut } } } }';
const RETURN = 'mutation ($pass: String!) { lessonReturn(pass: $pass) { token } }';

/** Whole numbers below a bound, and items of a list. */
function dice(seed) {
  let count = 0;
  const below = (bound) => createHash('sha256').update(`${seed}:${count++}`).digest().readUInt32BE() % bound;
  return { below, pick: (items) => items[below(items.length)] };
}

const withJudgement = (figures) => ({ ...figures, judgement: judgementIn(figures) });
const heldBy = async (person) =>
  (await person.get(RUNNING)).nodes.filter(({ players }) => players.some((one) => one.isViewer && !one.left));

async function moveOnce(person, { pick }) {
  for (const { id, actions } of await heldBy(person))
    if (actions.some((action) => action !== 'ACCEPT'))
      await act(person, id, pick(actions.filter((action) => action !== 'ACCEPT')));
}

/** Games among classmates, each of whom may play, decline, leave half-way or never answer. */
async function playInvitations(students, random) {
  const invited = new Map();
  for (const starter of students) {
    const others = students.filter((student) => student !== starter).slice(0, 1 + random.below(2));
    const { id } = await startGreed(starter, [starter, ...others], { rules: SHORT });
    invited.set(
      id,
      others.map((other) => other.id),
    );
    const leavesAt = new Map([starter, ...others].map((person) => [person, random.pick([0, 3, 40, 40])]));
    leavesAt.set(starter, random.pick([2, 40]));
    if (starter === students[0]) leavesAt.set(others[0], 0);
    for (let step = 0; step <= 40 && leavesAt.size > 0; step++) {
      for (const [person, at] of leavesAt) {
        if ((await heldBy(person)).length === 0) leavesAt.delete(person);
        else await (step < at ? moveOnce(person, random) : person.get(LEAVE, { id }));
      }
    }
  }
  return invited;
}

/** What can go wrong in a round. Each says whether it did, by what the server reports afterwards. */
function mishapsOf(lesson, people, removed, random) {
  const present = () => people.filter((person) => !removed.has(person));
  const playersNow = async () =>
    (await lesson.read(PLAYERS)).latestRound.games.nodes.flatMap(({ players }) => players);
  return {
    async leaving() {
      const person = random.pick(present());
      for (const { id } of await heldBy(person)) await person.get(LEAVE, { id });
      return (await playersNow()).some(({ departure }) => departure === 'CHOSE');
    },
    async timeout() {
      await server.clock.advance(random.pick([1, 3]) * TURN_SECONDS * 1000);
      return (await playersNow()).some(({ timedOut }) => timedOut);
    },
    async removal() {
      if (removed.size === 2) return false;
      const person = random.pick(present());
      removed.add(person);
      expect(await lesson.do('participantRemove', { userId: person.id })).toBeUndefined();
      await lesson.settled();
      return (await playersNow()).some(({ departure }) => departure === 'REMOVED');
    },
    async newPhone() {
      const guest = present().find((person) => person.creditedId);
      if (!guest) return false;
      const pass = await lesson.teacher.get(ISSUE_PASS, { lessonId: lesson.id, userId: guest.id });
      Object.assign(guest, server.client((await server.client().get(RETURN, { pass })).token));
      return true;
    },
    async restart() {
      await server.restart();
      return (await lesson.round()).state !== 'ENDED';
    },
  };
}

/**
 * Plays a round with a mishap at most steps, until it ends or the teacher loses patience. Those that are still
 * `due` in this lesson come first.
 */
async function playRound(lesson, people, random, due) {
  const removed = new Set();
  const mishaps = mishapsOf(lesson, people, removed, random);
  // A restart is slow, so it comes only when due.
  const frequent = Object.keys(mishaps).filter((name) => name !== 'restart');
  for (let left = 6 + random.below(14); left > 0; left--) {
    const name = due.size > 0 ? random.pick([...due]) : frequent[random.below(frequent.length * 2)];
    if (await mishaps[name]?.()) due.delete(name);
    await lesson.settled();
    for (const person of people) if (!removed.has(person)) await moveOnce(person, random);
    await server.clock.advance(2000);
    await lesson.settled();
    if ((await lesson.read('latestRound { state }')).latestRound.state === 'ENDED') break;
  }
  await lesson.do('roundEnd');
  const progress = await lesson.read(PROGRESS);
  for (const { id } of removed) await lesson.do('participantReadmit', { userId: id });
  expect(await lesson.read(PROGRESS)).toEqual(progress);
}

/** The phone, the monitor, the leaderboard, the debrief and both exports, each against the oracle. */
async function expectScreensToAgree(lesson, people, figuresOf) {
  const { id: roundId, number } = await lesson.round();
  const { participants, leaderboard } = await lesson.monitor();
  const { students } = await lesson.teacher.get(
    `{ debrief(roundId: "${roundId}") { students { nodes { id ${FIGURES} } } } }`,
  );
  const [lines, choices] = await Promise.all(
    ['STUDENTS', 'DECISIONS'].map((rows) => exported(lesson, rows, { round: number })),
  );
  for (const person of people) {
    const figures = figuresOf(person.id);
    const { games: played, wins, losses } = figures;
    const own = (rows) => rows.find(({ id }) => id === person.id);
    const phone = person.subscribe(PLACE, { id: lesson.id });
    const place = await phone.until();
    phone.stop();
    expect(place).toMatchObject({ played, wins, losses });
    expect(place.gamesPlanned).toBeLessThanOrEqual(2);
    expect(own(participants.nodes)).toMatchObject({ played, wins });
    expect(own(leaderboard) ?? { played: 0, wins: 0 }).toMatchObject({ played, wins });
    expect(own(students.nodes)).toMatchObject(withJudgement(figures));

    const isTheirs = (row) => row.student_id === (person.creditedId ?? person.id);
    const line = lines.find(isTheirs);
    const columns = ['games', 'wins', 'losses', 'decisions', 'real_decisions', 'real_mistakes'];
    expect(columns.map((column) => Number(line[column]))).toEqual(Object.values(figures));
    expect(line.judgement).toBe(String(Number(judgementIn(figures)?.toFixed(6))).replace('NaN', ''));
    expect(choices.filter((row) => isTheirs(row) && row.decision_kind === 'real')).toHaveLength(
      figures.realDecisions,
    );
  }
}

async function randomLesson(random, rehearsal) {
  const [absentee, ...students] = await classmates(server, 4);
  const invited = await playInvitations(students, random);
  const answers = await server.admin.get(
    `{ game(id: "${[...invited.keys()][0]}") { players { invitation } } }`,
  );
  expect(answers.players).toContainEqual({ invitation: 'DECLINED' });
  const counted = [await oracle(server.admin, [...invited.keys()], invited)];

  const lesson = await newLesson(server);
  for (const student of students) await student.get(JOIN, { code: lesson.code });
  const guest = Object.assign(await lesson.guest(), { creditedId: absentee.id });
  await lesson.do('participantLink', { userId: guest.id, memberId: absentee.id });
  if (rehearsal) await lesson.do('lessonRehearse', { count: 2 });
  const people = [...students, guest];

  const rounds = [
    ['TWENTY_ONE_AGAINST_TEACHER', { teacherBot: true }],
    ['TWENTY_ONE_IN_PAIRS', {}],
    ['GREED_TABLES', { game: { greed: SHORT }, tableSize: 1 + random.below(3) }],
  ];
  const restartAfter = random.pick(rounds)[0];
  const played = [];
  const due = new Set(Object.keys(mishapsOf()));
  for (const [format, options] of rounds) {
    await lesson.start(format, { gamesEach: 2, turnSeconds: TURN_SECONDS, ...options });
    await playRound(lesson, people, random, due);
    const progress = await lesson.read(PROGRESS);
    if (format === restartAfter) await server.restart();
    expect(await lesson.read(PROGRESS)).toEqual(progress);
    played.push(
      await oracle(
        server.admin,
        (await lesson.round()).games.map(({ id }) => id),
      ),
    );
    await expectScreensToAgree(lesson, people, played.at(-1));
  }

  expect([...due], 'mishaps that never happened').toEqual([]);

  const { monitor } = await lesson.read('monitor { participants { nodes { id wins(wholeLesson: true) } } }');
  for (const { id } of people)
    expect(monitor.participants.nodes).toContainEqual({ id, wins: sum(played.map((of) => of(id))).wins });

  if (rehearsal) expect(await lesson.teacher.get('{ myTasks { kind } }')).toEqual([]);
  else counted.push(...played);
  for (const { id, creditedId = id } of [...people, lesson.teacher]) {
    const reader = id === lesson.teacher.id ? lesson.teacher : server.admin;
    const { record } = await reader.get(
      `{ user(id: "${creditedId}") { record(allRules: true) { ${FIGURES} } } }`,
    );
    expect(record).toEqual(withJudgement(sum(counted.map((of) => of(id)))));
  }
}

const SEEDS = Number(process.env.LESSON_SEEDS ?? 3);

test.for(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'random lesson %i is counted alike everywhere',
  { timeout: 180_000 },
  async (seed) => {
    const random = dice(seed);
    const draws = Array.from({ length: 5000 }, () => random.below(6));
    const { drawParties } = parties;
    const lots = dice(`seating ${seed}`);
    const seating = vi
      .spyOn(parties, 'drawParties')
      .mockImplementation((ids, size) => drawParties(ids, size, lots.below));
    onTestFinished(() => seating.mockRestore());
    await withDraws(draws, () => randomLesson(random, seed % 3 === 2));
    expect(seating).toHaveBeenCalled();
  },
);
