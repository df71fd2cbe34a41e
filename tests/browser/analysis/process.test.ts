import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { readCsv } from '../../support/actors/debrief.ts';
import { newLesson } from '../../support/actors/lessons.ts';
import { button, useBrowser } from '../../support/browser.ts';
import { useServer } from '../../support/server.ts';
import { press } from '../keyboard.ts';
import { savedBy } from './saving.ts';

const server = useServer();
const browser = useBrowser(server);

const VIEWER = createRequire(import.meta.url).resolve('bpmn-js/dist/bpmn-viewer.production.min.js');

/** What bpmn-js makes of a file. */
async function drawn(page, xml) {
  await page.setContent('<div id="canvas" style="height: 700px"></div>');
  return page.evaluate(async (xml) => {
    const viewer = new window.BpmnJS({ container: '#canvas' });
    const { warnings } = await viewer.importXML(xml);
    viewer.get('canvas').zoom('fit-viewport', 'auto');
    const tasks = viewer.get('elementRegistry').filter(({ type }) => type.endsWith('Task'));
    return { warnings: warnings.map(String), tasks: tasks.map(({ businessObject }) => businessObject.name) };
  }, xml);
}

test("bpmn-js draws the diagram that a teacher downloads, whose tasks are the event log's activities", async () => {
  const lesson = await newLesson(server);
  const [guests, dealer] = [await lesson.guests(2), await server.person('DEALER')];
  await lesson.start('TWENTY_ONE_IN_PAIRS', { cardSource: 'DEALER', game: { twentyOne: { limit: 23 } } });
  const { games } = await lesson.playOut([...guests, dealer]);
  const viewer = await browser.open(null, 'about:blank');
  await viewer.addScriptTag({ path: VIEWER });

  const page = await browser.open(lesson.teacher, `/lessons/${lesson.id}`, { locale: 'ru' });
  await press(button(page, 'Экспорт'));
  const diagram = await savedBy(page.getByRole('menuitem', { name: 'Схема процесса' }));
  expect(diagram.name).toBe('Двадцать одно limit=23 dealers.bpmn');
  const { warnings, tasks } = await drawn(viewer, diagram.text);
  expect(warnings).toEqual([]);
  await press(button(page, 'Экспорт'));
  const log = await savedBy(page.getByRole('menuitem', { name: 'Журнал событий' }));
  const activities = readCsv(log.text).map(({ activity }) => activity);
  expect(activities).toContain('Ввести карту');
  expect(tasks).toEqual(expect.arrayContaining(activities));

  await page.goto(`/game/${games[0].id}`);
  await press(button(page, 'Схема процесса'));
  expect(await savedBy(button(page, 'Скачать в BPMN'))).toEqual(diagram);

  const english = await browser.open(lesson.teacher, '/play');
  await press(button(english, 'The rules of Twenty-one'));
  const standard = await savedBy(button(english, 'Process diagram (BPMN)'));
  expect(await drawn(viewer, standard.text)).toEqual({
    warnings: [],
    tasks: expect.arrayContaining(['Draw a card']),
  });

  await lesson.start('GREED_TABLES');
  const { processDiagrams } = await lesson.read('processDiagrams { bpmn }');
  expect(await drawn(viewer, processDiagrams[1].bpmn)).toEqual({
    warnings: [],
    tasks: expect.arrayContaining(['Throw the dice']),
  });
});
