<script lang="ts">
  import type { Value } from '../../../shared/base/schemas.ts';
  import type { Setting } from '../../../shared/model/rule-set.ts';

  const {
    setting,
    value,
    onchange,
  }: { setting: Setting; value: Value | undefined; onchange: (value: string) => void } = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend><strong>{setting.label}.</strong> <span class="faint">{setting.text}</span></legend>
  {#each setting.options as option (option.value)}
    <label class="tick">
      <input
        type="radio"
        {name}
        checked={option.value === (value ?? setting.options[0].value)}
        onchange={() => onchange(option.value)}
      />
      <span>{option.label}. <span class="faint">{option.text}</span></span>
    </label>
  {/each}
</fieldset>

<style>
  label {
    display: flex;
  }
</style>
