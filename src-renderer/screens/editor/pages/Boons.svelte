<script lang="ts">
  import { BOON_MOMENTS } from '../../../../shared/model/place.ts';
  import { boonOccasions } from '../../../../shared/rules/boon-text.ts';
  import OccasionEffects from '../effects/OccasionEffects.svelte';
  import EveryDetail from '../effects/EveryDetail.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import Remove from '../parts/Remove.svelte';
  import RuleList from '../parts/RuleList.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();
  const occasions = $derived(boonOccasions(editor.rules));

  function add(): void {
    editor.addAndOpen('boons', { id: newRuleId('boon'), name: 'New boon' });
  }
</script>

<RuleList
  list="boons"
  label="Boons"
  empty="A boon is what holding a place does for {editor.aForce}, such as D6×10 gold after each of its battles. Make it here, then tick it on the place’s form."
>
  {#snippet tools()}<button type="button" class="small" onclick={add}>Add a boon</button>{/snippet}
  {#snippet page(boon, form)}
    {const places = $derived(
      editor.session.state.campaign.places.filter(({ boons, removed }) => !removed && boons.includes(boon.id)),
    )}
    <section class="card stack tight" aria-label="The boon">
      <div class="row">
        <Words label="Name" captioned {...form.field('name')} />
        <Remove what="this boon" onclick={() => editor.remove('boons', boon.id)} />
      </div>
      <Words label="What it does in a game" type="prose" captioned {...form.optional('text')} />
      {#each BOON_MOMENTS as moment (moment)}
        <OccasionEffects
          label={occasions[moment]}
          steps={boon[moment]}
          site={{ subject: 'force', title: boon.name }}
          onchange={(steps) => form.set({ [moment]: steps })}
        />
      {/each}
      <p class="fine">
        {#if places.length > 0}
          It goes with {places.map(({ name }) => name).join(', ')}.
        {:else}
          No place has it yet. Save the rules, then tick it on a <a href={editor.session.link('places')}>place’s</a> form.
        {/if}
      </p>
      <EveryDetail list="boons" id={boon.id} except={['name', 'text', ...BOON_MOMENTS]} />
    </section>
  {/snippet}
</RuleList>
