import { expect, test } from 'vitest';
import { newLesson } from '../../../support/actors/lessons.ts';
import { useServer } from '../../../support/server.ts';

const server = useServer();

const ROUND =
  'latestRound { state cutShort countdownSeconds countdown { seconds endsAt secondsLeft ranOut } }';
const roundOf = async (lesson) => (await lesson.read(ROUND)).latestRound;
const secondsTo = ({ countdown }) => (Date.parse(countdown.endsAt) - server.clock.now()) / 1000;

async function timed(options) {
  const lesson = await newLesson(server);
  const guest = await lesson.guest();
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER', options);
  return { lesson, guest };
}

test('a countdown is not charged for a pause or an outage, takes added time once, and then ends the round', async () => {
  const { lesson, guest } = await timed({ countdownSeconds: 30, gamesEach: 2 });
  await server.clock.advance(10_000);
  await lesson.do('roundPause');
  await server.clock.advance(100_000);
  for (let tap = 0; tap < 2; tap++) await lesson.do('roundAddTime', { seconds: 15, from: 30 });
  await server.restart(() => server.clock.skip(50_000));
  expect(await roundOf(lesson)).toMatchObject({
    countdownSeconds: 30,
    countdown: { seconds: 45, endsAt: null, secondsLeft: 35 },
  });

  await lesson.do('roundResume');
  await server.clock.advance(5000);
  await server.restart(() => server.clock.skip(600_000));
  const phone = guest.subscribe(
    `subscription { myPlace(lessonId: "${lesson.id}") { played lesson { ${ROUND} } } }`,
  );
  expect(secondsTo((await phone.until()).lesson.latestRound)).toBe(30);
  // The machine sleeps, and phones are told of the new end.
  server.clock.skip(90_000);
  await server.clock.advance(0);
  await phone.until((place) => secondsTo(place.lesson.latestRound) === 30);

  await server.clock.advance(29_900);
  expect((await roundOf(lesson)).state).toBe('RUNNING');
  await server.clock.advance(100);
  expect(await phone.until((place) => place.lesson.latestRound.state === 'ENDED')).toMatchObject({
    played: 0,
    lesson: { latestRound: { cutShort: true, countdown: { endsAt: null, secondsLeft: null, ranOut: true } } },
  });
  expect((await lesson.round()).games).toMatchObject([{ status: 'ABANDONED', calledOff: true }]);
  expect(await lesson.do('roundAddTime', { seconds: 60 })).toBe('ROUND_OVER');
});

test('a round can be given a countdown later, and one that ended early leaves the next alone', async () => {
  const { lesson } = await timed({ countdownSeconds: 10 });
  await lesson.do('roundEnd');
  expect((await roundOf(lesson)).countdown.ranOut).toBe(false);
  await lesson.start('TWENTY_ONE_AGAINST_TEACHER');
  await server.clock.advance(60_000);
  expect(await roundOf(lesson)).toMatchObject({ state: 'RUNNING', countdown: null });

  expect(await lesson.do('roundAddTime', { seconds: -5 })).toBe('OUT_OF_RANGE');
  await lesson.do('roundAddTime', { seconds: 20, from: 0 });
  expect(secondsTo(await roundOf(lesson))).toBe(20);
  await server.clock.advance(20_000);
  expect(await roundOf(lesson)).toMatchObject({ state: 'ENDED', countdownSeconds: null });
  await expect(lesson.start('GREED_TABLES', { countdownSeconds: 0 })).rejects.toThrow('from 10 to 7200');
});

test('it runs on when the last game with a clock of its own has ended', async () => {
  const [clocked, { lesson }] = [await timed({ turnSeconds: 60 }), await timed({ countdownSeconds: 20 })];
  await server.clock.advance(3000);
  await clocked.lesson.do('roundEnd');
  await server.clock.advance(17_000);
  expect((await roundOf(lesson)).state).toBe('ENDED');
});
