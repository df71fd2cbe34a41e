<!-- @component The teacher's own games. Until asked for, their cards are not even fetched: this screen may face the room. -->
<script lang="ts">
  import HouseRules from '../../games/rules/HouseRules.svelte';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/pieces/Card.svelte';
  import Lazy from '../../ui/states/Lazy.svelte';
  import type { Lesson } from '../documents.ts';
  import { t } from '../running.messages.ts';

  let { lesson, shown = $bindable(false) }: { lesson: Lesson; shown?: boolean } = $props();
  let toggle: HTMLElement;

  function cover() {
    shown = false;
    toggle.querySelector('button')?.focus();
  }
</script>

<section class="felt stack" aria-label={t.queue}>
  <div class="spread" bind:this={toggle}>
    <h2 class="number">{t.waitingForYou(lesson.monitor?.teacherMoves ?? 0)}</h2>
    <Button
      size="small"
      icon="eye"
      variant={shown ? 'secondary' : 'primary'}
      onclick={() => (shown = !shown)}
    >
      {shown ? t.cover : t.uncover}
    </Button>
  </div>
  {#if shown && lesson.latestRound}<HouseRules setup={lesson.latestRound.setup} />{/if}
  {#if shown}
    <Lazy
      load={() => import('./OwnGames.svelte')}
      props={{ lessonId: lesson.id, kind: lesson.latestRound?.setup.kind ?? '', oncover: cover }}
    />
  {:else}
    <p class="covered small muted"><span><Card /></span><span><Card /></span>{t.coverHint}</p>
  {/if}
</section>

<style>
  section {
    padding: var(--space-4) var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
  }

  .covered {
    --card-width: 2.2rem;
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }

  .covered > :first-child {
    margin-right: -2rem;
    transform: rotate(-10deg);
  }
</style>
