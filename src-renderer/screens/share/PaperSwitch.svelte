<script lang="ts" module>
  import { PAPERS, type Paper } from '../../../shared/reports/writers/look.ts';
  import { keepPreference, preferred } from '../../session/preferences.ts';

  const SIZES = Object.keys(PAPERS) as Paper[];

  export function usualPaper(): Paper {
    return preferred('paper', SIZES) ?? (/-(US|CA|MX)$/.test(navigator.language) ? 'Letter' : 'A4');
  }
</script>

<script lang="ts">
  import Switch from '../../ui/Switch.svelte';

  let { paper = $bindable() }: { paper: Paper } = $props();

  function choose(size: Paper): void {
    paper = size;
    keepPreference('paper', size);
  }
</script>

<Switch label="Paper" options={SIZES.map((size) => ({ value: size, label: size }))} value={paper} onchange={choose} />
