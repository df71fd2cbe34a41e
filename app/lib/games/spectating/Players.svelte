<!-- @component Any game at a glance: who plays, who is to move and who has won. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import type { SpectatorProps } from './spectating.ts';

  let { names, turn, winner }: SpectatorProps<object> = $props();
</script>

<ul class="plain">
  {#each names as name, seat (seat)}
    <li class={{ lit: seat === turn || seat === winner }}>
      <Icon name={seat === winner ? 'trophy' : seat === turn ? 'play' : 'person'} />
      <bdi>{name}</bdi>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1em;
    place-content: center;
    overflow-wrap: anywhere;
  }

  .lit {
    color: var(--brass);
    font-weight: 700;
  }
</style>
