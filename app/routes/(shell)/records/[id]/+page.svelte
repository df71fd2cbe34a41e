<script lang="ts">
  import { courses } from '$lib/courses/current.svelte.ts';
  import PersonRecord from '$lib/perfect-play/records/PersonRecord.svelte';
  import { t } from '$lib/perfect-play/records/records.messages.ts';
  import { currentPeriod } from '../period.ts';
  import PeriodField from '../PeriodField.svelte';

  let { params } = $props();
</script>

<PersonRecord id={params.id} lead={t.recordsLead} within={{ courseId: courses.id, ...currentPeriod() }}>
  {#snippet filters()}<PeriodField />{/snippet}
</PersonRecord>
