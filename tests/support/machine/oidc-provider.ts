import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'facedown', client_secret: 'a secret: with-odd_signs+/=' };
const LOGIN_PAGE = `<!doctype html><html lang="en"><title>University</title>
  <form><label>Account <input name="account"></label><button>Continue</button><button name="cancel">Cancel</button></form>`;

/**
 * oidc-provider on loopback. `accounts` has each subject's claims, which reach the client by userinfo alone.
 * Set `fault` to 'down' or 'slow' for an outage.
 */
export async function startOidcProvider() {
  let handle;
  const server = createServer((request, response) => {
    if (university.fault === 'down') return request.socket.destroy();
    if (university.fault !== 'slow') handle(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
  const university = {
    issuer,
    accounts: {},
    fault: null,
    env: {
      FACEDOWN_OIDC_ISSUER: issuer,
      FACEDOWN_OIDC_CLIENT_ID: CLIENT.client_id,
      FACEDOWN_OIDC_CLIENT_SECRET: CLIENT.client_secret,
    },
    /** Registers Facedown, once its address is known. */
    register(...origins) {
      const provider = new Provider(issuer, {
        clients: [{ ...CLIENT, redirect_uris: origins.map((origin) => `${origin}/auth/oidc/callback`) }],
        jwks: { keys: [key] },
        cookies: { keys: ['for tests'] },
        pkce: { required: () => true },
        ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
        claims: {
          profile: ['name', 'preferred_username', 'student_number'],
          email: ['email', 'email_verified'],
        },
        features: { devInteractions: { enabled: false } },
        findAccount: (_context, sub) => ({
          accountId: sub,
          claims: () => ({ ...university.accounts[sub], sub }),
        }),
      });
      const serve = provider.callback();
      handle = (request, response) =>
        request.url.startsWith('/interaction/')
          ? interact(provider, request, response)
          : serve(request, response);
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  university.register('http://127.0.0.1');
  return university;
}

/** The provider's own login, which asks for a subject and no password. */
async function interact(provider, request, response) {
  const form = new URL(request.url, provider.issuer).searchParams;
  if (!form.has('account')) return response.writeHead(200, { 'content-type': 'text/html' }).end(LOGIN_PAGE);
  if (form.has('cancel')) return provider.interactionFinished(request, response, { error: 'access_denied' });
  const accountId = form.get('account');
  const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope('openid profile email');
  await provider.interactionFinished(request, response, {
    login: { accountId },
    consent: { grantId: await grant.save() },
  });
}
