<script lang="ts">
  import { graphql, mutation } from '$lib/api/index.ts';
  import NewToken from '$lib/shell/account/NewToken.svelte';
  import { t } from '$lib/shell/account/token.messages.ts';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Form from '$lib/ui/fields/Form.svelte';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';

  let { lessonId, onclose }: { lessonId: string; onclose(): void } = $props();
  const create = mutation(
    graphql(`
      mutation CreateScoreboardToken($lessonId: ID!, $withNames: Boolean) {
        scoreboardTokenCreate(lessonId: $lessonId, withNames: $withNames) {
          token
        }
      }
    `),
    { inline: true },
  );
  let open = $state(true);
  let withNames = $state(false);
  let token = $state<string>();

  async function submit() {
    token = (await create.run({ lessonId, withNames }))?.scoreboardTokenCreate.token;
  }
</script>

<Dialog bind:open title={t.scoreboard} {onclose}>
  {#if token}
    <NewToken {token} />
    <p class="small muted">{t.nextStep} <code>FACEDOWN_ALLOWED_ORIGINS</code></p>
  {:else}
    <Form submit={t.create} action={create} onsubmit={submit}>
      <p class="muted">{t.scoreboardLead}</p>
      <Choice
        label={t.shows}
        options={[
          { value: false, label: t.scoresOnly },
          { value: true, label: t.withNames },
        ]}
        bind:value={withNames}
      />
    </Form>
  {/if}
</Dialog>
