<!-- @component The monitor. People keep their places, by name, whatever happens to them. -->
<script lang="ts">
  import { live } from '$lib/api/index.ts';
  import { nameOf } from '$lib/games/names.ts';
  import { common, formatNumber } from '$lib/i18n/index.ts';
  import { type Lesson, roundUnderWay } from '$lib/lessons/documents.ts';
  import { t as rounds } from '$lib/lessons/rounds/rounds.messages.ts';
  import Button from '$lib/ui/Button.svelte';
  import { urlChoice, urlSearch } from '$lib/ui/url-choices.svelte.ts';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import Empty from '$lib/ui/states/Empty.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { filters, t } from './people.messages.ts';
  import { type People, PeopleSubscription, type Person } from './people.ts';
  import PersonActions from './PersonActions.svelte';
  import Fill from './rehearsal/Fill.svelte';
  import Tile from './Tile.svelte';

  const [PAGE, MOST, SEARCH_FROM] = [120, 1000, 12];
  const FILTERS = ['AWAY', 'OVERDUE', 'AWAITING_DEALER', 'FINISHED', 'REMOVED'] as const;

  let { lesson, origin }: { lesson: Lesson; origin: string } = $props();
  const shown = urlChoice('show', () => FILTERS);
  const filter = $derived(shown.current ?? 'ALL');
  const search = urlSearch();
  let first = $state(PAGE);
  const feed = live(PeopleSubscription, () => ({
    id: lesson.id,
    activity: filter === 'ALL' || filter === 'AWAY' ? null : filter,
    connected: filter === 'AWAY' ? false : null,
    search: search.current,
    first,
    wholeLesson: !!lesson.closedAt,
  }));
  // The last list stays on show while another is fetched.
  let people = $state.raw<People>();
  $effect(() => {
    if (feed.data) people = feed.data.lesson.monitor?.participants;
  });

  const counts = $derived.by(() => {
    const { monitor, participantCount } = lesson;
    const round = roundUnderWay(lesson);
    const offered = [
      ['ALL', participantCount, true],
      ['AWAY', participantCount - (monitor?.connected ?? 0), !lesson.closedAt],
      ['OVERDUE', monitor?.overdue, round],
      ['AWAITING_DEALER', monitor?.awaitingDealer, round?.cardSource === 'DEALER'],
      ['FINISHED', monitor?.finished, round],
      ['REMOVED', monitor?.removed, monitor?.removed],
    ] as const;
    return offered.filter(([name, , matters]) => matters || name === filter);
  });

  let opened = $state.raw<Person>();
  const person = $derived(people?.nodes.find(({ id }) => id === opened?.id) ?? opened);
</script>

<Panel title={t.title}>
  {#snippet actions()}
    {#if lesson.participantCount > SEARCH_FROM || search.typed}
      <TextField
        type="search"
        label={common.search}
        placeholder={common.search}
        hideLabel
        bind:value={search.typed}
      />
    {/if}
  {/snippet}
  {#if lesson.participantCount === 0 && !lesson.monitor?.removed}
    <Empty icon="people" title={t.nobody} hint={lesson.closedAt ? undefined : t.nobodyHint}>
      {#if !lesson.closedAt}<Fill lessonId={lesson.id} />{/if}
    </Empty>
  {:else}
    <div class="row" style:--gap="var(--space-2)" role="group" aria-label={t.show}>
      {#each counts as [name, count] (name)}
        <Button
          size="small"
          variant={name === filter ? 'primary' : 'secondary'}
          aria-pressed={name === filter}
          onclick={() => (shown.current = name === 'ALL' ? undefined : name)}
        >
          {filters[name]} <span class="number">{formatNumber(count ?? 0)}</span>
        </Button>
      {/each}
    </div>
    {#if people?.totalCount === 0}<p class="muted">{common.noMatches}</p>{/if}
    {#if lesson.latestRound && !roundUnderWay(lesson)}
      <p class="small muted">
        {lesson.closedAt
          ? rounds.winsOfLesson(!!feed.data?.lesson.monitor?.mixesRules)
          : t.winsOfRound(lesson.latestRound.number)}
      </p>
    {/if}
    <ul class="plain">
      {#each people?.nodes ?? [] as each (each.id)}
        <li><Tile person={each} open={!lesson.closedAt} onclick={() => (opened = each)} /></li>
      {/each}
    </ul>
    {#if people && people.totalCount > first && first < MOST}
      <Button onclick={() => (first = Math.min(MOST, first * 2))}>{common.showMore}</Button>
    {/if}
  {/if}
</Panel>

<Dialog open={!!person} title={person ? nameOf(person) : ''} onclose={() => (opened = undefined)}>
  {#if person}
    <PersonActions {lesson} {person} {origin} ondone={() => (opened = undefined)} />
  {/if}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(45%, 10.5rem), 1fr));
    gap: var(--space-2);
  }
</style>
