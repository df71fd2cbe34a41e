<script lang="ts">
  import { graphql, query, session } from '$lib/api/index.ts';
  import { groupName, roleNames } from '$lib/i18n/index.ts';
  import { t } from '$lib/shell/account/account.messages.ts';
  import { theme } from '$lib/shell/theme.svelte.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import ApiTokens from './ApiTokens.svelte';
  import OidcLink from './OidcLink.svelte';
  import PasswordChange from './PasswordChange.svelte';
  import Sessions from './Sessions.svelte';

  const mine = query(
    graphql(`
      query MyGroups {
        me {
          hasCard
          hasPassword
          oidcLink {
            label
            linkedAt
          }
          groups {
            id
            name
          }
        }
      }
    `),
  );
  const me = $derived(mine.data?.me);
  const hasOwnWay = $derived(!!(me?.hasCard || me?.hasPassword));
  const onlyLinked = $derived(!!me?.oidcLink && !hasOwnWay);
  const themes = $derived(
    (['system', 'light', 'dark'] as const).map((value) => ({ value, label: t[value] })),
  );
  /** A new password ends the other sessions and the tokens, so their lists are read again. */
  let changes = $state(0);

  function changed() {
    changes++;
    mine.refresh();
  }
</script>

<Page title={t.account} narrow>
  <Panel title={session.user?.name}>
    {#if session.user?.roles.length}
      <dl>
        <dt>{t.username}</dt>
        <dd><code>{session.user.username}</code></dd>
        <dt>{t.roles}</dt>
        <dd class="row">
          {#each session.user.roles as role (role)}<Badge tone="accent">{roleNames[role]}</Badge>{/each}
        </dd>
        <dt>{t.groups}</dt>
        <dd class="row">
          {#each me?.groups ?? [] as group (group.id)}<Badge>{groupName(group)}</Badge>{/each}
        </dd>
      </dl>
    {/if}
    <Choice label={t.theme} options={themes} bind:value={theme.current} />
  </Panel>
  {#if session.user?.username}
    {#if me && (session.oidc || me.oidcLink)}
      <OidcLink link={me.oidcLink} hasAnotherWay={hasOwnWay} onchange={changed} />
    {/if}
    {#if !onlyLinked}<PasswordChange hasCard={!!me?.hasCard} onchange={changed} />{/if}
    {#key changes}<Sessions {onlyLinked} /><ApiTokens />{/key}
  {/if}
</Page>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2) var(--space-4);
  }

  @media (max-width: 24rem) {
    dl {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  dt {
    color: var(--muted);
  }

  dd {
    --gap: var(--space-1);
  }
</style>
