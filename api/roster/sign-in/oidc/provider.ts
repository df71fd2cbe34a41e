import * as client from 'openid-client';
import type { OidcConfig } from '../../../platform/host/oidc-config.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Refusal } from '../../../platform/refusal.ts';
import { type Claims, claimsWanted } from './claims.ts';
import type { Flow } from './flow.ts';
import { denied, providerDown, providerFailed } from './refusals.ts';

const TIMEOUT_SECONDS = 5;
/** Short, so that a provider that has gone down is reported by our page and not by the browser's. */
const METADATA_MS = 30_000;

export interface ProviderAccount {
  readonly issuer: string;
  readonly subject: string;
  readonly claims: Claims;
}

/** Basic is the standard's default, and what a client is registered with unless someone says otherwise. */
const bySecret =
  (secret: string): client.ClientAuth =>
  (server, ...request) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    return (takesBasic ? client.ClientSecretBasic : client.ClientSecretPost)(secret)(server, ...request);
  };

/** The library's own message is general. The provider's error code, or the system's, says what to mend. */
function explain(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  const code = error instanceof client.WWWAuthenticateChallengeError ? error.cause[0]?.parameters : error;
  const said = code && 'error' in code ? [String(code.error).slice(0, 100)] : [];
  return [error.message, ...said, ...explain(error.cause)];
}

const isOutage = (error: unknown) =>
  error instanceof TypeError ||
  (error instanceof client.ClientError &&
    (error.code === 'OAUTH_TIMEOUT' || (error.cause instanceof Response && error.cause.status >= 500)));

/** The OpenID provider. Nothing waits for it but those who are signing in through it. */
export class Provider {
  private discovered: { configuration: Promise<client.Configuration>; until: number } | null = null;

  constructor(
    private readonly platform: Pick<Platform, 'clock' | 'log'>,
    private readonly config: OidcConfig,
  ) {}

  /** Says in the log if it cannot be reached. */
  check(): void {
    this.configuration().catch(() => {});
  }

  /** `askAgain` has the provider ask who is there, even if the browser is signed in to it. */
  async authorizationUrl({ redirectUri, state, nonce, verifier }: Flow, askAgain: boolean): Promise<string> {
    const configuration = await this.configuration();
    try {
      return client.buildAuthorizationUrl(configuration, {
        redirect_uri: redirectUri,
        scope: this.config.scope,
        state,
        nonce,
        code_challenge: await client.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
        ...(askAgain && { prompt: 'login' }),
      }).href;
    } catch (error) {
      throw this.logged(error, providerFailed());
    }
  }

  /** Redeems the answer that the browser brought back. The provider's tokens are not kept. */
  async accountOf(flow: Flow, answer: URLSearchParams): Promise<ProviderAccount> {
    const configuration = await this.configuration();
    try {
      const tokens = await client.authorizationCodeGrant(
        configuration,
        new URL(`${flow.redirectUri}?${answer}`),
        {
          expectedState: flow.state,
          expectedNonce: flow.nonce,
          pkceCodeVerifier: flow.verifier,
        },
      );
      const inToken = tokens.claims();
      if (!inToken) throw new Error('The answer has no ID token');
      // Many providers put nothing about the person into the ID token.
      const asksMore =
        claimsWanted(this.config).some((name) => inToken[name] === undefined) &&
        configuration.serverMetadata().userinfo_endpoint;
      const more = asksMore
        ? await client.fetchUserInfo(configuration, tokens.access_token, inToken.sub)
        : {};
      // One source's `email_verified` must not vouch for the other's address.
      const forgotten = 'email' in more && more.email !== inToken.email ? { email_verified: undefined } : {};
      return { issuer: inToken.iss, subject: inToken.sub, claims: { ...inToken, ...forgotten, ...more } };
    } catch (error) {
      if (error instanceof client.AuthorizationResponseError && error.error === 'access_denied')
        throw denied();
      throw this.logged(error, isOutage(error) ? providerDown() : providerFailed());
    }
  }

  /** All who ask at once share one request. A failure is not kept. */
  private configuration(): Promise<client.Configuration> {
    const now = this.platform.clock.now();
    if (this.discovered && this.discovered.until > now) return this.discovered.configuration;
    const { issuer, clientId, clientSecret } = this.config;
    const plain = issuer.startsWith('http:') ? [client.allowInsecureRequests] : [];
    const configuration = client
      .discovery(new URL(issuer), clientId, undefined, bySecret(clientSecret), {
        timeout: TIMEOUT_SECONDS,
        execute: [client.enableNonRepudiationChecks, ...plain],
      })
      .catch((error: unknown) => {
        this.discovered = null;
        throw this.logged(error, providerDown());
      });
    this.discovered = { configuration, until: now + METADATA_MS };
    return configuration;
  }

  private logged(error: unknown, refusal: Refusal): Refusal {
    const cause = [...new Set(explain(error))].join(': ');
    this.platform.log.warn({ issuer: this.config.issuer, cause }, 'The OpenID provider could not be used');
    return refusal;
  }
}
