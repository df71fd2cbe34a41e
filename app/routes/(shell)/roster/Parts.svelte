<script lang="ts">
  import { page } from '$app/state';
  import { session } from '$lib/api/index.ts';
  import { t as courseTexts } from '$lib/courses/courses.messages.ts';
  import { courses } from '$lib/courses/current.svelte.ts';
  import { t } from './roster.messages.ts';

  const parts = $derived([
    { href: '/roster', label: courses.id ? courseTexts.studentsTitle : t.people },
    { href: '/roster/groups', label: courses.id ? courseTexts.sections : t.groups },
    ...(courses.mayChange ? [{ href: '/roster/import', label: t.import }] : []),
    ...(session.has('ADMIN') ? [{ href: '/roster/audit', label: t.audit }] : []),
  ]);
</script>

<nav class="row no-print" aria-label={t.roster}>
  {#each parts as { href, label } (href)}
    <a {href} aria-current={page.url.pathname === href ? 'page' : undefined}>{label}</a>
  {/each}
</nav>

<style>
  nav {
    --gap: 0 var(--space-1);
    margin-bottom: var(--space-5);
    border-bottom: 1px solid var(--line);
  }

  a {
    margin-bottom: -1px;
    padding: var(--space-2) clamp(var(--space-1), 1.5vw, var(--space-3));
    border-bottom: 3px solid transparent;
    color: var(--muted);
    font-weight: 600;
    text-decoration: none;
  }

  @media (width < 23rem) {
    a {
      font-size: var(--text-s);
    }
  }

  a:hover,
  a[aria-current] {
    color: var(--text);
  }

  a[aria-current] {
    border-color: var(--accent);
  }
</style>
