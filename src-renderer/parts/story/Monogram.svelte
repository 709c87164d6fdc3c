<script lang="ts">
  import type { Crest } from '../../../shared/model/crest.ts';
  import { monogramOf } from '../../../shared/model/monogram.ts';

  const { crest }: { crest: Crest } = $props();
  const { outline, half, colour, shade, ink, initials, size, baseline, inset } = $derived(monogramOf(crest));
</script>

<!-- The letters are an attribute and a style, so that they are no part of the name beside them when it is read or copied. -->
<svg viewBox="0 0 100 100" aria-hidden="true">
  <path d={outline} fill={colour} stroke="#8884" stroke-width="1.5" />
  <path d={half} fill={shade} />
  <path d={outline} transform={inset} fill="none" stroke={ink} stroke-opacity=".55" stroke-width="1.6" />
</svg>
<i
  aria-hidden="true"
  data-initials={initials}
  style:color={ink}
  style:font-size="{size / 100}em"
  style:height="{(2 * baseline) / size - 0.66}em"
></i>

<style>
  svg {
    display: block;
    overflow: visible;
  }

  i {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    place-content: center;
    font-family: var(--serif);
    font-style: normal;
    font-weight: 700;
    line-height: 1;
  }

  i::before {
    content: attr(data-initials);
  }
</style>
