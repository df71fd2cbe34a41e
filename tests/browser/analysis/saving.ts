import { readFileSync } from 'node:fs';
import { press } from '../keyboard.ts';

/** Presses the control, and gives the file that the browser saves. */
export async function savedBy(control) {
  const [file] = await Promise.all([control.page().waitForEvent('download'), press(control)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}
