<script lang="ts">
  import { session } from '$lib/api/index.ts';
  import PersonRecord from '$lib/perfect-play/records/PersonRecord.svelte';
  import { t } from '$lib/perfect-play/records/records.messages.ts';
</script>

{#if session.user}<PersonRecord id={session.user.id} title={t.myRecord} lead={t.myLead} />{/if}
