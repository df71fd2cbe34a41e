<script lang="ts">
  import PersonRecord from '$lib/perfect-play/records/PersonRecord.svelte';
  import { t } from '$lib/perfect-play/records/records.messages.ts';

  let { params } = $props();
</script>

<PersonRecord id={params.id} lead={t.recordsLead} />
