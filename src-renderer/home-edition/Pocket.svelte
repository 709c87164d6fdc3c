<script lang="ts">
  import type { PocketPage } from '../../shared/reports/writers/pocket.ts';
  import { drawPocketOn } from '../screens/share/drawing.ts';

  const { pocket }: { pocket: PocketPage } = $props();
</script>

<div {@attach (host) => drawPocketOn(host, pocket)}></div>

<style>
  div {
    margin-inline: -0.6rem;
  }
</style>
