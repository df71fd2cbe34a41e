<!-- @component The home page's homework: what is still to fall due, or else the latest mark. Nothing without any. -->
<script lang="ts">
  import { graphql, live } from '../../api/index.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { StandingFields, TermsFields } from '../documents.ts';
  import { t } from '../homework.messages.ts';
  import OwnList from './OwnList.svelte';

  const MOST_SHOWN = 4;

  const homework = live(
    graphql(
      `
        subscription DueHomework {
          myHomework {
            nodes {
              ...TermsFields
              myWork {
                ...StandingFields
              }
            }
          }
        }
      `,
      [TermsFields, StandingFields],
    ),
  );
  const all = $derived(homework.data?.myHomework.nodes ?? []);
  const coming = $derived(all.filter(({ myWork }) => !myWork?.closed));
  const toDo = $derived(coming.filter(({ myWork }) => myWork?.canPlay && /STARTED/.test(myWork.status)));
  const others = $derived(
    (coming.length > 0 ? coming : all.slice(0, 1)).filter((piece) => !toDo.includes(piece)),
  );
  // What can be done now is never left out.
  const shown = $derived([...toDo, ...others].slice(0, Math.max(MOST_SHOWN, toDo.length)));
</script>

{#if all.length > 0}
  <Panel title={t.homework}>
    {#snippet actions()}
      {#if all.length > shown.length}<Button variant="ghost" size="small" href="/homework">
          {t.all}
        </Button>{/if}
    {/snippet}
    {#if coming.length === 0}<p class="muted">{t.nothingDue}</p>{/if}
    <OwnList pieces={shown} />
  </Panel>
{/if}
