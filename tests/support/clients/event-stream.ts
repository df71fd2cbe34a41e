import { bearer } from './http.ts';

/** A subscription over server-sent events. `next` gives each frame in turn, and then null. */
export async function eventStream({ url }, person, query, variables = {}, headers = bearer(person)) {
  const abort = new AbortController();
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'text/event-stream', ...headers },
    body: JSON.stringify({ query, variables }),
    signal: abort.signal,
  });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';

  async function next() {
    for (;;) {
      const [whole, data] = /^data: (.+)\n\n/m.exec(unread) ?? [];
      if (whole) {
        unread = unread.slice(unread.indexOf(whole) + whole.length);
        return JSON.parse(data);
      }
      const { done, value } = await reader.read();
      if (done) return null;
      unread += value;
    }
  }
  return { next, stop: () => abort.abort() };
}
