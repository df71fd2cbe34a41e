<script lang="ts">
  import { session } from '$lib/api/index.ts';
  import type { GameEntry } from '$lib/games/definition.ts';
  import RulesButton from '$lib/games/rules/RulesButton.svelte';
  import Button from '$lib/ui/Button.svelte';
  import DialogButton from '$lib/ui/overlays/DialogButton.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { t } from './play.messages.ts';

  let { entry }: { entry: GameEntry } = $props();
</script>

<Panel title={entry.name()}>
  <p class="small muted">{entry.blurb()}</p>
  <div class="row">
    {#if entry.startForm && session.has(...entry.starters)}
      <DialogButton
        variant="primary"
        icon="plus"
        title="{t.newGame}: {entry.name()}"
        load={() => import('$lib/games/starting/StartGame.svelte')}
        props={{ kind: entry.kind }}
      >
        {t.newGame}
      </DialogButton>
    {/if}
    {#if session.has('STUDENT', 'TEACHER')}
      <DialogButton
        icon="bot"
        title={t.practiseGame(entry.name())}
        load={() => import('$lib/perfect-play/bots/Practice.svelte')}
        props={{ kind: entry.kind }}
      >
        {t.practise}
      </DialogButton>
    {/if}
    <RulesButton {entry} />
    {#if entry.written && session.has('STUDENT', 'TEACHER')}
      <Button size="small" icon="edit" href="/strategies/write?game={entry.kind}">
        {t.writeStrategy}
      </Button>
    {/if}
  </div>
</Panel>

<style>
  div {
    --gap: var(--space-2);
    margin-top: auto;
  }
</style>
