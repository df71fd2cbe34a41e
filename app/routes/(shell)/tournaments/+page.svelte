<script lang="ts">
  import { goto } from '$app/navigation';
  import { session } from '$lib/api/index.ts';
  import CourseScope from '$lib/courses/CourseScope.svelte';
  import { courses } from '$lib/courses/current.svelte.ts';
  import OpenForm from '$lib/tournaments/running/OpenForm.svelte';
  import { t as running } from '$lib/tournaments/running/running.messages.ts';
  import TournamentList from '$lib/tournaments/TournamentList.svelte';
  import { t } from '$lib/tournaments/tournaments.messages.ts';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';

  const isStaff = $derived(session.has('TEACHER', 'ADMIN'));
</script>

<CourseScope>
  <Page title={t.tournaments} lead={t.lead} narrow={!isStaff}>
    <div class="columns">
      {#if courses.mayRun}
        <Panel title={running.newTournament}>
          <OpenForm onopened={(id) => goto(`/tournaments/${id}`)} />
        </Panel>
      {/if}
      <Panel><TournamentList courseId={isStaff ? courses.id : null} /></Panel>
    </div>
  </Page>
</CourseScope>
