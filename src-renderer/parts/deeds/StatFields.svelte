<script lang="ts">
  import type { Stat } from '../../../shared/model/rule-set.ts';

  interface Props {
    legend: string;
    stats: Stat[];
    typed: Record<string, string>;
    /** What a blank stands for, if not a stat that is lacking. */
    blanks?: Record<string, string>;
    problem: (stat: Stat) => string | undefined;
    onchange: (typed: Record<string, string>) => void;
  }
  const { legend, stats, typed, blanks = {}, problem, onchange }: Props = $props();
  const boxes = $state<HTMLInputElement[]>([]);

  /** The values in a line as people paste it: "4 4 3", "M4 WS4 BS3", or two rows with the headings above. */
  function valuesIn(text: string): string[] {
    const words = text.split(/[\s,;|]+/).filter(Boolean);
    const values = words
      .filter((word) => !/^[a-z]+:?$/i.test(word))
      .map((word) => word.replace(/^[a-z]+:?(?=[\d-])/i, (lead) => (/^d$/i.test(lead) ? lead : '')));
    return words.length > 1 && values.length > 1 ? values : words;
  }

  /** A space moves on, and a whole line fills every box. One that is too long stays as typed, to be seen. */
  function type(position: number, box: HTMLInputElement): void {
    const values = valuesIn(box.value);
    const start = values.length === stats.length ? 0 : position;
    const spreads = /\s/.test(box.value) || values.length === stats.length;
    if (!spreads || start + values.length > stats.length)
      return onchange({ ...typed, [stats[position]?.id ?? '']: box.value });
    const filled = {
      ...typed,
      ...Object.fromEntries(values.map((value, offset) => [stats[start + offset]?.id, value])),
    };
    box.value = values.length > 0 ? (filled[stats[position]?.id ?? ''] ?? '') : '';
    onchange(filled);
    boxes[start + values.length]?.focus();
  }
</script>

<fieldset>
  <legend class="caption">{legend}. Type or paste the whole line into the first box</legend>
  <div class="row tight">
    {#each stats as stat, position (stat.id)}
      <label title={stat.name}>
        <span class="caption">{stat.label}</span>
        <input
          bind:this={boxes[position]}
          class={{ text: stat.text }}
          autocomplete="off"
          maxlength="500"
          placeholder={blanks[stat.id] || '-'}
          value={typed[stat.id] ?? ''}
          aria-invalid={problem(stat) !== undefined}
          onfocus={({ currentTarget }) => currentTarget.select()}
          oninput={({ currentTarget }) => type(position, currentTarget)}
        />
      </label>
    {/each}
  </div>
  {#each stats as stat (stat.id)}
    {#if problem(stat)}<p class="problem" role="alert">{problem(stat)}</p>{/if}
  {/each}
</fieldset>

<style>
  label {
    display: flex;
    flex-direction: column;
    text-align: center;
  }

  input {
    width: 3rem;
    text-align: center;
  }

  .text {
    width: 5rem;
  }
</style>
