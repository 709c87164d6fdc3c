<script lang="ts">
  import { quantityText, readQuantity, type Quantity } from '../../../../shared/editing/quantity.ts';
  import Parsed from './Parsed.svelte';

  const { label, value, onchange }: { label: string; value: Quantity; onchange: (value: Quantity) => void } = $props();
</script>

<Parsed {label} text={quantityText(value)} read={readQuantity} {onchange} />
