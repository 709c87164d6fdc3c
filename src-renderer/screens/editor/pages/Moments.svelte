<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import type { HolderKind } from '../../../../shared/model/holders.ts';
  import type { Moment, Procedure } from '../../../../shared/model/rule-set.ts';
  import { route } from '../../../session/route.svelte.ts';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import Menu from '../../../ui/Menu.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import ProcedureEntry from '../procedures/ProcedureEntry.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();
  const { procedures, period } = $derived(editor.rules);
  const ANYONE: HolderKind[] = ['character', 'force', 'player'];
  const MOMENTS: Record<Moment | '', [heading: string, subjects: HolderKind[]]> = $derived({
    beforeBattle: ['Before a battle', ANYONE],
    casualty: ['For each casualty', ['character']],
    afterBattle: ['After a battle', ANYONE],
    recruit: ['When a newcomer is recruited', ['character']],
    join: [`When anyone joins ${editor.aForce}`, ['character']],
    named: ['When anyone joins or is renamed', ['character']],
    periodEnd: [`When a ${period.toLowerCase()} ends`, ANYONE],
    deal: ['When places are dealt', ['force']],
    '': ['When another rule calls for it', ANYONE],
  });
  const SUBJECTS = {
    character: 'For each character',
    force: `Once for each ${editor.force}`,
    player: 'Once for each player',
  };
  /** The one that shows its forms. A finding at the top of the page can ask for it. */
  let open: Id | null = $derived(route.query.get('id'));

  function offers(on: Moment | '', subjects: HolderKind[]): MenuItem[] {
    function add(subject: HolderKind): void {
      const id = newRuleId(on || 'procedure');
      editor.add('procedures', { id, name: 'New rule', ...(on && { on }), for: subject, steps: [] });
      open = id;
    }
    return subjects.map((subject) => ({ label: SUBJECTS[subject], perform: () => add(subject) }));
  }

  const swap = (one: Procedure, other: Procedure): void =>
    editor.set({ procedures: procedures.map((rule) => (rule === one ? other : rule === other ? one : rule)) });
</script>

{#each Object.entries(MOMENTS) as [on, [heading, subjects]] (on)}
  {const own = $derived(procedures.filter((procedure) => (procedure.on ?? '') === on))}
  <section class="card stack tight" aria-label={heading} tabindex="-1">
    <div class="row spread">
      <h2>{heading}</h2>
      <Menu label="Add a rule" class="small" items={() => offers(on as Moment, subjects)} />
    </div>
    {#each own as procedure, at (at)}
      {const before = $derived(own[at - 1])}
      <ProcedureEntry
        {procedure}
        isOpen={open === procedure.id}
        ontoggle={() => (open = open === procedure.id ? null : procedure.id)}
        onmoveup={before && on ? () => swap(before, procedure) : undefined}
      />
    {/each}
  </section>
{/each}
