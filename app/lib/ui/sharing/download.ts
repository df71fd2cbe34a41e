const KEPT_MS = 60_000;

/** Has the browser save the content as a file. */
export function download(fileName: string, content: BlobPart, type = 'text/csv'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
