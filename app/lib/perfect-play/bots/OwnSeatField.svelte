<script lang="ts">
  import { botNames } from '../../games/names.ts';
  import Select from '../../ui/fields/Select.svelte';
  import type { BotStyle } from '../advice.ts';
  import { BOT_STYLES, t } from './bots.messages.ts';

  let { bot = $bindable() }: { bot: BotStyle | null } = $props();
  const options = $derived([
    { value: null, label: t.myself },
    ...BOT_STYLES.map((value) => ({ value, label: botNames[value] })),
  ]);
</script>

<Select label={t.mySeat} {options} bind:value={bot} />
