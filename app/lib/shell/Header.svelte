<script lang="ts">
  import { page } from '$app/state';
  import Icon from '../ui/Icon.svelte';
  import Logo from '../ui/Logo.svelte';
  import AccountMenu from './account/AccountMenu.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import { homePath, mySections, sectionAt } from './nav.ts';
  import { t } from './shell.messages.ts';

  const sections = $derived(mySections());
</script>

<header class="felt no-print">
  <a class="skip" href="#content">{t.skip}</a>
  <a class="home" href={homePath()}><Logo size="1.2rem" /></a>
  <nav class={{ long: sections.length >= 4, crowded: sections.length >= 6 }} aria-label={t.sections}>
    {#each sections as section (section.href)}
      {const count = $derived(section.count?.())}
      <a href={section.href} aria-current={section === sectionAt(page.url.pathname) ? 'page' : undefined}>
        <Icon name={section.icon} />
        {section.label()}
        {#if count}<b aria-hidden="true">{count}</b><span class="sr-only">{t.waiting(count)}</span>{/if}
      </a>
    {/each}
  </nav>
  <div><LanguageSwitch /><AccountMenu /></div>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-5);
    align-items: center;
    padding-inline: max(var(--space-3), (100% - 72rem) / 2);
    background: var(--felt-deep);
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 3.25rem;
    color: var(--text);
    text-decoration: none;
    outline-offset: -3px;
  }

  .skip:not(:focus) {
    position: absolute;
    top: -5rem;
  }

  nav {
    display: flex;
    overflow-x: auto;
  }

  nav a {
    position: relative;
    padding-inline: var(--space-3);
    color: var(--muted);
    font-weight: 600;
    white-space: nowrap;
  }

  nav a:hover,
  nav [aria-current] {
    color: var(--text);
  }

  nav [aria-current] {
    box-shadow: inset 0 -3px var(--brass);
  }

  b {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--on-brass);
    font-size: 0.8rem;
  }

  div {
    display: flex;
    align-items: center;
    margin-left: auto;
  }

  @media (width >= 44rem) {
    nav.crowded a {
      padding-inline: var(--space-2);
      font-size: var(--text-s);
    }
  }

  /* With the icons, a count that appears would wrap the row and push the page down. */
  @media (width >= 60rem) {
    nav.crowded:not(:lang(zh)) :global(svg) {
      display: none;
    }
  }

  @media (width < 60rem) {
    header {
      column-gap: 0;
    }

    nav {
      flex-wrap: wrap;
      order: 1;
      width: 100%;
    }

    nav a {
      min-height: 2.6rem;
      font-size: var(--text-s);
    }
  }

  /* A second row would push the moves off a small phone. */
  @media (width < 26rem) {
    nav:not(.long) a {
      padding-inline: var(--space-2);

      :global(svg) {
        display: none;
      }
    }
  }

  /* Staff have more sections than a phone has room for beside their icons. */
  @media (width < 44rem) {
    nav.long {
      width: calc(100% + 2 * var(--space-3));
      margin-inline: calc(-1 * var(--space-3));

      a {
        flex: auto;
        flex-direction: column;
        gap: 0;
        padding: var(--space-1) 2px var(--space-2);
        font-size: 0.7rem;
        font-weight: 400;
      }

      b {
        position: absolute;
        top: 0;
        left: calc(50% + 0.5rem);
        font-size: inherit;
      }
    }
  }

  @media (width < 24rem) {
    nav.crowded:lang(ru) a {
      padding-inline: 1px;
      font-size: 0.625rem;
    }
  }

  @media (width < 22rem) {
    nav.crowded:lang(ru) a {
      letter-spacing: -0.04em;
    }
  }
</style>
