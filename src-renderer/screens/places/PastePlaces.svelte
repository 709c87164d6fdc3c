<script lang="ts">
  import { decodeText } from '../../../shared/base/encodings.ts';
  import { attempt } from '../../../shared/base/refusal.ts';
  import { counted, series } from '../../../shared/base/words.ts';
  import { pastedPlaces, INCOME_MOMENTS, type IncomeMoment } from '../../../shared/editing/pasted-places.ts';
  import { readPlaces } from '../../../shared/import/places.ts';
  import { boonsOf } from '../../../shared/model/places.ts';
  import { boonOccasions, boonText } from '../../../shared/rules/boon-text.ts';
  import { newDraft, newId } from '../../session/drafts.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { recordDraft } from '../../session/record-now.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import PasteBox from '../../ui/PasteBox.svelte';
  import Switch from '../../ui/Switch.svelte';
  import HolderName from '../../parts/places/HolderName.svelte';

  const EXAMPLE = 'Name\tWorth\tBoons\tLinks\nMill\t1\tD6x10 gold\tFord\nFord\t2';

  const { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  /** The same for every press of the button, so that a double-click adds the places once. */
  const slot = newId();
  let text = $state('');
  let paidAt = $state<IncomeMoment>('afterBattle');
  const { value: pasted, problem } = $derived(
    attempt(() => pastedPlaces(session.state, readPlaces(text), slot, paidAt)),
  );
  const places = $derived(pasted?.places ?? []);
  const moments = $derived(INCOME_MOMENTS.map((value) => ({ value, label: boonOccasions(session.rules)[value] })));

  async function add(): Promise<void> {
    if (!pasted) return;
    await recordDraft(session, { ...newDraft({ deeds: pasted.deeds }), slot });
    onclose();
  }
</script>

<Dialog title="Paste places" wide {onclose}>
  <PasteBox
    label="Cells from a spreadsheet, or a name on each line"
    placeholder={EXAMPLE}
    rows={6}
    bind:value={text}
    {problem}
  />
  <div class="row">
    <FileButton
      label="Open a CSV file"
      kind="spreadsheet"
      accept=".csv,.tsv,.txt"
      onfile={(bytes) => (text = decodeText(bytes))}
    />
    <span class="fine">
      The first row names the columns: Name, and any of Held by, Worth, Tags, Boons, Links and Notes.
    </span>
  </div>
  {#if pasted}
    {#if pasted.hasIncome}
      <div class="row">
        Income is paid <Switch label="When income is paid" options={moments} bind:value={paidAt} />
      </div>
    {/if}
    {#if pasted.skipped.length > 0}<p class="notice">
        Left out, as the campaign has a place of that name: {series(pasted.skipped)}.
      </p>{/if}
    {#if places.length > 0}
      <table aria-label="The places to add">
        <thead>
          <tr>
            {#each ['Place', 'Held by', 'Worth', 'Boons', 'Links'] as label (label)}<th scope="col">{label}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each places as place (place.id)}
            <tr>
              <th scope="row">
                <span class="name">{place.name}</span> <span class="fine">{place.tags.join(', ')}</span>
              </th>
              <td><HolderName holder={place.holder} /></td>
              <td>{place.worth}</td>
              <td>
                {#each boonsOf(pasted.rules, place) as boon (boon.id)}
                  <p>{boon.name} <span class="fine">{boonText(pasted.rules, boon) || 'Only a reminder'}</span></p>
                {/each}
              </td>
              <td>{place.links.length || ''}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {/if}
  {#snippet footer()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={places.length === 0} onclick={add}>Add {counted(places.length, 'place')}</button>
  {/snippet}
</Dialog>
