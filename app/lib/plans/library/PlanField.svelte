<!-- @component A choice among the saved plans and the shipped ones. An empty id is no plan. -->
<script lang="ts">
  import { query } from '../../api/index.ts';
  import Select from '../../ui/fields/Select.svelte';
  import { PlanQuery } from '../documents.ts';
  import { t } from '../plans.messages.ts';
  import { savedPlans, shippedPlans } from './lists.svelte.ts';

  const MOST_OFFERED = 200;

  interface Props {
    courseId: string | null;
    planId: string;
    /** Told the title of the plan that is chosen. */
    ontitle?: (title: string | undefined) => void;
  }

  let { courseId, planId = $bindable(), ontitle }: Props = $props();
  const [saved, shipped] = [savedPlans(() => courseId, MOST_OFFERED), shippedPlans()];
  const listed = $derived([...(saved.data?.nodes ?? []), ...(shipped.data?.shippedPlans ?? [])]);
  // A link may name a plan of another course, or in another language.
  const isUnlisted = $derived(!!planId && !listed.some(({ id }) => id === planId));
  const linked = query(PlanQuery, () => (isUnlisted ? { id: planId } : null));
  const plans = $derived(isUnlisted && linked.data?.plan ? [linked.data.plan, ...listed] : listed);
  const chosen = $derived(plans.find(({ id }) => id === planId));

  $effect(() => ontitle?.(chosen?.title));
</script>

<Select
  label={t.plan}
  hint={chosen?.summary}
  error={(saved.error ?? shipped.error)?.text}
  options={[
    { value: '', label: t.noPlan },
    ...plans.map(({ id, title, minutes }) => ({
      value: id,
      label: minutes ? `${title} · ${t.minutes(minutes)}` : title,
    })),
  ]}
  bind:value={() => chosen?.id ?? '', (id) => (planId = id)}
/>
