<script lang="ts">
  import Field from '../../ui/Field.svelte';
  import QrCode from './QrCode.svelte';

  /** The name and password stay in this window, and are saved nowhere. */
  let name = $state('');
  let password = $state('');
  const escaped = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&');
  const text = $derived(`WIFI:T:${password ? 'WPA' : 'nopass'};S:${escaped(name)};P:${escaped(password)};;`);
</script>

<details class="card">
  <summary class="name">Show a code for the Wi-Fi too</summary>
  <div class="stack tight">
    <div class="row fields">
      <Field label="Network name" value={name} onchange={(typed) => (name = typed.slice(0, 32))} />
      <Field label="Password" value={password} onchange={(typed) => (password = typed.slice(0, 64))} />
    </div>
    {#if name}<QrCode {text} label="Code for joining {name}" />{/if}
  </div>
</details>
