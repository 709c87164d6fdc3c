import type { NamedExpression } from '../../model/named-expression.ts';
import type { MatterRule, Way } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, either, leaves, note } from '../phrases.ts';
import { coreLists } from './lists/index.ts';

const asCaptor = (...steps: Step[]): Step => ({ do: 'as', who: 'matter.against', steps });
const stripped: Step = { do: 'move', to: 'matter.against' };

/** Nothing is known of an outsider whose type was not typed, so every way is open to it. */
export const captorIs: NamedExpression = {
  id: 'captorIs',
  takes: [
    { name: 'captor', type: 'Force' },
    { name: 'kind', type: 'string' },
  ],
  value: "captor.warbandType.lowerAscii().contains(kind.lowerAscii()) || (captor.outside && captor.warbandType == '')",
  words: 'the captor’s warband type is {kind}',
  opposite: 'the captor’s warband type is not {kind}',
};

function raisedAs(type: string): Way {
  const newGroup: Step = {
    do: 'recruit',
    name: `${type} of {victim}`,
    role: 'henchman',
    type,
    steps: [
      { do: 'set', field: 'learns', to: 'false' },
      note('Its profile is in the warband’s own list: edit it to type that in.'),
    ],
  };
  const joinGroup: Step = {
    do: 'pick',
    from: 'members',
    as: 'group',
    where: `group.role == 'henchman' && group.type.lowerAscii().startsWith('${type.toLowerCase()}')`,
    label: 'Which group do they join?',
    steps: [{ do: 'as', who: 'group', steps: [add('members', 1)] }],
    else: [newGroup],
  };
  const listed = coreLists.types.find(({ name }) => name === type)?.id;
  return {
    id: type.toLowerCase(),
    label: `Killed, and raised as a ${type.toLowerCase()}`,
    text: 'The captor keeps the equipment.',
    when: "captorIs(matter.against, 'Undead')",
    steps: [
      { do: 'let', bind: 'victim', value: 'self.name' },
      stripped,
      leaves('dead'),
      asCaptor(listed ? either("force.is('undead')", [{ do: 'enlist', type: listed }], [joinGroup]) : joinGroup),
    ],
  };
}

const ransom: Way = {
  id: 'ransom',
  label: 'Ransom',
  told: 'was ransomed',
  text: 'Both players agree the price. The captive returns, fully equipped.',
  steps: [
    { do: 'ask', type: 'number', bind: 'price', label: 'The ransom, in gold crowns', min: 0 },
    add('gold', '-price'),
    asCaptor(add('gold', 'price')),
  ],
};

const exchange: Way = {
  id: 'exchange',
  label: 'Exchange',
  told: 'was exchanged',
  text: 'For a captive of the captor’s warband. Both return with their equipment.',
  steps: [
    {
      do: 'pick',
      from: 'members',
      of: 'matter.against',
      as: 'other',
      where: 'other.captive && other.captor == force.id',
      label: 'For whom?',
      steps: [{ do: 'as', who: 'other', steps: [{ do: 'close', matter: 'captive' }] }],
      else: [
        {
          do: 'check',
          that: 'matter.against.outside',
          strict: true,
          rule: '{force.name} holds no captive of {matter.against.name} to exchange.',
        },
      ],
    },
  ],
};

const slavers: Way = {
  id: 'slavers',
  label: 'Sold to slavers',
  text: 'The captor keeps the equipment and gains D6 × 5 gold crowns.',
  steps: [
    { do: 'roll', dice: 'D6', label: 'The slavers’ price, D6 × 5', bind: 'roll' },
    stripped,
    leaves('sold'),
    asCaptor(add('gold', '5 * roll')),
  ],
};

const sacrifice: Way = {
  id: 'sacrifice',
  label: 'Sacrificed',
  text: 'The captor keeps the equipment, and its leader gains 1 experience.',
  when: "captorIs(matter.against, 'Possessed') || captorIs(matter.against, 'Carnival of Chaos')",
  steps: [
    stripped,
    leaves('dead'),
    {
      do: 'pick',
      from: 'members',
      of: 'matter.against',
      as: 'chief',
      where: "chief.learns && (chief.leader || chief.role == 'hero' && matter.against.leaders == 0)",
      label: 'Who gains the leader’s experience?',
      steps: [{ do: 'as', who: 'chief', steps: [add('xp', 1)] }],
    },
  ],
};

/** `undead` lists what an Undead captor can make of a captive. */
export function captive(...undead: string[]): MatterRule {
  return {
    id: 'captive',
    name: 'Captured',
    label: 'Held by {matter.against.name}',
    holds: 'captive',
    against: 'Who is the captor?',
    ways: [
      ransom,
      exchange,
      slavers,
      ...undead.map(raisedAs),
      sacrifice,
      { id: 'release', label: 'Released freely', steps: [] },
    ],
  };
}

export const wonFight: Way = {
  id: 'won',
  label: 'Won',
  text: '50 gold crowns and 2 experience.',
  steps: [add('gold', 50), add('xp', 2)],
};

export const badResult: Step = {
  do: 'roll',
  table: 'injuries',
  reroll: { when: 'total > 35', because: 'The loser takes a result from 11 to 35' },
};

const disarmed: Step = {
  do: 'pick',
  how: 'all',
  from: 'items',
  as: 'item',
  steps: [
    {
      do: 'ask',
      type: 'tick',
      bind: 'arms',
      when: "item.tag == ''",
      label: '{item.name} is a weapon or armour',
      default: 'true',
    },
    { do: 'move', item: 'item', when: "arms || item.tag in ['weapon', 'armour']" },
  ],
};

export const pits: MatterRule = {
  id: 'pits',
  name: 'Sold to the Pits',
  text: 'The warrior fights a Pit Fighter on the table, and cannot play until then.',
  holds: 'out',
  ways: [
    { ...wonFight, told: 'won a pit fight' },
    // The loser is disarmed first, or an injury that forced retirement would put the weapons in the stash.
    {
      id: 'lost',
      label: 'Lost',
      told: 'lost a pit fight',
      text: 'An injury from 11 to 35, and the loss of all weapons and armour.',
      steps: [disarmed, badResult],
    },
  ],
};
