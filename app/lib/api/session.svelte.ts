import { recall, remember } from '../storage.ts';
import { graphql, type ResultOf, type Role } from './graphql.ts';
import { asRefusal, type Refusal } from './refusal.ts';
import { request } from './request.ts';
import { setServerTime } from './live/server-clock.ts';
import { reconnect } from './live/socket.svelte.ts';

export const ViewerFields = graphql(`
  fragment ViewerFields on User {
    id
    name
    username
    roles
    lastReissue {
      by
      at
    }
  }
`);

const SessionQuery = graphql(
  `
    query Session {
      me {
        ...ViewerFields
      }
      serverInfo {
        needsSetup
        demo
        now
        publicUrl
      }
      oidcProvider {
        name
        startUrl
      }
    }
  `,
  [ViewerFields],
);

const SignOut = graphql(`
  mutation SignOut {
    signOut
  }
`);

const SIGNED_OUT = 'signedOut';

class Session {
  user = $state.raw<ResultOf<typeof ViewerFields> | null>(null);
  /** Undefined until the server has first answered. */
  server = $state.raw<ResultOf<typeof SessionQuery>['serverInfo']>();
  /** The university's sign-in, if the server has one. */
  oidc = $state.raw<ResultOf<typeof SessionQuery>['oidcProvider']>(null);
  error = $state.raw<Refusal>();
  #asked = 0;
  #answered = 0;
  #meansToStay = false;

  /** Whether someone was signed in here, and no longer is, without having asked for that. */
  get ended(): boolean {
    return !this.user && this.#meansToStay;
  }

  /** Whether the last person to use this browser signed out, so that the next may be someone else. */
  get leftOnPurpose(): boolean {
    return !!recall(SIGNED_OUT);
  }

  /** Whether the viewer holds any of these roles. */
  has(...roles: Role[]): boolean {
    return roles.some((role) => this.user?.roles.includes(role));
  }

  /** Asks who the cookie stands for. Await it after any mutation that signs someone in. */
  async refresh(): Promise<void> {
    const ticket = ++this.#asked;
    const askedAt = Date.now();
    try {
      const { me, serverInfo, oidcProvider } = await request(SessionQuery, {});
      if (ticket < this.#answered) return;
      this.#answered = ticket;
      setServerTime(serverInfo.now, askedAt);
      if (me?.id !== this.user?.id) reconnect();
      if (me && me.id !== this.user?.id) this.#meansToStay = true;
      if (me && me.id !== this.user?.id) remember(SIGNED_OUT, '');
      [this.user, this.server, this.oidc, this.error] = [me, serverInfo, oidcProvider, undefined];
    } catch (thrown) {
      this.error = asRefusal(thrown);
    }
  }

  async signOut(): Promise<void> {
    this.#meansToStay = false;
    await request(SignOut, {});
    remember(SIGNED_OUT, 'yes');
    await this.refresh();
  }
}

export const session = new Session();
