<script lang="ts">
  import { common, language, LANGUAGES } from '../i18n/index.ts';
  import Icon from '../ui/Icon.svelte';
</script>

<label>
  <Icon name="globe" />
  <select aria-label={common.language} bind:value={language.current}>
    {#each Object.entries(LANGUAGES) as [code, name] (code)}
      <option value={code} lang={code}>{name}</option>
    {/each}
  </select>
</label>

<style>
  label {
    display: inline-flex;
    gap: var(--space-1);
    align-items: center;
    font-size: var(--text-s);
  }

  select {
    min-height: 2.75rem;
    padding-inline: var(--space-1);
    border: 0;
    border-radius: var(--radius);
    background: transparent;
    cursor: pointer;
    appearance: none;
  }

  option {
    background: var(--surface);
  }
</style>
