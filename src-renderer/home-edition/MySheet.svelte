<script lang="ts">
  import { forceWord } from '../../shared/model/flavour.ts';
  import { sheetsOf } from '../../shared/reports/own-sheets.ts';
  import { myForces } from '../phone/mine.ts';
  import PaperSwitch, { usualPaper } from '../screens/share/PaperSwitch.svelte';
  import Preview from '../screens/share/Preview.svelte';
  import { getSession } from '../session/session.svelte.ts';

  /** The player's own sheets, with all that they have done at home. */
  const session = getSession();
  const forces = $derived(myForces(session));
  let paper = $state(usualPaper());
</script>

{#if forces.length > 0}
  <div class="row spread tools screen-only">
    <h1>My sheet</h1>
    <PaperSwitch bind:paper />
    <button class="primary" onclick={() => print()}>Print</button>
  </div>
  <Preview report={sheetsOf(session.state, forces)} {paper} partial={false} />
{:else}
  <h1>You have no {forceWord(session.rules)}</h1>
{/if}

<style>
  .tools {
    margin-bottom: 0.6rem;
  }
</style>
