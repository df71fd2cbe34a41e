// These functions are sent to the browser as source text, so each must stand alone.

interface Observer {
  next(result: unknown): void;
  error(error: unknown): void;
  complete(): void;
}

interface EditorModel {
  readonly uri: { readonly path: string };
  getValue(): string;
  setValue(text: string): void;
  onDidChangeContent(listener: (change: { isFlush: boolean }) => void): void;
}

interface Monaco {
  readonly editor: { onDidCreateModel(listener: (model: EditorModel) => void): void };
}

/** GraphiQL keeps headers for each tab, and swaps them in the editor. This undoes the swap, and reports real edits. */
export function shareHeaders(monaco: Monaco, edits: EventTarget): void {
  monaco.editor.onDidCreateModel((model) => {
    if (!model.uri.path.endsWith('request-headers.json')) return;
    let shared = model.getValue();
    model.onDidChangeContent(({ isFlush }) => {
      if (model.getValue() === shared) return;
      if (isFlush) return queueMicrotask(() => model.setValue(shared));
      shared = model.getValue();
      edits.dispatchEvent(new Event('edit'));
    });
  });
}

/** Sends every operation over HTTP, subscriptions as server-sent events, so that all of them carry the headers. */
export function createFetcher(endpoint: string, edits: EventTarget) {
  const refusal = (message: string) => ({ errors: [{ message }] });

  async function relay(events: NonNullable<Response['body']>, observer: Observer) {
    const reader = events.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = '';
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const lines = (unfinished + read.value).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines)
        if (line.startsWith('data: {')) observer.next(JSON.parse(line.slice('data:'.length)));
    }
    observer.complete();
  }

  return async (operation: unknown, options?: { headers?: Record<string, string> }) => {
    const headers = new Headers(options?.headers);
    const authorization = headers.get('authorization');
    if (authorization !== null && !/^bearer \s*\S/i.test(authorization))
      return refusal('Under Headers, write the token as "Authorization": "Bearer <token>".');
    headers.set('content-type', 'application/json');
    headers.set('accept', 'application/graphql-response+json, text/event-stream');

    const stop = new AbortController();
    const { signal } = stop;
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body: JSON.stringify(operation),
      credentials: authorization === null ? 'same-origin' : 'omit',
      signal,
    });
    const { body } = response;
    if (!body || !response.headers.get('content-type')?.startsWith('text/event-stream'))
      return response.json();
    return {
      subscribe(observer: Observer) {
        const endOnEdit = () => {
          stop.abort();
          observer.next(refusal('The headers have changed, so this subscription has stopped. Run it again.'));
          observer.complete();
        };
        edits.addEventListener('edit', endOnEdit, { signal });
        relay(body, observer)
          .catch((error: unknown) => signal.aborted || observer.error(error))
          .finally(() => stop.abort());
        return { unsubscribe: () => stop.abort() };
      },
    };
  };
}
