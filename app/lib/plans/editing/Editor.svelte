<!-- @component Edits a saved plan, or with null a new one. Nothing is stored until it is saved. -->
<script lang="ts">
  import { beforeNavigate, goto } from '$app/navigation';
  import { untrack } from 'svelte';
  import { mutation, newRequestId } from '../../api/index.ts';
  import { courses } from '../../courses/current.svelte.ts';
  import { gameKinds } from '../../games/rules/kinds.ts';
  import { common } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import TextArea from '../../ui/fields/TextArea.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import { confirm } from '../../ui/overlays/confirm.svelte.ts';
  import { toast } from '../../ui/overlays/toasts.svelte.ts';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Loaded from '../../ui/states/Loaded.svelte';
  import Notice from '../../ui/states/Notice.svelte';
  import type { Plan } from '../documents.ts';
  import { causeOf, t as plans } from '../plans.messages.ts';
  import { PlanDraft } from './draft.svelte.ts';
  import { t } from './editing.messages.ts';
  import { CreatePlan, UpdatePlan } from './mutations.ts';
  import StepList from './StepList.svelte';

  let { plan: given }: { plan: Plan | null } = $props();
  // The version that editing began with, whatever is read again later.
  const plan = untrack(() => given);
  const draft = new PlanDraft(plan);
  const games = gameKinds();
  const [creating, updating] = [
    mutation(CreatePlan, { inline: true }),
    mutation(UpdatePlan, { inline: true }),
  ];
  const error = $derived(creating.error ?? updating.error);
  const busy = $derived(creating.pending || updating.pending);
  let mayLeave = false;

  beforeNavigate(async ({ cancel, to, willUnload }) => {
    if (mayLeave || !draft.isChanged) return;
    // When the page itself is closing, this has the browser ask.
    cancel();
    if (willUnload || !to) return;
    mayLeave = await confirm({ title: t.leaveTitle, body: t.leaveBody, action: t.leave, danger: true });
    if (mayLeave) await goto(to.url);
  });

  async function store(asNew: boolean) {
    if (plan && !asNew) return updating.run({ id: plan.id, version: plan.version, plan: draft.input });
    const courseId = plan && updating.error?.code === 'STALE' ? plan.courseId : await courses.idForNew();
    if (courseId !== undefined)
      return creating.run({ plan: draft.input, courseId, requestId: newRequestId() });
  }

  async function save(asNew: boolean) {
    if (busy) return;
    creating.reset();
    const answer = await store(asNew);
    if (error?.blanks.step) draft.openKey = draft.steps[Number(error.blanks.step) - 1]?.key ?? null;
    if (!answer) return;
    mayLeave = true;
    toast(t.saved);
    await goto(`/plans/${answer.saved.id}`, { replaceState: true });
  }
</script>

<div class="editor">
  <Page title={plan ? t.editPlan : t.newPlan}>
    <form class="stack" onsubmit={(event) => (event.preventDefault(), save(false))}>
      <Panel>
        <TextField label={t.title} required maxlength={200} autocomplete="off" bind:value={draft.title} />
        <TextArea label={t.summary} rows={2} maxlength={600} bind:value={draft.summary} />
      </Panel>
      <Panel title={plans.steps}>
        {#snippet actions()}{#if draft.minutes > 0}<b class="number">
              {plans.minutes(draft.minutes)}
            </b>{/if}{/snippet}
        <Loaded from={games}>
          {#snippet children(kinds)}<StepList {draft} games={kinds} />{/snippet}
        </Loaded>
      </Panel>
      {#if error}<Notice tone="danger">{causeOf(error)}</Notice>{/if}
      <div class="row">
        <Button type="submit" variant="primary" {busy}>{common.save}</Button>
        {#if updating.error && updating.error.code !== 'BAD_INPUT' && !updating.error.outcomeUnknown}
          <Button {busy} onclick={() => save(true)}>{t.saveCopy}</Button>
        {/if}
        <Button variant="ghost" href={plan ? `/plans/${plan.id}` : '/plans'}>{common.cancel}</Button>
      </div>
    </form>
  </Page>
</div>

<style>
  .editor {
    max-width: 52rem;
    margin-inline: auto;
  }
</style>
