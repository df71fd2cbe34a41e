<script lang="ts">
  import { asRefusal, graphql, mutation, query, session } from '$lib/api/index.ts';
  import { formatList } from '$lib/i18n/index.ts';
  import { t as account } from '$lib/shell/account/account.messages.ts';
  import Doorway from '$lib/shell/Doorway.svelte';
  import { t as shell } from '$lib/shell/shell.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { t } from './invite.messages.ts';
  import Newcomer from './Newcomer.svelte';

  let { params } = $props();
  // Asked again when someone else is signed in.
  const found = query(
    graphql(`
      query CourseInvitation($code: String!) {
        courseInvitation(code: $code) {
          title
          ownerNames
          standing
        }
      }
    `),
    () => ({ code: params.code, viewer: session.user?.id }),
  );
  const join = mutation(
    graphql(`
      mutation JoinCourse($code: String!) {
        courseJoin(code: $code) {
          id
        }
      }
    `),
  );
  const title = $derived((!found.error && found.data?.courseInvitation.title) || t.title);

  async function enrol() {
    await join.run({ code: params.code });
    await Promise.all([found.refresh(), session.refresh()]);
  }

  const signOut = () => session.signOut().catch((error) => toast(asRefusal(error).text, 'danger'));
</script>

<Doorway {title}>
  <Loaded from={found}>
    {#snippet children({ courseInvitation: { ownerNames, standing } })}
      <p class="muted">{t.taughtBy(formatList(ownerNames))}</p>
      {#if standing === 'NEWCOMER'}
        <Newcomer code={params.code} />
      {:else}
        {#if standing === 'MAY_JOIN'}
          <Button variant="primary" size="large" busy={join.pending} onclick={enrol}>{t.join}</Button>
        {:else}
          <div role="status">
            <Notice tone={standing === 'ENROLLED' ? 'accent' : 'info'}>{t[standing]}</Notice>
          </div>
          <Button variant="primary" href="/">{t.goOn}</Button>
        {/if}
        {#if session.user}
          <p class="small muted">{t.signedInAs(session.user.name, session.user.username ?? '')}</p>
          <Button variant="ghost" icon="leave" onclick={signOut}>{t.notMe}</Button>
        {/if}
      {/if}
    {/snippet}
  </Loaded>
  {#if found.error}<Button href="/">{session.user ? shell.home : account.signIn}</Button>{/if}
</Doorway>
