<script lang="ts">
  import type { Question } from '../../../shared/journal/questions.ts';
  import { call } from '../../session/client.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { timeText } from '../../ui/dates.ts';
  import { answerFrom, choiceFor, copyName, optionsFor, textOf, type Choices } from './line-choices.ts';

  const { question }: { question: Question } = $props();
  const session = getSession();
  const choices = $state<Choices>({});
  const lines = $derived(question.rows.flat());
  const sides = $derived([...new Set(lines.map(({ side }) => side))].sort());

  async function save(): Promise<void> {
    const { title } = question;
    await session.step(() => call('answerLines', { campaign: session.id, answer: answerFrom(question, choices) }));
    session.announce(`Reviewed: ${title}`);
  }
</script>

<p class="problem">
  {question.isDisputed ? 'Two laptops answered this in different ways.' : 'These were recorded on different laptops.'}
  Lines that match count once for now. Change any that is wrong.
</p>
<table>
  <thead>
    <tr>
      {#each sides as side (side)}
        <th>{copyName(side)}, from {timeText(lines.find((line) => line.side === side)?.at ?? '')}</th>
      {/each}
      <th class="choice">It happened</th>
    </tr>
  </thead>
  <tbody>
    {#each question.rows as row (row[0].id)}
      {const options = $derived(optionsFor(row, question))}
      <tr>
        {#each sides as side (side)}<td>
            {row
              .filter((line) => line.side === side)
              .map(textOf)
              .join('; ')}
          </td>{/each}
        <td>
          {#if options.length > 1}
            <select
              aria-label={textOf(row[0])}
              bind:value={() => choiceFor(row, choices), (choice) => (choices[row[0].id] = choice)}
            >
              {#each options as { value, label } (value)}<option {value}>{label}</option>{/each}
            </select>
          {:else}Once{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<div class="row"><button class="small" onclick={save}>Count them as shown</button></div>

<style>
  table {
    table-layout: fixed;
  }
  th,
  td {
    overflow-wrap: anywhere;
  }
  .choice {
    width: 30%;
  }
  select {
    width: 100%;
  }
</style>
