<script lang="ts">
  import { capitalised } from '../../../shared/base/words.ts';
  import type { ColumnMeaning } from '../../../shared/import/roster/columns.ts';
  import { columnTargets, type Destination } from '../../../shared/import/roster/fitting.ts';
  import type { Sheet } from '../../../shared/import/roster/sheet.ts';
  import { forceWord } from '../../../shared/model/flavour.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import { optionsFrom } from '../../ui/options.ts';
  import type { Importing } from './importing.svelte.ts';

  const { importing, sheet }: { importing: Importing; sheet: Sheet } = $props();
  const session = getSession();
  const MEANINGS: Record<Exclude<ColumnMeaning, 'extra'>, string> = {
    name: 'Name',
    type: 'Type',
    role: 'Role',
    count: 'Number of models',
    points: 'Points',
    each: 'Points for each model',
    stat: 'Another stat',
    items: 'Equipment',
    notes: 'Background',
    force: capitalised(forceWord(session.rules)),
    ignore: 'Leave it out',
  };
  const WITH_HEADING = 'extra notes';

  const { headings, columns, problem } = $derived(importing.source);
  const options = $derived([
    ...optionsFrom(MEANINGS),
    ...session.rules.stats.map(({ id, label }) => ({ value: `stat stat:${id}`, label: `The stat ${label}` })),
    ...columnTargets(importing.rules).map(({ value, label }) => ({ value: `extra ${value}`, label })),
    { value: WITH_HEADING, label: `${MEANINGS.notes}, with its heading` },
  ]);

  function valueAt(at: number): string {
    const meaning = columns[at] ?? 'ignore';
    const stat = importing.statChoice(headings[at] ?? '');
    if (meaning === 'stat' && stat.startsWith('stat:')) return `stat ${stat}`;
    if (meaning !== 'extra') return meaning;
    const destination = importing.extras.get(headings[at] ?? '') ?? 'nowhere';
    return destination === 'nowhere' ? 'ignore' : `extra ${destination}`;
  }

  function choose(at: number, choice: string): void {
    const [meaning, destination] = choice.split(' ');
    if (meaning === 'stat') importing.sendStat(headings[at] ?? '', (destination ?? 'newStat') as Destination);
    else if (destination) importing.chosenColumns.set(headings[at] ?? '', destination as Destination);
    importing.source.mean(at, meaning as ColumnMeaning);
  }

  const destinationOf = (choice: string): string | undefined =>
    choice === WITH_HEADING ? MEANINGS.notes : options.find(({ value }) => value === choice)?.label;

  /** Where each extra column went, since nothing else on the page shows it. */
  const extras = $derived(
    headings.flatMap((heading, at) =>
      columns[at] === 'extra' && importing.extras.has(heading) ? `${heading} → ${destinationOf(valueAt(at))}` : [],
    ),
  );
</script>

<details open={problem !== undefined}>
  <summary>What each column holds <span class="fine">{extras.join(' · ')}</span></summary>
  <div class="row fields">
    {#each headings as heading, at (at)}
      <Field
        label={heading}
        size="short"
        {options}
        value={valueAt(at)}
        hint={sheet.rows.find(({ zone }) => zone === 'body')?.cells[at]?.slice(0, 18)}
        onchange={(choice) => choose(at, choice)}
      />
    {/each}
  </div>
</details>
