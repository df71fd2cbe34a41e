<!-- @component Dark on white in either theme, as scanners expect. It fills the width that it is given. -->
<script lang="ts">
  import { encode } from 'uqr';

  /** The blank margin, in modules, that the standard requires. */
  const QUIET_ZONE = 4;

  let { text, label }: { text: string; label: string } = $props();
  const code = $derived(encode(text, { ecc: 'M', border: QUIET_ZONE }));
  const path = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={code.size} height={code.size} fill="#fff" />
  <path d={path} />
</svg>
