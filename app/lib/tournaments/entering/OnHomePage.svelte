<!-- @component The tournaments that a student can enter now, or else the latest results. Homework shows its own. -->
<script lang="ts">
  import { graphql, query } from '../../api/index.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { t, titleOf } from '../tournaments.messages.ts';

  const answer = query(
    graphql(`
      query TournamentsOnHomePage {
        open: tournaments(open: true, first: 20) {
          nodes {
            id
            title
            run
            lessonId
            isHomework
            mayEnter
            myEntry {
              carriedOver
            }
          }
        }
        closed: tournaments(open: false, first: 20) {
          nodes {
            id
            title
            run
            isHomework
            mayRun
          }
        }
      }
    `),
  );
  // A lesson's is entered from the lesson.
  const open = $derived(
    answer.data?.open.nodes.filter((each) => each.mayEnter && !each.lessonId && !each.isHomework) ?? [],
  );
  const latest = $derived(answer.data?.closed.nodes.find((each) => !each.isHomework && !each.mayRun));
</script>

<svelte:window onfocus={answer.refresh} />

{#if open.length > 0 || latest}
  <Panel title={t.tournaments}>
    {#snippet actions()}
      {#if latest}<Button variant="ghost" size="small" href="/tournaments">{t.all}</Button>{/if}
    {/snippet}
    {#each open as each (each.id)}
      <div class="spread">
        <b>{titleOf(each)}</b>
        <Button
          variant={each.myEntry?.carriedOver === false ? 'secondary' : 'primary'}
          icon="edit"
          href="/tournaments/{each.id}"
        >
          {each.myEntry ? t.revise : t.write}
        </Button>
      </div>
    {:else}
      {#if latest}
        <div class="spread">
          <b>{titleOf(latest)}</b>
          <Button icon="trophy" href="/tournaments/{latest.id}">{t.SCORED}</Button>
        </div>
      {/if}
    {/each}
  </Panel>
{/if}

<style>
  b {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
