/** Where a lesson is run from, or played in. */
export const lessonPath = ({ id, canRun }: { id: string; canRun: boolean }): string =>
  canRun ? `/lessons/${id}` : `/lesson/${id}`;
