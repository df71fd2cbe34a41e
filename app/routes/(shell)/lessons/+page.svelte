<script lang="ts">
  import { session } from '$lib/api/index.ts';
  import { t as join } from '$lib/lessons/join.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import LessonList from './LessonList.svelte';
  import { t } from './lessons.messages.ts';
  import OpenForm from './OpenForm.svelte';

  const teaches = $derived(session.has('TEACHER'));
</script>

<Page title={t.title} lead={teaches ? t.lead : undefined} narrow={!teaches}>
  {#snippet actions()}
    {#if !teaches || session.has('STUDENT')}<Button variant="primary" icon="phone" href="/join">
        {join.title}
      </Button>{/if}
  {/snippet}
  <div class="columns">
    {#if teaches}<Panel title={t.newLesson}><OpenForm /></Panel>{/if}
    <Panel title={t.yours}><LessonList /></Panel>
  </div>
</Page>
