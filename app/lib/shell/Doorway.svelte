<!-- @component The bare layout of the ways in: signing in, setting up, joining. One panel on the felt. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Card from '../ui/pieces/Card.svelte';
  import Logo from '../ui/Logo.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import { t } from './shell.messages.ts';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Facedown</title></svelte:head>

<div class="doorway">
  <header class="felt">
    <div class="spread"><Logo /><LanguageSwitch /></div>
    <div class="fan">
      <span><Card rank="A" /></span><span><Card rank="10" suit={1} /></span><span><Card /></span>
    </div>
    <p>{t.tagline}</p>
  </header>
  <main class="stack">
    <h1>{title}</h1>
    {@render children()}
  </main>
</div>

<style>
  .doorway {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: 100vh;
    min-height: 100dvh;
  }

  header {
    --card-width: clamp(3.5rem, 12vw, 11rem);
    display: grid;
    gap: var(--space-4);
    align-content: space-between;
    padding: var(--space-2) var(--space-4) var(--space-4);
  }

  .fan {
    display: flex;
    justify-content: center;
  }

  .fan span {
    margin-inline: calc(var(--card-width) / -5);
    transform: rotate(0deg);
    transform-origin: 50% 120%;
  }

  .fan > :first-child {
    transform: rotate(-12deg);
  }

  .fan > :last-child {
    transform: rotate(12deg);
  }

  p {
    font-family: var(--font-display);
    text-align: center;
    text-wrap: balance;
  }

  main {
    width: min(100%, 28rem);
    margin: 0 auto;
    padding: var(--space-5) var(--space-4);
  }

  @media (width >= 56rem) {
    .doorway {
      grid-template: 1fr / 1fr 1fr;
    }

    header {
      padding: var(--space-5) var(--space-6) 14vh;
    }

    p {
      font-size: 1.7rem;
      line-height: 1.25;
    }

    main {
      margin: auto;
    }
  }
</style>
