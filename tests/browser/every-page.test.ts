import { readdirSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { NARROWEST, sees, useBrowser } from '../support/browser.ts';
import { call } from '../support/actors/courses.ts';
import { setHomework } from '../support/actors/homework.ts';
import { newLesson } from '../support/actors/lessons.ts';
import { newTournament, takeUpTo } from '../support/actors/tournaments.ts';
import { useServer } from '../support/server.ts';
import { expectAccessible, expectFits } from './access.ts';

const server = useServer();
const browser = useBrowser(server);

const SPINNER = '[role=status] > i';

let staff, student, lesson, gameId, courseId, linkCode, homeworkId, tournamentId;

beforeAll(async () => {
  staff = await server.person(['TEACHER', 'DEALER', 'ADMIN'], { name: 'Александра Константиновна' });
  const title = 'Теория вероятностей и математическая статистика, осень';
  ({ id: courseId } = await staff.get('mutation ($title: String!) { courseCreate(title: $title) { id } }', {
    title,
  }));
  ({ code: linkCode } = await call(staff, 'Mutation.courseLinkOpen', { courseId }, '{ code }'));
  lesson = await newLesson(server, { title: 'Теория вероятностей и статистика' }, staff);
  student = await lesson.student({ name: 'Константин Преображенский' });
  await call(staff, 'Mutation.courseEnrol', { courseId, userIds: [student.id] });
  ({ id: homeworkId } = await setHomework(server, { id: courseId, owner: staff }, { title }));
  const tournament = await newTournament(staff, { courseId, title });
  await tournament.enter(student, takeUpTo(12));
  await tournament.close();
  tournamentId = tournament.id;
  const erased = await lesson.student();
  await lesson.start('TWENTY_ONE_IN_PAIRS');
  gameId = (await lesson.playOut([student, erased])).games[0].id;
  await server.admin.get('mutation ($id: ID!) { userErase(id: $id) }', { id: erased.id });
});

/** Each visitor's routes. `axe` marks what the other browser tests do not pass to axe. */
const VISITS = {
  stranger: {
    '/card': { axe: true },
    '/invite/[code]': {},
    '/join': { axe: true },
    '/join/[code]': { axe: true },
    '/sign-in': { axe: true },
    '/no-such-page': { axe: true },
  },
  student: { '/game/[id]': { shows: 'Аноним' }, '/lesson/[id]': {}, '/play': {}, '/record': {} },
  staff: {
    '/account': {},
    '/courses': { axe: true },
    '/courses/[id]': { axe: true },
    '/deal': {},
    '/gradebook': {},
    '/homework': { axe: true },
    '/homework/[id]': { axe: true },
    '/homework/[id]/edit': {},
    '/homework/new': {},
    '/lessons': {},
    '/lessons/[id]': { shows: 'Аноним' },
    '/plans': { axe: true },
    '/plans/new': {},
    '/plans/[id]': { axe: true },
    '/plans/[id]/edit': {},
    '/projector/[id]': {},
    '/projector/homework/[id]': {},
    '/projector/tournament/[id]': {},
    '/records': {},
    '/records/[id]': { axe: true },
    '/roster': {},
    '/roster/audit': {},
    '/roster/cards': {},
    '/roster/groups': {},
    '/roster/import': {},
    '/strategies/write': {},
    '/strategy': {},
    '/teach': {},
    '/tournaments': { axe: true },
    '/tournaments/[id]': {},
  },
};

function pathOf(route) {
  if (route.startsWith('/plans/')) return route.replace('[id]', 'when-to-stop-ru');
  if (route.includes('/tournament')) return route.replace('[id]', tournamentId);
  if (route.includes('/homework')) return route.replace('[id]', homeworkId);
  const id =
    { '/courses/[id]': courseId, '/game/[id]': gameId, '/records/[id]': student.id }[route] ?? lesson.id;
  return route.replace('[id]', id).replace('[code]', route === '/invite/[code]' ? linkCode : lesson.code);
}

// The root only leads to another page. Setting up needs an empty server, and accounts.test.ts has one.
test('every route is visited here, but for the root and the set-up page', () => {
  const visited = Object.values(VISITS).flatMap(Object.keys);
  const routes = readdirSync(new URL('../../app/routes', import.meta.url), { recursive: true })
    .filter((file) => file.endsWith('+page.svelte'))
    .map((file) => `/${file}`.replaceAll('\\', '/').replace(/\/\(\w+\)|\/\+page\.svelte/g, ''));
  expect(routes.filter((route) => !visited.includes(route)).sort()).toEqual(['', '/setup']);
});

test.each(Object.keys(VISITS))(
  'every page of the %s fits the narrowest phone in every language',
  async (who) => {
    let page;
    for (const [route, { axe, shows }] of Object.entries(VISITS[who])) {
      const path = pathOf(route);
      if (page) await page.goto(path);
      else page = await browser.open({ student, staff }[who], path, { locale: 'ru', viewport: NARROWEST });
      await page.locator(`html[lang=ru]:has(h1):not(:has(${SPINNER}))`).waitFor();
      if (shows) await sees(page, shows);
      expect(await page.locator('main').textContent(), route).not.toContain('Anonymous');
      expect(page.url()).toContain(path);
      await (axe ? expectAccessible(page) : expectFits(page));
    }
  },
);
