import { expect } from 'vitest';
import { runCommand, settingsFor } from '../support/machine/process.ts';

/** Restores a backup with the built command, which must succeed without a word of warning. */
export async function restore(backup: string, database): Promise<void> {
  const restored = await runCommand(['restore', backup], settingsFor(database));
  expect(restored).toMatchObject({ code: 0, stderr: '' });
}

/** With `release`, by another release's command. */
export async function backUp(backup: string, database, release?): Promise<void> {
  const { code, stderr } = await runCommand(['backup', backup], settingsFor(database), release);
  if (code !== 0) throw new Error(stderr);
}
