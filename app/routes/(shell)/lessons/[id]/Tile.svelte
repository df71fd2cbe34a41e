<script lang="ts">
  import { secondsSince } from '$lib/api/index.ts';
  import { nameOf } from '$lib/games/names.ts';
  import { formatClock } from '$lib/i18n/index.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { IconName } from '$lib/ui/icons.ts';
  import { type Tone, toneBackground, toneColor } from '$lib/ui/tone.ts';
  import { activities, filters, t } from './people.messages.ts';
  import type { Person } from './people.ts';

  let { person, open, onclick }: { person: Person; open: boolean; onclick: () => void } = $props();

  const [tone, icon, text] = $derived.by((): [Tone, IconName, string] => {
    const { activity, connected, standIn, played, wins } = person;
    if (activity === 'REMOVED') return ['neutral', 'leave', activities.REMOVED];
    if (open && standIn) return ['info', 'bot', t.botMoves];
    if (activity === 'FINISHED') return ['accent', 'check', `${activities.FINISHED} · ${rounds.wins(wins)}`];
    if (open && !connected) return ['danger', 'alert', filters.AWAY];
    if (activity === 'OVERDUE')
      return [
        'warning',
        'clock',
        `${activities.OVERDUE} ${formatClock(secondsSince(person.dueSince ?? ''))}`,
      ];
    if (activity === 'AWAITING_DEALER') return ['info', 'keypad', activities.AWAITING_DEALER];
    if (activity !== 'WAITING') return ['neutral', 'cards', activities[activity]];
    return played > 0 || !open
      ? ['neutral', 'trophy', rounds.wins(wins)]
      : ['neutral', 'person', activities.WAITING];
  });
</script>

<button type="button" style:background={toneBackground(tone)} {onclick}>
  <span class="who">
    <b><bdi>{nameOf(person)}</bdi></b>
    {#if person.kind === 'GUEST'}<small class="muted">
        {person.linkedToName ? t.credited : t.guest}
      </small>{/if}
  </span>
  <span class="small number" style:color={toneColor(tone)}>
    <Icon name={icon} size="1em" />
    {text}
  </span>
</button>

<style>
  button {
    display: grid;
    align-content: space-between;
    width: 100%;
    height: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    line-height: 1.35;
    text-align: start;
    transition: background 0.6s;
  }

  button:hover {
    border-color: var(--line-strong);
  }

  .who {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    align-items: baseline;
    justify-content: space-between;
  }

  small {
    flex: none;
    font-size: 0.75rem;
  }

  /* A name is never cut short: its end may be all that tells two namesakes apart. */
  b {
    overflow-wrap: anywhere;
  }
</style>
