<script lang="ts">
  import { markText } from '../../shared/model/condition.ts';
  import { addCharacterWords, forceWord, stashTitle } from '../../shared/model/flavour.ts';
  import { fateLabel } from '../../shared/model/fates.ts';
  import { hasLists, marketOf } from '../../shared/model/listed.ts';
  import { membersOf, playerOf, withOwners } from '../../shared/model/state.ts';
  import { route } from '../session/route.svelte.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { beginAftermath, beginHiring } from '../session/begin.ts';
  import { blankRecruit } from '../session/blanks.ts';
  import HeldPlaces from '../parts/places/HeldPlaces.svelte';
  import Facts from '../parts/roster/Facts.svelte';
  import ActionButtons from '../parts/roster/ActionButtons.svelte';
  import Crest from '../parts/story/Crest.svelte';
  import EmblemButton from '../parts/story/EmblemButton.svelte';
  import { termsFor } from '../../shared/rules/terms.ts';
  import Terms from '../parts/glossary/Terms.svelte';
  import Tool from '../ui/Tool.svelte';
  import CharacterCard from './CharacterCard.svelte';
  import { myForces } from './mine.ts';

  /** The player's own force, or the one that the address names, which is then only to read. */
  const session = getSession();
  const { state: world, rules } = $derived(session);
  const own = $derived(myForces(session));
  const named = $derived(world.holders.get(route.parts[3] ?? ''));
  const force = $derived((named && withOwners(world, named).find((one) => one.kind === 'force')) ?? own[0]);
  const isOwn = $derived(force?.player === session.player);
  const members = $derived(force ? membersOf(world, force) : []);
  const living = $derived(rules.roles.flatMap(({ id }) => members.filter(({ role, gone }) => role === id && !gone)));
  const fallen = $derived(members.filter(({ gone }) => gone));
</script>

{#if force}
  <div class="stack tight">
    <div class="row nowrap">
      {#if isOwn}<EmblemButton holder={force} size="3rem" />{:else}<Crest holder={force} size="3rem" />{/if}
      <div>
        <h1>{force.name}</h1>
        <p class="fine">
          {playerOf(world, force.player).name} · won {force.record.win}, drawn {force.record.draw}, lost {force.record
            .loss}
        </p>
      </div>
    </div>
    <Facts holder={force} />
    <HeldPlaces {force} />
    {#each force.marks as mark (mark.id)}<p class="fine">{markText(rules, mark)}</p>{/each}
    <Terms terms={termsFor(world, force, false)} />
    {#if isOwn}
      <div class="row">
        {#if hasLists(rules)}
          <button onclick={() => beginHiring(session, force.id)}>Hire</button>
        {/if}
        {#if !force.listed}
          <button onclick={() => session.begin(blankRecruit(rules, force.id))}>{addCharacterWords(rules)}</button>
        {/if}
        {#if marketOf(rules)}<button onclick={() => beginAftermath(session, force.id)}>Trade</button>{/if}
        <ActionButtons holder={force} />
        {#each own.filter((other) => other !== force) as other (other.id)}
          <a class="button quiet" href={session.linkTo(other)}>{other.name}</a>
        {/each}
      </div>
    {/if}
    {#each living as character (character.id)}
      <CharacterCard {character} {isOwn} isWanted={character === named} />
    {/each}
    {#if force.items.length > 0}
      <section class="card">
        <h2>{stashTitle(rules)}</h2>
        <p>{force.items.map(({ name }) => name).join(', ')}</p>
      </section>
    {/if}
    {#if fallen.length > 0}
      <section class="card">
        <h2>The fallen and departed</h2>
        <ul class="ruled">
          {#each fallen as { id: subject, name, gone, fate, epitaph } (subject)}
            <li class="row spread">
              <span><span class="name">{name}</span> <span class="fine">{fateLabel(rules, { gone, fate })}</span></span>
              {#if isOwn}
                <Tool
                  label="An epitaph for {name}"
                  onclick={() => session.begin({ kind: 'epitaph', subject, text: epitaph ?? '' })}
                >
                  Epitaph
                </Tool>
              {/if}
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  </div>
{:else}
  <h1>You have no {forceWord(session.rules)}</h1>
{/if}
