<script lang="ts">
  import { t } from '$lib/plans/plans.messages.ts';
  import StepCard from '$lib/plans/StepCard.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Actions from './Actions.svelte';
  import WithPlan from './WithPlan.svelte';

  let { params } = $props();
</script>

<WithPlan id={params.id}>
  {#snippet children(plan)}
    <div class="plan">
      <Button class="no-print" size="small" variant="ghost" icon="left" href="/plans">{t.plans}</Button>
      <Page title={plan.title} lead={plan.summary}>
        <Actions {plan} />
        <Panel title="{t.stepCount(plan.steps.length)}{plan.minutes ? ` · ${t.minutes(plan.minutes)}` : ''}">
          <ol class="plain stack">
            {#each plan.steps as step, index (index)}<li><StepCard {step} number={index + 1} /></li>{/each}
          </ol>
        </Panel>
      </Page>
    </div>
  {/snippet}
</WithPlan>

<style>
  .plan {
    max-width: 52rem;
    margin-inline: auto;
  }
  li {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
</style>
