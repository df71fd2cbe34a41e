<script lang="ts">
  import { page } from '$app/state';
  import { query } from '$lib/api/index.ts';
  import { t } from '$lib/lessons/join.messages.ts';
  import Doorway from '$lib/shell/Doorway.svelte';
  import Loaded from '$lib/ui/states/Loaded.svelte';
  import { DoorQuery, isPass } from '../door.ts';
  import Entry from './Entry.svelte';
  import PhoneTest from './PhoneTest.svelte';
  import Return from './Return.svelte';

  let { params } = $props();
  const code = $derived(params.code);
  const door = query(DoorQuery, () => (isPass(code) ? null : { code }));
</script>

<Doorway title={isPass(code) ? t.welcomeBack : (door.data?.lessonDoor.title ?? t.title)}>
  {#if isPass(code)}
    <Return pass={code} />
  {:else}
    <Loaded from={door}>
      {#snippet children({ lessonDoor })}
        {#if page.url.searchParams.has('test')}
          <PhoneTest {code} />
        {:else}
          <Entry {code} door={lessonDoor} />
        {/if}
      {/snippet}
    </Loaded>
  {/if}
  {#if door.error || isPass(code)}<a href="/join">{t.otherCode}</a>{/if}
</Doorway>
