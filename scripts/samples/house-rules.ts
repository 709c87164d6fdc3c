import type { Boon } from '../../shared/model/place.ts';
import type { RuleSet } from '../../shared/model/rule-set.ts';

export const TOLLS: Boon = {
  id: 'tolls',
  name: 'Tolls',
  gained: [{ do: 'count', counter: 'gold', by: 5 }],
  afterBattle: [{ do: 'count', counter: 'gold', by: 10 }],
};

/** A club's own ruling, and two words for its glossary. */
export function withHouseRules(rules: RuleSet): RuleSet {
  const ruling = { id: 'house', question: 'A cocked die', ruling: 'Roll it again.' };
  const fog = { id: 'houseFog', name: 'Fog', aliases: ['Mist'], text: 'Nobody sees beyond 12 inches.' };
  const lantern = {
    id: 'houseLantern',
    name: 'Storm lantern',
    text: 'Its bearer sees through fog.',
    profile: [{ label: 'Range', value: '6"' }],
    see: [fog.id],
  };
  return { ...rules, rulings: [...(rules.rulings ?? []), ruling], glossary: [...(rules.glossary ?? []), fog, lantern] };
}
