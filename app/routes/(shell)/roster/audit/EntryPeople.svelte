<!-- @component Those whom an entry concerns: the first few, and the rest when asked. -->
<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import { tick } from 'svelte';
  import { type Named, nameOf, t } from './audit.messages.ts';

  const MorePeople = graphql(`
    query AuditPeople($id: ID!, $skip: Int) {
      auditEntry(id: $id) {
        people(first: 500, skip: $skip) {
          id
          name
          erased
        }
      }
    }
  `);

  type Listed = Named & { id: string };

  let { entry }: { entry: { id: string; peopleCount: number; people: readonly Listed[] } } = $props();
  let loaded = $state.raw<readonly Listed[]>([]);
  const links: HTMLElement[] = $state([]);
  const loading = mutation(MorePeople);
  const people = $derived([...new Map([...entry.people, ...loaded].map((each) => [each.id, each])).values()]);

  async function showMore() {
    const shown = people.length;
    const answer = await loading.run({ id: entry.id, skip: loaded.length });
    loaded = [...loaded, ...(answer?.auditEntry?.people ?? [])];
    await tick();
    links[shown]?.focus();
  }
</script>

{#each people as person, index (person.id)}
  <a bind:this={links[index]} href="/roster/audit?person={person.id}">{nameOf(person)}</a>
{/each}
{#if entry.peopleCount > people.length}
  <Button size="small" busy={loading.pending} onclick={showMore}>
    {t.more(entry.peopleCount - people.length)}
  </Button>
{/if}
