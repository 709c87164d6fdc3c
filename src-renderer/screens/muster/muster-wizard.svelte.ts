import type { Id } from '../../../shared/base/schemas.ts';
import { sizeCounter } from '../../../shared/model/attributes.ts';
import type { Force } from '../../../shared/model/holders.ts';
import { entryOf, typesFor } from '../../../shared/model/listed.ts';
import type { Faction, ListedType } from '../../../shared/model/lists.ts';
import { sureMatch } from '../../../shared/model/matching.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';
import type { Costing, Recruit } from '../../../shared/play/costing.ts';
import { costingsOf, paymentKey } from '../../../shared/play/deeds/hire.ts';
import type { DeedOf } from '../../../shared/play/deeds/index.ts';
import { newId } from '../../session/drafts.svelte.ts';
import { Wizard } from '../../parts/wizard/wizard.svelte.ts';

type Hire = DeedOf<'hire'>;

const recruitOf = ({ id: type }: ListedType, models = 1): Recruit => ({
  id: newId(),
  type,
  name: '',
  models,
  price: '',
  items: [],
  stash: [],
});

/** A wizard whose first deed hires from the lists. Any others add characters who are on no list. */
export class MusterWizard extends Wizard {
  /** The recruit whose equipment is on show. */
  chosen = $state<Id>();
  readonly rules: RuleSet = $derived(this.world.campaign.rules);
  readonly deed: Hire = $derived(this.draft.request.deeds[0] as Hire);
  /** As it stands before these recruits, if it is in the campaign. */
  readonly force = $derived(this.world.holders.get(this.deed.id) as Force | undefined);
  readonly faction = $derived(entryOf(this.rules.factions, this.deed.faction ?? this.force?.listed));
  readonly costings: Costing[] = $derived(costingsOf(this.world, this.deed));
  /** What is still to come off the force's money, because it cannot pay. */
  readonly unpaid: number = $derived(
    this.sections.get(paymentKey(this.deed))?.waiting ? this.costings.reduce((sum, { total }) => sum + total, 0) : 0,
  );

  private setRecruits(recruits: Recruit[], more: Partial<Hire> = {}): void {
    this.editDeed(this.deed, { recruits, ...more });
  }

  /** Recruits whose type the new list also has stay as they are, and a new force gets those that it must have. */
  chooseFaction(faction: Faction): void {
    const types = typesFor(this.rules, faction);
    const kept = this.deed.recruits.flatMap((recruit) => {
      const type = sureMatch(types, entryOf(this.rules.types, recruit.type)?.name ?? '');
      return type ? { ...recruit, type: type.id } : [];
    });
    const needed = this.force?.members.length
      ? []
      : types.filter(({ id, min }) => min && !kept.some(({ type }) => type === id));
    const added = needed.flatMap((type) => {
      const length = type.min ?? 0;
      return sizeCounter(this.rules, type.role)
        ? recruitOf(type, length)
        : Array.from({ length }, () => recruitOf(type));
    });
    this.chosen = (added[0] ?? kept[0])?.id;
    this.setRecruits([...added, ...kept], { faction: faction.id });
  }

  add(type: ListedType): void {
    const recruit = recruitOf(type);
    this.chosen = recruit.id;
    this.setRecruits([...this.deed.recruits, recruit]);
  }

  copy(recruit: Recruit): void {
    const { recruits } = this.deed;
    this.chosen = newId();
    this.setRecruits(
      recruits.toSpliced(recruits.indexOf(recruit) + 1, 0, { ...recruit, id: this.chosen, name: '', stash: [] }),
    );
  }

  change({ id }: Recruit, changes: Partial<Recruit>): void {
    this.setRecruits(this.deed.recruits.map((recruit) => (recruit.id === id ? { ...recruit, ...changes } : recruit)));
  }

  remove({ id }: Recruit): void {
    this.setRecruits(this.deed.recruits.filter((recruit) => recruit.id !== id));
  }
}
