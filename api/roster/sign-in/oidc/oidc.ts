import type { OidcConfig } from '../../../platform/host/oidc-config.ts';
import type { Throttle } from '../../../platform/limits/throttle.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Errand, type Flow, newFlow, readFlow, signFlow } from './flow.ts';
import { Identities, type Parts } from './identities.ts';
import { Provider } from './provider.ts';
import { expired } from './refusals.ts';

export const START_PATH = '/auth/oidc/start';
export const CALLBACK_PATH = '/auth/oidc/callback';

/** Where to send the browser, and what it must keep until it is back. */
export interface Departure {
  readonly url: string;
  readonly state: string;
  readonly signedFlow: string;
}

/** The university's sign-in: OpenID Connect's code flow, with PKCE. */
export class Oidc {
  private readonly provider: Provider;
  private readonly identities: Identities;
  private readonly failures: Throttle;

  constructor(
    private readonly platform: Platform,
    readonly config: OidcConfig,
    parts: Parts,
  ) {
    this.provider = new Provider(platform, config);
    this.identities = new Identities(platform, config, parts);
    this.failures = platform.limits.throttle('oidcFailures');
    this.provider.check();
  }

  async start(errand: Errand, askAgain: boolean): Promise<Departure> {
    const flow = newFlow(errand, this.platform.clock.now());
    return {
      url: await this.provider.authorizationUrl(flow, askAgain),
      state: flow.state,
      signedFlow: signFlow(flow, this.config.clientSecret),
    };
  }

  flowOf(signedFlow: string): Flow | null {
    return readFlow(signedFlow, this.config.clientSecret);
  }

  /** Returns the new session's token, or null if the flow linked a session that exists. */
  async finish(
    flow: Flow,
    answer: URLSearchParams,
    { address, device }: { address: string; device: string | null },
  ): Promise<string | null> {
    if (flow.expiresAt <= this.platform.clock.now()) throw expired();
    return this.failures.guess(address, async () => {
      const account = await this.provider.accountOf(flow, answer);
      if (!flow.linkSessionId) return this.identities.signIn(account, device, flow.invitation);
      await this.identities.link(account, flow.linkSessionId);
      return null;
    });
  }
}
