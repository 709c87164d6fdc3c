<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    /** Without it, `checked` is bound. */
    onchange?: (checked: boolean) => void;
  }

  let { label, checked = $bindable(), onchange = (on) => (checked = on) }: Props = $props();
</script>

<label class="tick">
  <input type="checkbox" {checked} onchange={(event) => onchange(event.currentTarget.checked)} />{label}
</label>
