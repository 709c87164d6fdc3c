<script lang="ts">
  import { dequal } from 'dequal/lite';
  import { readNumber } from '../../../shared/base/typed.ts';
  import { capitalised } from '../../../shared/base/words.ts';
  import { leagueOf, TIE_BREAK_NAMES, TIE_BREAKS, type League, type TieBreak } from '../../../shared/model/league.ts';
  import { recordNow } from '../../session/record-now.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import { optionsFrom } from '../../ui/options.ts';
  import Tick from '../../ui/Tick.svelte';

  const COUNTS = optionsFrom({ total: 'Total points', average: 'Points for each game', best: 'The best games' });
  const USUAL_BEST = 6;

  const session = getSession();
  const chosen = $derived(session.state.campaign.league);
  const saved = $derived(leagueOf({ league: chosen }));
  let counts: string = $derived(typeof saved.counts === 'string' ? saved.counts : 'best');
  let typedBest = $derived(`${typeof saved.counts === 'string' ? USUAL_BEST : saved.counts.best}`);
  let typedBye = $derived(`${saved.bye}`);
  let scores = $derived(saved.scores);
  let friendlies = $derived(saved.friendlies ?? false);
  let tieBreaks = $derived(saved.tieBreaks);
  const best = $derived(readNumber(typedBest, 'It', 1, 999));
  const bye = $derived(readNumber(typedBye, 'It', -999, 999));
  const league = $derived.by((): League | undefined => {
    const way = counts === 'total' || counts === 'average' ? counts : best.value && { best: best.value };
    if (!way || bye.value === undefined) return undefined;
    return { counts: way, bye: bye.value, scores, ...(friendlies && { friendlies }), tieBreaks };
  });
  /** There is room for one more, until all are in use. */
  const slots = $derived([...tieBreaks, ''].slice(0, TIE_BREAKS.length));

  /** Choosing one that is further down moves it up. */
  function choose(index: number, value: string): void {
    const one = TIE_BREAKS.filter((known) => known === value);
    const later = tieBreaks.slice(tieBreaks.includes(value as TieBreak) ? index : index + 1);
    tieBreaks = [...new Set([...tieBreaks.slice(0, index), ...one, ...later])];
    scores ||= value === 'difference';
  }

  const optionsAt = (index: number) => [
    ...TIE_BREAKS.filter((one) => !tieBreaks.slice(0, index).includes(one)).map((value) => ({
      value,
      label: capitalised(TIE_BREAK_NAMES[value]),
    })),
    { value: '', label: 'Nothing' },
  ];

  async function save(): Promise<void> {
    if (league) await recordNow(session, { kind: 'campaign', league });
  }
</script>

<form class="card stack tight" aria-labelledby="league" onsubmit={save}>
  <h2 id="league">How the table is ranked</h2>
  <div class="row fields">
    <Field label="Rank by" options={COUNTS} bind:value={counts} />
    {#if counts === 'best'}
      <Field label="Games that count" size="short" bind:value={typedBest} problem={best.problem} />
    {/if}
    <Field label="Points for a bye" size="short" bind:value={typedBye} problem={bye.problem} />
  </div>
  <div class="row fields">
    {#each slots as value, index (index)}
      <Field label="Tie-break {index + 1}" options={optionsAt(index)} {value} onchange={(to) => choose(index, to)} />
    {/each}
  </div>
  <Tick label="Ask for each side’s score in a battle" bind:checked={scores} />
  <Tick label="Allow friendlies, which injure and advance but do not score" bind:checked={friendlies} />
  <span><button disabled={!league || dequal(league, chosen)}>Rank it this way</button></span>
</form>
