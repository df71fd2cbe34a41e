<script lang="ts">
  import { goto } from '$app/navigation';
  import { graphql, mutation, newRequestId, Refusal } from '$lib/api/index.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { common } from '$lib/i18n/index.ts';
  import { loadReasons } from '$lib/i18n/refusals.ts';
  import { t as editing } from '$lib/plans/editing/editing.messages.ts';
  import { savedPlans, shippedPlans } from '$lib/plans/library/lists.svelte.ts';
  import { causeOf, t as plans } from '$lib/plans/plans.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { base64Of } from '$lib/ui/sharing/upload.ts';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { t } from './library.messages.ts';
  import PlanList from './PlanList.svelte';

  const MAX_FILE_MB = 2;

  const [saved, shipped] = [savedPlans(() => courses.id, 24), shippedPlans()];
  const importing = mutation(
    graphql(`
      mutation ImportPlan($contentBase64: String!, $courseId: ID, $requestId: String) {
        planImport(contentBase64: $contentBase64, courseId: $courseId, requestId: $requestId) {
          id
        }
      }
    `),
    { inline: true },
  );
  let picker: HTMLInputElement;
  let refused = $state<{ name: string; cause: string }>();

  /** Returns why it was not imported, if it was not. */
  async function take(file: File): Promise<string | void> {
    if (file.size > MAX_FILE_MB * 2 ** 20) {
      await loadReasons();
      return new Refusal('BAD_INPUT', 'PLAN_TOO_LARGE', { max: MAX_FILE_MB }).text;
    }
    const contentBase64 = await base64Of(file).catch(() => null);
    if (contentBase64 === null) return t.unreadable;
    const courseId = await courses.idForNew();
    if (courseId === undefined) return;
    const answer = await importing.run({ contentBase64, courseId, requestId: newRequestId() });
    return answer ? goto(`/plans/${answer.planImport.id}`) : importing.error && causeOf(importing.error);
  }

  async function onchange() {
    const [input, file] = [picker, picker.files?.[0]];
    if (!file) return;
    refused = undefined;
    const cause = await take(file);
    if (cause) refused = { name: file.name, cause };
    // So that the same file, once mended, can be chosen again.
    input.value = '';
  }
</script>

<Page title={plans.plans} lead={t.lead}>
  {#snippet actions()}
    {#if courses.mayRun}
      <Button icon="upload" busy={importing.pending} onclick={() => picker.click()}>{t.import}</Button>
      <Button variant="primary" icon="plus" href="/plans/new">{editing.newPlan}</Button>
    {/if}
  {/snippet}
  <input type="file" hidden bind:this={picker} {onchange} />
  {#if refused}<Notice tone="danger"><b><bdi>{refused.name}</bdi></b><br />{refused.cause}</Notice>{/if}
  <Panel title={courses.id ? t.ofCourse : t.yours}>
    <Loaded from={saved}>
      {#snippet children({ nodes, hasMore })}
        {#if nodes.length > 0}<PlanList plans={nodes} />{:else}<Empty
            icon="flow"
            title={t.none}
            hint={t.noneHint}
          />{/if}
        {#if hasMore}<Button busy={saved.loading} onclick={saved.more}>{common.showMore}</Button>{/if}
      {/snippet}
    </Loaded>
  </Panel>
  <Panel title={t.shipped}>
    <Loaded from={shipped}>
      {#snippet children(data)}<PlanList plans={data.shippedPlans} />{/snippet}
    </Loaded>
  </Panel>
</Page>
