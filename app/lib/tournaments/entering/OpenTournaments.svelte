<!-- @component The course tournaments that a student can enter now. Lessons and homework show their own. -->
<script lang="ts">
  import { graphql, query } from '../../api/index.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { t as shared, titleOf } from '../tournaments.messages.ts';
  import { t } from './entering.messages.ts';

  const open = query(
    graphql(`
      query OpenTournaments {
        tournaments(open: true, first: 20) {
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
      }
    `),
  );
  const shown = $derived(
    open.data?.tournaments.nodes.filter((each) => each.mayEnter && !each.lessonId && !each.isHomework) ?? [],
  );
</script>

<svelte:window onfocus={open.refresh} />

{#each shown as each (each.id)}
  <Panel title={titleOf(each)}>
    <div class="spread">
      <span class="muted">{shared.tournament}</span>
      <Button
        variant={each.myEntry?.carriedOver === false ? 'secondary' : 'primary'}
        icon="edit"
        href="/tournaments/{each.id}"
      >
        {each.myEntry ? t.revise : shared.write}
      </Button>
    </div>
  </Panel>
{/each}
