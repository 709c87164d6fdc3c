<script lang="ts">
  import { dequal } from 'dequal/lite';
  import { idFrom } from '../../../shared/base/hash.ts';
  import { readName } from '../../../shared/base/typed.ts';
  import type { Matter } from '../../../shared/model/holders.ts';
  import { matterLabel } from '../../../shared/model/matter-names.ts';
  import { forcesInPlay, livingOf } from '../../../shared/model/state.ts';
  import { unfinishedBusiness, type SeasonChoices } from '../../../shared/play/season.ts';
  import { newId } from '../../session/drafts.svelte.ts';
  import { pathTo, route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import type { Option } from '../../ui/options.ts';
  import Question from '../../ui/Question.svelte';
  import Switch from '../../ui/Switch.svelte';

  type Dropped = NonNullable<SeasonChoices['dropped']>[number];

  const session = getSession();
  const forces = $derived(forcesInPlay(session.state));
  /** A season's id starts with that of the campaign that it follows, so that a second one can be noticed. */
  const lineage = `${idFrom(session.id)}-`;
  const id = lineage + newId();
  const everyone = $derived(forces.flatMap((force) => livingOf(session.state, force).map(({ id }) => id)));
  let doubts = $state.raw<{ isEmpty: boolean; begun: { id: string; name: string }[] }>();
  let name = $state(`${session.state.campaign.name}: the next season`);
  let survivors = $state<string[]>([]);
  const business = $derived(unfinishedBusiness(session.state));
  let dropped = $state.raw<Dropped[]>([]);

  const waysFor = ({ holds }: Matter): Option[] => [
    { value: 'carry', label: holds === 'captive' ? 'Still a captive' : 'Carries over' },
    { value: 'drop', label: holds === 'captive' ? 'Goes free' : 'Dropped' },
  ];

  function decide(one: Dropped, way: string): void {
    dropped = [...dropped.filter((other) => !dequal(other, one)), ...(way === 'drop' ? [one] : [])];
  }

  async function start(): Promise<void> {
    route.go(pathTo('c', await call('nextSeason', { campaign: session.id, id, name, survivors, dropped })));
  }

  async function onsubmit(): Promise<void> {
    if (!readName(name).value) return;
    const { campaigns } = await call('home', {});
    const begun = campaigns.filter((other) => other.id.startsWith(lineage) && other.id !== id);
    const isEmpty = survivors.length === 0 && everyone.length > 0;
    if (isEmpty || begun.length > 0) doubts = { isEmpty, begun };
    else await start();
  }
</script>

<form class="card stack tight" {onsubmit}>
  <h2>The next season</h2>
  <p class="faint">
    A new campaign with these rules, book rows, players and forces, and a clean record. Tick who comes too. They keep
    all that is lasting.
  </p>
  <Field label="Its name" bind:value={name} problem={readName(name).problem} />
  <div class="row">
    <button type="button" class="small" onclick={() => (survivors = [...everyone])}>Tick all</button>
    <button type="button" class="small" onclick={() => (survivors = [])}>Tick none</button>
  </div>
  {#each forces as force (force.id)}
    <fieldset>
      <legend class="name">{force.name}</legend>
      <div class="row">
        {#each livingOf(session.state, force) as { id, name } (id)}
          <label class="tick"><input type="checkbox" value={id} bind:group={survivors} />{name}</label>
        {/each}
      </div>
    </fieldset>
  {/each}
  {#if business.length > 0}
    <h3>Still to do</h3>
    <ul class="ruled">
      {#each business as { holder, matter } (`${holder.id} ${matter.id}`)}
        {const one = $derived({ subject: holder.id, matter: matter.id })}
        <li class="row spread">
          <span><span class="name">{holder.name}</span> {matterLabel(session.rules, matter)}</span>
          {#if holder.kind === 'character' && !survivors.includes(holder.id)}
            <span class="fine">Stays behind, unless ticked above</span>
          {:else}
            <Switch
              label="{holder.name}: {matterLabel(session.rules, matter)}"
              options={waysFor(matter)}
              value={dropped.some((other) => dequal(other, one)) ? 'drop' : 'carry'}
              onchange={(way) => decide(one, way)}
            />
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  <span><button class="primary">Start the next season</button></span>
</form>
{#if doubts}
  <Question
    title="Start the next season?"
    action="Start it anyway"
    onconfirm={start}
    onclose={() => (doubts = undefined)}
  >
    {#each doubts.begun as season (season.id)}
      <p><a href={pathTo('c', season.id)}>{season.name}</a> has been started from this campaign already.</p>
    {/each}
    {#if doubts.isEmpty}<p>Nobody is ticked, so every roster will start empty.</p>{/if}
  </Question>
{/if}
