<script lang="ts">
  import { readName } from '../../shared/base/typed.ts';
  import { forcesInPlay, livingOf } from '../../shared/model/state.ts';
  import { newId } from '../app/drafts.svelte.ts';
  import { pathTo, route } from '../app/route.svelte.ts';
  import { getSession } from '../app/session.svelte.ts';
  import { call } from '../client.svelte.ts';
  import Field from '../ui/Field.svelte';

  const session = getSession();
  const forces = $derived(forcesInPlay(session.state));
  const id = newId();
  let name = $state(`${session.state.campaign.name}: the next season`);
  let survivors = $state<string[]>([]);

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (readName(name).value)
      route.go(pathTo('c', await call('nextSeason', { campaign: session.id, id, name, survivors })));
  }
</script>

<form class="card stack tight" onsubmit={start}>
  <h2>The next season</h2>
  <p class="faint">
    A new campaign with these rules, book rows, players and forces, and a clean record. Tick who comes too. They keep
    all that is lasting.
  </p>
  <Field label="Its name" value={name} problem={readName(name).problem} onchange={(text) => (name = text)} />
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
  <span><button class="primary">Start the next season</button></span>
</form>
