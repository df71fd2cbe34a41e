<script lang="ts">
  import { mutation } from '$lib/api/index.ts';
  import type { JoinAddress } from '$lib/lessons/address.svelte.ts';
  import { type Lesson, UpdateLesson } from '$lib/lessons/documents.ts';
  import JoinCode from '$lib/lessons/JoinCode.svelte';
  import { t as running } from '$lib/lessons/running.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/fields/Checkbox.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Notice from '$lib/ui/states/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { t as lessons } from '../lessons.messages.ts';
  import AddressForm from './AddressForm.svelte';
  import { t } from './desk.messages.ts';
  import PhoneTest from './PhoneTest.svelte';

  let { lesson, code, address }: { lesson: Lesson; code: string; address: JoinAddress } = $props();
  const update = mutation(UpdateLesson);
  let testing = $state(false);
  let choosing = $state(false);

  // Ticked at once, and put right by the next frame or by a refusal.
  let { locked, allowGuests } = $derived(lesson);

  async function save(input: { locked: boolean } | { allowGuests: boolean }) {
    if (await update.run({ lessonId: lesson.id, input })) return;
    ({ locked, allowGuests } = lesson);
  }
</script>

<Panel title={t.joining}>
  <JoinCode origin={address.origin} {code} />
  {#if address.unreachable}<Notice tone="warning">{running.unreachable}</Notice>{/if}
  <div class="stack" style:--gap="var(--space-2)">
    <Button icon="phone" onclick={() => (testing = true)}>{t.test}</Button>
    <Button variant="ghost" size="small" icon="globe" onclick={() => (choosing = true)}>
      {t.changeAddress}
    </Button>
    <Checkbox
      label={lessons.guests}
      bind:checked={() => allowGuests, (on) => ((allowGuests = !!on), save({ allowGuests }))}
    />
    <Checkbox
      label={t.lock}
      hint={t.lockHint}
      bind:checked={() => locked, (on) => ((locked = !!on), save({ locked }))}
    />
  </div>
</Panel>

<Dialog bind:open={testing} title={t.test} wide>
  <PhoneTest {lesson} url="{address.origin}/join/{code}?test" />
</Dialog>
<Dialog bind:open={choosing} title={t.changeAddress}>
  <AddressForm lessonId={lesson.id} {address} onsaved={() => (choosing = false)} />
</Dialog>
