<script lang="ts">
  import { graphql, query, Refusal } from '$lib/api/index.ts';
  import { gameKinds } from '$lib/games/rules/kinds.ts';
  import { AssignmentFields } from '$lib/homework/documents.ts';
  import EditForm from '$lib/homework/form/EditForm.svelte';
  import { t } from '$lib/homework/form/form.messages.ts';
  import { homeworkPath } from '$lib/homework/words.ts';
  import { common } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Refused from '$lib/ui/states/Refused.svelte';

  let { params } = $props();
  const declared = gameKinds();
  const found = query(
    graphql(
      `
        query AssignmentToEdit($id: ID!) {
          assignment(id: $id) {
            ...AssignmentFields
          }
        }
      `,
      [AssignmentFields],
    ),
    () => ({ id: params.id }),
  );
</script>

<Page title={t.edit} lead={found.data?.assignment?.courseTitle}>
  {#snippet actions()}<Button variant="ghost" href={homeworkPath(params)}>{common.cancel}</Button>{/snippet}
  <Loaded from={found}>
    {#snippet children({ assignment })}
      {#if assignment?.canChange}
        <Loaded from={declared}>
          {#snippet children(kinds)}{#key assignment.id}<EditForm {assignment} {kinds} />{/key}{/snippet}
        </Loaded>
      {:else}
        <Refused error={new Refusal(assignment ? 'FORBIDDEN' : 'NOT_FOUND')} />
      {/if}
    {/snippet}
  </Loaded>
</Page>
