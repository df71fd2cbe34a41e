<script lang="ts">
  import { games } from '../../games/registry.ts';
  import Select from '../../ui/fields/Select.svelte';
  import { kindOf } from '../guides.ts';
  import { t } from './records.messages.ts';

  let { kind = $bindable() }: { kind: string | null } = $props();
  const options = $derived([
    { value: null, label: t.allGames },
    ...games.map(({ typename, name }) => ({ value: kindOf(typename), label: name() })),
  ]);
</script>

<Select label={t.game} hideLabel {options} bind:value={kind} />
