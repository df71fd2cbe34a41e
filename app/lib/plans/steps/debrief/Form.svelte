<script lang="ts">
  import { t as debrief } from '../../../debrief/debrief.messages.ts';
  import Checkbox from '../../../ui/fields/Checkbox.svelte';
  import Select from '../../../ui/fields/Select.svelte';
  import type { FormProps } from '../kind.ts';
  import { t } from '../steps.messages.ts';
  import { BESIDE, type DebriefSettings, type Topic, topicName, TOPICS } from './settings.ts';

  let { settings = $bindable() }: FormProps<DebriefSettings> = $props();

  function tick(topic: Topic, on: boolean) {
    settings.topics = TOPICS.filter((each) => (each === topic ? on : settings.topics.includes(each)));
  }
</script>

<fieldset>
  <legend><b>{t.topics}</b></legend>
  <p class="small muted">{t.topicsHint}</p>
  <div class="columns" style:--column="10rem" style:--gap="0 var(--space-3)">
    {#each TOPICS as topic (topic)}
      <Checkbox
        label={topicName(topic)}
        bind:checked={() => settings.topics.includes(topic), (on) => tick(topic, !!on)}
      />
    {/each}
  </div>
</fieldset>
<Select
  label={debrief.beside}
  options={BESIDE.map((value) => ({ value, label: t[value] }))}
  bind:value={settings.beside}
/>
