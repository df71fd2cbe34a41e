<!-- @component A course at a glance, each figure leading to its page. -->
<script lang="ts">
  import { t as course } from '$lib/courses/courses.messages.ts';
  import { formatNumber } from '$lib/i18n/index.ts';
  import { t as shell } from '$lib/shell/shell.messages.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Overview } from './overview.svelte.ts';
  import { t } from './teach.messages.ts';

  let { overview }: { overview: Overview | undefined } = $props();
  const count = (value: number | undefined) => (value === undefined ? '…' : formatNumber(value));
  const tiles = $derived([
    { href: '/roster', icon: 'people', label: course.studentsTitle, detail: count(overview?.studentCount) },
    {
      href: '/roster/groups',
      icon: 'flow',
      label: course.sections,
      detail: count(overview?.sections.length),
    },
    { href: '/records', icon: 'trophy', label: shell.records, detail: t.recordsHint },
  ] as const);
</script>

<ul class="plain">
  {#each tiles as { href, icon, label, detail } (href)}
    <li>
      <a {href}>
        <Icon name={icon} size="1.4rem" />
        <span><b>{label}</b> <span class="muted number">{detail}</span></span>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
  }

  li {
    flex: 1 1 12rem;
  }

  a {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    height: 100%;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    color: var(--accent);
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  b {
    margin-inline-end: var(--space-1);
    color: var(--text);
  }

  @media (width < 44rem) {
    ul {
      gap: var(--space-2);
    }

    li {
      flex-basis: 8rem;
    }

    a {
      gap: var(--space-2);
      padding: var(--space-2) var(--space-3);
      font-size: var(--text-s);
    }
  }

  @media (width < 23rem) {
    a :global(svg) {
      display: none;
    }
  }
</style>
