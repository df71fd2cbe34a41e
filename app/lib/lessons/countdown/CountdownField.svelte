<script lang="ts">
  import { untrack } from 'svelte';
  import { formatDuration, messages } from '../../i18n/index.ts';
  import Select from '../../ui/fields/Select.svelte';

  const USUAL = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30].map((minutes) => minutes * 60);

  const t = messages({
    label: { en: 'Countdown for the round', ru: 'Время на раунд', zh: '本轮倒计时' },
    none: { en: 'None', ru: 'Без ограничения', zh: '不限时' },
    hint: {
      en: 'At zero, running games are abandoned: nobody wins or loses them, and their decisions still count.',
      ru: 'Когда время выйдет, идущие партии прервутся: без побед и поражений, но решения в них учтутся.',
      zh: '时间到时，进行中的对局将被中止：不计胜负，其中的决策仍会计入。',
    },
  });

  let { seconds = $bindable() }: { seconds: number | null } = $props();
  // A plan's file or a program may have chosen any length.
  const lengths = [...new Set([...USUAL, untrack(() => seconds) ?? 60])].toSorted((a, b) => a - b);
</script>

<Select
  label={t.label}
  hint={seconds ? t.hint : undefined}
  options={[
    { value: null, label: t.none },
    ...lengths.map((value) => ({ value, label: formatDuration(value) })),
  ]}
  bind:value={seconds}
/>
