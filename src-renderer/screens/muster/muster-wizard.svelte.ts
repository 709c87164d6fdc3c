import type { Id } from '../../../shared/base/schemas.ts';
import { sizeCounter } from '../../../shared/model/attributes.ts';
import type { Force } from '../../../shared/model/holders.ts';
import { entryOf, typesFor } from '../../../shared/model/listed.ts';
import type { Faction, ListedType } from '../../../shared/model/lists.ts';
import { sureMatch } from '../../../shared/model/matching.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';
import { chargesOf, type Costing, type Recruit } from '../../../shared/play/costing.ts';
import { costingsOf, paymentKey } from '../../../shared/play/deeds/hire.ts';
import type { Deed, DeedOf } from '../../../shared/play/deeds/index.ts';
import { Evaluator } from '../../../shared/rules/evaluator.ts';
import { billOf, type Bill } from '../../../shared/rules/lists/money.ts';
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

/** A wizard whose first deed hires from the lists. Any others add characters who are on no list, or give a veteran a mark. */
export class MusterWizard extends Wizard {
  /** The recruit whose equipment is on show. */
  chosen = $state<Id>();
  readonly rules: RuleSet = $derived(this.world.campaign.rules);
  readonly deed: Hire = $derived(this.draft.request.deeds[0] as Hire);
  /** As it stands before these recruits, if it is in the campaign. */
  readonly force = $derived(this.world.holders.get(this.deed.id) as Force | undefined);
  readonly faction = $derived(entryOf(this.rules.factions, this.deed.faction ?? this.force?.listed));
  readonly isUnderWay: boolean = $derived(this.deed.founding?.underWay ?? false);
  readonly unlisted = $derived(this.draft.request.deeds.filter(({ kind }) => kind === 'recruit'));
  readonly costings: Costing[] = $derived(costingsOf(this.world, this.deed));
  /** What is still to come off the force's money, because it cannot pay. */
  readonly unpaid: Bill | undefined = $derived(
    this.sections.get(paymentKey(this.deed))?.waiting
      ? billOf(new Evaluator(this.outcome.world), this.deed.id, this.costings.flatMap(chargesOf))
      : undefined,
  );

  marksFor({ id }: Recruit): Deed[] {
    return this.draft.request.deeds.filter((deed) => deed.kind === 'hand' && deed.subject === id);
  }

  /** A veteran's marks go when the veteran does, and those on no list arrive as the rest do. */
  private setRecruits(recruits: Recruit[], more: Partial<Hire> = {}): void {
    const hire = { ...this.deed, recruits, ...more };
    const isUnderWay = hire.founding?.underWay ?? false;
    const others = this.draft.request.deeds.slice(1).flatMap((deed): Deed[] => {
      if (deed.kind === 'hand') return isUnderWay && recruits.some(({ id }) => id === deed.subject) ? [deed] : [];
      return [deed.kind === 'recruit' && isUnderWay !== this.isUnderWay ? { ...deed, asHeStands: isUnderWay } : deed];
    });
    this.editRequest({ deeds: [hire, ...others] });
  }

  setFounding(founding: Hire['founding']): void {
    this.setRecruits(this.deed.recruits, { founding });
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
