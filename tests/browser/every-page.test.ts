import { readdirSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { expectAccessible, expectFits, NARROWEST, useBrowser } from '../support/browser.ts';
import { newLesson } from '../support/lessons.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const empty = useServer({ env: { FACEDOWN_ADMIN_PASSWORD: undefined } });
const browser = useBrowser(server);

const SPINNER = '[role=status] > i';
const loadedIn = (page, language) =>
  page.locator(`html[lang=${language}]:has(h1):not(:has(${SPINNER}))`).waitFor();

let staff, student, lesson, gameId;

beforeAll(async () => {
  staff = await server.person(['TEACHER', 'DEALER', 'ADMIN'], { name: 'Александра Константиновна' });
  lesson = await newLesson(server, { title: 'Теория вероятностей и статистика' }, staff);
  student = await lesson.student({ name: 'Константин Преображенский' });
  await lesson.start('TWENTY_ONE_IN_PAIRS');
  gameId = (await lesson.playOut([student])).games[0].id;
});

/** Who opens each route, and at what address. `axe` marks what the other browser tests do not pass to axe. */
const VISITS = {
  '/account': () => ({ as: staff }),
  '/card': () => ({ axe: true }),
  '/deal': () => ({ as: staff }),
  '/game/[id]': () => ({ as: student, path: `/game/${gameId}` }),
  '/join': () => ({ axe: true }),
  '/join/[code]': () => ({ path: `/join/${lesson.code}`, axe: true }),
  '/lesson/[id]': () => ({ as: student, path: `/lesson/${lesson.id}` }),
  '/lessons': () => ({ as: staff }),
  '/lessons/[id]': () => ({ as: staff, path: `/lessons/${lesson.id}` }),
  '/play': () => ({ as: student }),
  '/projector/[id]': () => ({ as: staff, path: `/projector/${lesson.id}` }),
  '/record': () => ({ as: student }),
  '/records': () => ({ as: staff }),
  '/records/[id]': () => ({ as: staff, path: `/records/${student.id}`, axe: true }),
  '/roster': () => ({ as: staff }),
  '/roster/audit': () => ({ as: staff }),
  '/roster/cards': () => ({ as: staff }),
  '/roster/groups': () => ({ as: staff }),
  '/roster/import': () => ({ as: staff }),
  '/setup': () => ({ path: `/setup#${empty.setupKey()}`, url: empty.url }),
  '/sign-in': () => ({ axe: true }),
  '/strategy': () => ({ as: staff }),
  '/teach': () => ({ as: staff }),
  '/no-such-page': () => ({ axe: true }),
};

test('every route is visited here, but for the root, which only leads to another', () => {
  const routes = readdirSync(new URL('../../app/routes', import.meta.url), { recursive: true })
    .filter((file) => file.endsWith('+page.svelte'))
    .map((file) => `/${file}`.replaceAll('\\', '/').replace(/\/\(\w+\)|\/\+page\.svelte/g, ''));
  expect(routes.filter((route) => !(route in VISITS))).toEqual(['']);
});

test.each(Object.keys(VISITS))('%s fits the narrowest phone in Russian and Chinese', async (route) => {
  const { as = null, path = route, url, axe } = VISITS[route]();
  const page = await browser.open(as, path, { url, locale: 'ru', viewport: NARROWEST });
  await loadedIn(page, 'ru');
  expect(page.url()).toContain(path);
  await (axe ? expectAccessible(page) : expectFits(page));

  await page.evaluate("localStorage.setItem('facedown.language', 'zh')");
  await page.reload();
  await loadedIn(page, 'zh');
  await expectFits(page);
});
