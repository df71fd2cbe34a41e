import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newLesson } from '../support/actors/lessons.ts';
import { button, HOST, inDialog, sees, useBrowser } from '../support/browser.ts';
import { startTestServer } from '../support/server.ts';
import { expectAccessible } from './access.ts';

/** The other site has our host name on another port, so the browser does offer the cookie. */
const server = {};
let site, siteUrl, html, api;
beforeAll(async () => {
  site = createServer((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(html),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  siteUrl = `http://127.0.0.1:${site.address().port}`;
  const env = { FACEDOWN_ALLOWED_ORIGINS: `https://lms.example, ${siteUrl.replace('127.0.0.1', HOST)}` };
  Object.assign(server, await startTestServer({ env }));
  api = server.url.replace('127.0.0.1', HOST);
});
afterAll(() => (site.close(), server.stop()));
const browser = useBrowser(server);

/** Runs in the page: the first answer by HTTP and by socket, or null where the browser gives none. */
async function askFromPage({ api, token, query, credentials }) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const request = {
    method: 'POST',
    credentials,
    headers: { ...headers, 'content-type': 'application/json' },
  };
  const http = await fetch(`${api}/graphql`, { ...request, body: JSON.stringify({ query }) }).then(
    (response) => response.json(),
    () => null,
  );
  const socket = new WebSocket(`${api.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  socket.onopen = () => socket.send(JSON.stringify({ type: 'connection_init', payload: headers }));
  return new Promise((resolve) => {
    socket.onmessage = ({ data }) => {
      const { type, payload } = JSON.parse(data);
      if (type === 'connection_ack')
        socket.send(JSON.stringify({ type: 'subscribe', id: '1', payload: { query } }));
      else resolve({ http, socket: payload });
    };
  });
}

test("a scoreboard's token is made at the lesson, and the documented page shows it on another origin", async () => {
  const lesson = await newLesson(server);
  const guests = [await lesson.guest('<b>Ann</b>'), await lesson.guest('Bo')];
  await lesson.start('TWENTY_ONE_IN_PAIRS');
  await lesson.playOut(guests);
  const page = await browser.open(lesson.teacher, `/lessons/${lesson.id}`);
  await button(page, 'Export').first().click();
  await page.getByRole('menuitem', { name: 'Scoreboard for a web page' }).click();
  await page.getByLabel('Names and scores').check();
  await expectAccessible(page);
  await inDialog(page, 'Create the token').click();
  const token = await page.getByTestId('token').textContent();

  html = readFileSync('docs/examples/scoreboard.html', 'utf8')
    .replace('https://games.example.org', api)
    .replace('the scoreboard token', token);
  const visitor = await browser.open(null, '/', { url: siteUrl });
  await visitor.getByRole('listitem').filter({ hasText: '<b>Ann</b>: ' }).waitFor();
  const answer = { data: { scoreboard: { title: 'Chance' } } };
  expect(await visitor.evaluate(askFromPage, { api, token, query: '{ scoreboard { title } }' })).toEqual({
    http: answer,
    socket: answer,
  });
  html = '<title>A site that is not listed</title>';
  await visitor.goto(siteUrl);
  expect(
    (await visitor.evaluate(askFromPage, { api: server.url, token, query: '{ scoreboard { title } }' })).http,
  ).toBeNull();
});

test("a course's token is made on the account page, and works from an allowed origin where the cookie does not", async () => {
  const teacher = await server.person('TEACHER');
  for (const title of ['Probability', 'Game theory'])
    await teacher.get(`mutation { courseCreate(title: "${title}") { id } }`);
  const page = await browser.open(teacher, '/account');
  await button(page, 'New token').click();
  await page.getByLabel('What is it for?').fill('Moodle');
  await page.getByLabel('Reaches').selectOption({ label: 'Probability' });
  await inDialog(page, 'Create the token').click();
  const token = await page.getByTestId('token').textContent();
  await page.keyboard.press('Escape');
  await sees(page, 'Only Probability');

  html = '<title>Another site</title>';
  await page.goto(siteUrl.replace('127.0.0.1', HOST));
  const courses = { data: { myCourses: [{ title: 'Probability' }] } };
  expect(await page.evaluate(askFromPage, { api, token, query: '{ myCourses { title } }' })).toEqual({
    http: courses,
    socket: courses,
  });
  const byCookie = await page.evaluate(askFromPage, { api, query: '{ me { id } }', credentials: 'include' });
  expect(byCookie).toEqual({ http: null, socket: { data: { me: null } } });
});
