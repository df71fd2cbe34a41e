import { afterAll, beforeAll } from 'vitest';
import { post } from '../clients/http.ts';
import { startOidcProvider } from '../machine/oidc-provider.ts';
import { startTestServer } from '../server.ts';

/** A provider, and a server that uses it, for the tests of a file. */
export function useUniversity(env = {}, originOf = (server) => server.url) {
  const [server, university] = [{}, {}];
  beforeAll(async () => {
    const provider = await startOidcProvider();
    Object.assign(server, await startTestServer({ env: { ...provider.env, ...env } }));
    provider.register(originOf(server));
    let made = 0;
    Object.assign(university, {
      provider,
      /** A new account there. Returns its subject. */
      account(claims) {
        provider.accounts[`subject-${++made}`] = claims;
        return `subject-${made}`;
      },
    });
  });
  afterAll(async () => {
    await server.stop?.();
    university.provider?.stop();
  });
  return { server, university };
}

/** As much of a browser as a sign-in needs: it keeps cookies, and follows redirects one at a time. */
export function visitor(server, person = null) {
  const jar = new Map(person ? [['facedown_session', person.token]] : []);
  const cookie = () => [...jar].map((pair) => pair.join('=')).join('; ');
  function keep(cookies) {
    for (const [, name, value] of cookies.map((line) => line.match(/^(.*?)=([^;]*)/)))
      if (value) jar.set(name, value);
      else jar.delete(name);
  }
  async function step(address) {
    const url = new URL(address, server.url);
    const response = await fetch(url, { redirect: 'manual', headers: { cookie: cookie() } });
    await response.arrayBuffer();
    keep(response.headers.getSetCookie());
    return response.headers.get('location');
  }
  /** From the provider's address to the callback's, which it does not open. */
  async function atProvider(url, subject, more = '') {
    for (const name of jar.keys()) if (name.startsWith('_session')) jar.delete(name);
    const form = new URL(await step(url), url);
    return step(await step(`${form}?account=${subject}${more}`));
  }
  async function arrive(callback) {
    const page = await step(callback);
    const refused = new URL(page, server.url).searchParams.get('refused');
    return {
      page,
      refused,
      client: jar.has('facedown_session') ? server.client(jar.get('facedown_session')) : null,
    };
  }
  const start = (query = {}) => step(`/auth/oidc/start?${new URLSearchParams(query)}`);
  async function startLink() {
    const answer = await post(server, { query: 'mutation { oidcLinkStart }' }, { cookie: cookie() });
    keep(answer.cookies);
    return answer.body.data.oidcLinkStart;
  }
  return {
    jar,
    start,
    startLink,
    atProvider,
    arrive,
    signIn: async (subject, query = {}) => arrive(await atProvider(await start(query), subject)),
    link: async (subject) => arrive(await atProvider(await startLink(), subject)),
  };
}

/** The id of whoever this account signs in as, or else the refusal's reason. */
export async function outcomeOf(server, subject, query = {}) {
  const { refused, client } = await visitor(server).signIn(subject, query);
  return client ? (await client.get('{ me { id } }')).id : refused;
}
