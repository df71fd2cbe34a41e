<script lang="ts">
  import GameFields from '../../../tournaments/running/GameFields.svelte';
  import { t } from '../../../tournaments/running/running.messages.ts';
  import Checkbox from '../../../ui/fields/Checkbox.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import type { FormProps } from '../kind.ts';
  import type { TournamentSettings } from './step.ts';

  let { settings = $bindable(), games }: FormProps<TournamentSettings> = $props();
</script>

<TextField label={t.title} required maxlength={200} autocomplete="off" bind:value={settings.title} />
<GameFields
  kinds={games.filter(({ hasStrategies }) => hasStrategies)}
  bind:kind={settings.game}
  bind:rules={settings.rules}
/>
<Checkbox label={t.carryOver} hint={t.carryOverHint} bind:checked={settings.again} />
