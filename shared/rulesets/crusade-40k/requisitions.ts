import type { NamedExpression } from '../../model/named-expression.ts';
import type { Amount } from '../../model/notation.ts';
import type { Action, MarkRule, Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, call, either, figure, set, when } from '../phrases.ts';
import { allOf, is, losesOne } from './terms.ts';

const spend = (price: Amount): Step => add('rp', typeof price === 'number' ? -price : `-${price}`);

/** Its amount is its points. It is not an honour (ruling K8). */
export const ENHANCEMENT: MarkRule = { id: 'enhancement', label: 'Enhancement', tags: ['enhancement'] };

export const PRICES: NamedExpression[] = [
  figure('supplyStep', 200, 'Supply that one requisition adds', 'Requisitions'),
  figure('veteransPrice', 3, 'RP for Legendary Veterans', 'Requisitions'),
  {
    id: 'renownPrice',
    value: "min(1 + force.holds('enhancement'), 3)",
    words: '1, and 1 for each Enhancement in the force, 3 at most',
  },
  { id: 'repairPrice', value: 'min(1 + honours(), 5)', words: '1, and 1 for each honour, 5 at most' },
  {
    id: 'recruitsPrice',
    value: 'min(1 + (honours() + 1) / 2, 4)',
    words: '1, and half its honours rounded up, 4 at most',
  },
  {
    id: 'mayBeEnhanced',
    value: allOf(is('CHARACTER'), '!isExempt(self)', '!isShamed(self)', 'self.marks.enhancement == 0'),
    words: 'it is a CHARACTER that can take an Enhancement',
  },
];

/** A weapon that goes takes its relic or its modification with it. */
const replaceWeapon: Step = {
  do: 'pick',
  from: 'items',
  as: 'weapon',
  where: 'weapon.marked',
  label: 'Does it replace a weapon that has an honour?',
  none: 'No',
  steps: [{ do: 'move', item: 'weapon' }],
};

const repoint = (ifBlank?: { default: string }): Step[] => [
  {
    do: 'ask',
    type: 'number',
    bind: 'points',
    label: 'Its points now, in all',
    ...ifBlank,
    min: 'self.worth() - self.cost',
  },
  { do: 'reprice', to: 'self.cost + points - self.worth()' },
];

const rearm: Step[] = [
  spend(1),
  {
    do: 'pick',
    from: 'items',
    how: 'all',
    as: 'gear',
    steps: [
      { do: 'ask', type: 'tick', bind: 'goes', label: "Give up {gear.name}{gear.marked ? ', and its honour' : ''}" },
      when('goes', { do: 'move', item: 'gear' }),
    ],
  },
  { do: 'ask', type: 'text', bind: 'wargear', label: 'New wargear, with commas between', default: "''" },
  { do: 'give', item: '{wargear}', several: true, cost: 0 },
  ...repoint({ default: 'self.worth()' }),
];

export const REQUISITIONS: Action[] = [
  {
    id: 'increaseSupply',
    for: 'force',
    label: 'Increase Supply Limit',
    text: '1 RP, for {supplyStep()} more.',
    steps: [spend(1), add('supplyLimit', 'supplyStep()')],
  },
  {
    id: 'otherRequisition',
    for: 'force',
    label: 'Another requisition',
    text: 'One from a codex.',
    steps: [
      { do: 'ask', type: 'text', bind: 'named', label: 'Its name' },
      { do: 'ask', type: 'number', bind: 'price', label: 'Its price in RP', min: 0 },
      spend('price'),
    ],
  },
  {
    id: 'renownedHeroes',
    label: 'Renowned Heroes',
    text: '{renownPrice()} RP, for an Enhancement.',
    when: 'self.mayBeRenowned && mayBeEnhanced()',
    steps: [call('renownedHeroes')],
  },
  {
    id: 'legendaryVeterans',
    label: 'Legendary Veterans',
    text: '{veteransPrice()} RP. It can pass {mostXp()} XP, and have {mostVeteranHonours()} honours. {self.heldXp} XP held over come back.',
    when: '!isUncapped() && !isExempt(self) && self.xp >= mostXp()',
    steps: [spend('veteransPrice()'), set('veterans', 'true'), add('xp', 'self.heldXp'), add('heldXp', '-self.heldXp')],
  },
  {
    id: 'repair',
    label: 'Repair and Recuperate',
    text: '{repairPrice()} RP, to remove a scar.',
    when: 'scars() > 0',
    steps: [spend('repairPrice()'), losesOne('scar', 'Which scar is removed?')],
  },
  {
    id: 'freshRecruits',
    label: 'Fresh Recruits',
    text: '{recruitsPrice()} RP, to add models.',
    steps: [
      spend('recruitsPrice()'),
      { do: 'ask', type: 'number', bind: 'size', label: 'Its models now, in all', min: 'self.models + 1' },
      set('models', 'size'),
      ...repoint(),
    ],
  },
  { id: 'rearm', label: 'Rearm and Resupply', text: '1 RP, to change its wargear.', steps: rearm },
];

/** One that comes with an imported recruit is Renowned Heroes, and is already among the force's. */
const payForEnhancement: Step[] = [
  {
    do: 'check',
    that: 'self.mayBeRenowned',
    rule: '{self.name} has an Enhancement, which only a new force’s first CHARACTER can join with.',
  },
  spend("min(force.holds('enhancement'), 3)"),
];

export const ROSTER_PROCEDURES: Procedure[] = [
  {
    id: 'ownName',
    name: 'A name of its own',
    on: 'named',
    steps: [
      {
        do: 'tally',
        from: 'members',
        as: 'unit',
        where: 'same(unit.name, self.name)',
        bind: 'namesakes',
        called: 'the units of its name',
      },
      { do: 'check', that: 'namesakes <= 1', rule: 'Each unit needs a name of its own, and {self.name} is taken.' },
    ],
  },
  {
    id: 'join',
    name: 'Joining the Order of Battle',
    on: 'join',
    // A unit that arrives with ranks has had their honours.
    steps: [add('honoursTaken', 'max(honoursDue(), 0)')],
  },
  {
    id: 'recruit',
    name: 'A new CHARACTER',
    on: 'recruit',
    when: is('CHARACTER'),
    steps: [
      when("!force.hasBegun || settings.renown == 'any'", set('mayBeRenowned', 'true')),
      when('!force.hasBegun', set('hasBegun', 'true')),
      either('self.marks.enhancement > 0', payForEnhancement),
    ],
  },
  {
    id: 'renownedHeroes',
    name: 'Renowned Heroes',
    steps: [
      spend('renownPrice()'),
      { do: 'ask', type: 'text', bind: 'named', label: 'The Enhancement', suggest: 'enhancement' },
      { do: 'ask', type: 'number', bind: 'points', label: 'Its points', min: 0 },
      { do: 'mark', mark: 'enhancement', detail: '{named}', amount: 'points' },
      replaceWeapon,
    ],
  },
];
