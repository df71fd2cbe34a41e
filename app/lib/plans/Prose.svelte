<!-- @component Plain text in paragraphs. Lines that begin with "- " make a list. -->
<script lang="ts">
  const BULLET = /^[-•*] /;

  let { text }: { text: string } = $props();

  const blocks = $derived.by(() => {
    const found: (string | string[])[] = [];
    for (const line of text.split('\n').filter(Boolean)) {
      const [last, item] = [found.at(-1), line.replace(BULLET, '')];
      if (item === line) found.push(line);
      else if (Array.isArray(last)) last.push(item);
      else found.push([item]);
    }
    return found;
  });
</script>

<div>
  {#each blocks as block, place (place)}
    {#if Array.isArray(block)}
      <ul>
        {#each block as item, place (place)}<li dir="auto">{item}</li>{/each}
      </ul>
    {:else}<p dir="auto">{block}</p>{/if}
  {/each}
</div>

<style>
  div,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55em;
    overflow-wrap: anywhere;
  }
  ul {
    gap: 0.25em;
    margin: 0;
    padding-left: 1.1em;
    list-style: disc;
  }
  li::marker {
    color: var(--accent);
  }
</style>
