<!-- @component Credits a guest to a student on the roster, and asks first if that student is here already. -->
<script lang="ts">
  import { asRefusal, graphql, mutation, request } from '$lib/api/index.ts';
  import PersonPicker, { type Picked } from '$lib/games/starting/PersonPicker.svelte';
  import { formatList } from '$lib/i18n/index.ts';
  import Button from '$lib/ui/Button.svelte';
  import { confirm } from '$lib/ui/overlays/confirm.svelte.ts';
  import { toast } from '$lib/ui/overlays/toasts.svelte.ts';
  import Notice from '$lib/ui/states/Notice.svelte';
  import { Link } from './participant-mutations.ts';
  import { t } from './credit.messages.ts';
  import type { Person } from './people.ts';

  const AttendingAs = graphql(`
    query AttendingAs($lessonId: ID!, $memberId: ID!) {
      lesson(id: $lessonId) {
        attendingAs(memberId: $memberId)
      }
    }
  `);

  let { lessonId, guest }: { lessonId: string; guest: Person } = $props();
  const link = mutation(Link);
  const who = $derived({ lessonId, userId: guest.id });
  let refusals = $state(0);

  async function isMeant({ value: memberId, label }: Picked): Promise<boolean> {
    const names = (await request(AttendingAs, { lessonId, memberId })).lesson?.attendingAs ?? [];
    if (names.length === 0) return true;
    const body = t.hereBody(formatList(names), guest.name);
    return confirm({ title: t.hereTitle(label), body, action: t.anyway });
  }

  async function credit(member: Picked) {
    const asked = { ...who, memberId: member.value };
    const meant = await isMeant(member).catch(
      (error: unknown) => void toast(asRefusal(error).text, 'danger'),
    );
    if (!meant || !(await link.run(asked))) refusals++;
  }
</script>

{#if guest.linkedToName}
  <Notice tone="accent">
    <div class="spread">
      {t.linked(guest.linkedToName)}
      <Button size="small" busy={link.pending} onclick={() => link.run({ ...who, memberId: null })}>
        {t.unlink}
      </Button>
    </div>
  </Notice>
{:else}
  <!-- A name left in the field would look as if it had been credited. -->
  {#key refusals}<PersonPicker label={t.linkTo} role="STUDENT" except={[]} onpick={credit} />{/key}
{/if}
