<script lang="ts">
  import { t } from '../debrief.messages.ts';
  import Frequencies from './Frequencies.svelte';
  import type { SlideProps } from '../slides.ts';

  let { debrief, shown }: SlideProps = $props();
  const names = $derived(debrief.round.seating === 'AGAINST_TEACHER' ? [t.students, t.teacher] : []);
</script>

<Frequencies
  axis={t.seat}
  counted={t.wins}
  bars={debrief.seats.map(({ seat, wins }) => ({ ...wins, label: names[seat] ?? `${seat + 1}` }))}
  scale={shown.flatMap(({ seats }) => seats.map(({ wins }) => wins))}
/>
