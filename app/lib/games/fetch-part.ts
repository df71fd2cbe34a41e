import { Refusal } from '../api/refusal.ts';

/** Fetches one of an entry's parts. Not getting it means that the server is away, and is no fault of the app. */
export const fetchPart = <Part>(load: () => Promise<{ default: Part }>): Promise<Part> =>
  load().then(
    (module) => module.default,
    () => Promise.reject(new Refusal('OFFLINE')),
  );
