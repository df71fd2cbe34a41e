<script lang="ts">
  import { session } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import PersonPicker, { type Picked } from '../../starting/PersonPicker.svelte';
  import { t } from './start.messages.ts';

  let { players = $bindable(), most }: { players: Picked[]; most: number } = $props();

  const moveUp = (index: number) => players.splice(index - 1, 0, ...players.splice(index, 1));
</script>

<ol class="plain" aria-label={t.order}>
  {#each players as { value, label }, index (value)}
    <li>
      <span><span class="muted number">{index + 1}.</span> {label}</span>
      {#if index > 0}
        <Button
          variant="ghost"
          size="small"
          icon="up"
          label={t.earlier(label)}
          onclick={() => moveUp(index)}
        />
      {/if}
      {#if value !== session.user?.id || session.has('TEACHER')}
        <Button
          variant="ghost"
          size="small"
          icon="close"
          label={t.remove(label)}
          onclick={() => players.splice(index, 1)}
        />
      {/if}
    </li>
  {/each}
</ol>
{#if players.length < most}
  <PersonPicker
    label={t.add}
    except={players.map(({ value }) => value)}
    onpick={(person) => players.push(person)}
  />
{/if}

<style>
  ol {
    display: grid;
    gap: var(--space-1);
  }

  li {
    display: flex;
    align-items: center;
    min-height: 2.5rem;
    padding-inline: var(--space-3) var(--space-1);
    border-radius: var(--radius);
    background: var(--page);
  }

  li > span {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
