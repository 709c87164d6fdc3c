import type { NamedExpression } from '../../model/named-expression.ts';
import type { Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import { add, d6, either, gains, leaves, misses, note, rollOn, row, set, when, type Totals } from '../phrases.ts';
import { actingLeader } from './leaders.ts';
import { ARTEFACTS } from './lists/items.ts';
import {
  forHero,
  foundOn,
  gives,
  gold,
  maybeItem,
  maybeShards,
  reminder,
  rolled,
  several,
  shards,
  supply,
} from './loot.ts';

export const locationExpressions: NamedExpression[] = [
  // A warband that is on no list still has the type that was typed for it.
  {
    id: 'warbandIs',
    takes: [{ name: 'kind', type: 'string' }],
    value:
      "force.is(kind) || force.warbandType.lowerAscii().contains(kind) || kind == 'possessed' && force.warbandType.lowerAscii().contains('carnival')",
    words: 'the warband is {kind}',
    opposite: 'the warband is not {kind}',
  },
  {
    id: 'isPious',
    value: "warbandIs('sisters') || warbandIs('witch-hunters') || warbandIs('witch hunter')",
    words: 'the warband is Sisters or Witch Hunters',
    opposite: 'the warband is neither Sisters nor Witch Hunters',
  },
];

/** The steps for the warband's own list, or else the usual ones. */
function byWarband(special: Record<string, Step[]>, usual: Step[]): Step[] {
  return Object.entries(special).reduceRight(
    (otherwise, [list, steps]) => [either(`warbandIs('${list}')`, steps, otherwise)],
    usual,
  );
}

const choice = (label: string, ...options: [value: string, label: string, ...steps: Step[]][]): Step => ({
  do: 'ask',
  type: 'choice',
  bind: 'choice',
  label,
  options: options.map(([value, label, ...steps]) => ({ value, label, steps })),
});

const sharedExperience = (dice: string): Step[] => [
  rolled(dice, `Experience to share, ${dice}`, 'points'),
  { do: 'repeat', times: 'points', steps: [forHero('Who gains a point?', [add('xp', 1)])] },
];

const leadershipTest = (passed: Step[], failed: Step[]): Step[] => [
  {
    do: 'tally',
    from: 'members',
    as: 'chief',
    where: actingLeader('chief'),
    each: 'chief.stat.Ld',
    highest: true,
    bind: 'leadership',
  },
  rolled('2D6', 'Leadership test, for {leadership} or less', 'test'),
  either('test <= leadership', passed, failed),
];

const zombies = (count: string | number): Step => ({ do: 'enlist', type: 'zombie', count });
const skillList = (from: string): Step => ({ do: 'learn', what: 'list', mark: 'training', from });

// prettier-ignore
const doubles = [
  row(1, 'Well', 'A hero goes down for a shard, and may fall ill.',
    forHero('Who goes down?', [
      rolled('D6', 'For {self.stat.T} or less', 'test'),
      either('test <= self.stat.T', [add('shards', 1)], [misses(1, 'Sickness')]),
    ])),
  row(2, 'Shop', 'D6 gold crowns. On a 1, a lucky charm too.', ...gold('D6'), when('gold == 1', supply('lucky-charm'))),
  row(3, 'Corpse', 'A few crowns, a weapon or armour.',
    d6('Corpse', row([1, 2], 'D6 gold crowns', '', ...gold('D6')), gives(3, 'dagger'), gives(4, 'axe'), gives(5, 'sword'), gives(6, 'light-armour'))),
  row(4, 'Straggler', 'Skaven gain gold, the Possessed experience and the Undead a Zombie. Others explore with one more die next time.',
    ...byWarband(
      { skaven: gold('2D6'), possessed: [forHero('Who leads?', [add('xp', 1)], { where: actingLeader('hero') })], undead: [zombies(1)] },
      [set('straggler', 'true')],
    )),
  row(5, 'Overturned Cart', 'A map, a purse or jewelled blades.',
    d6('Overturned Cart', gives([1, 2], 'mordheim-map'), row([3, 4], '2D6 gold crowns', '', ...gold('2D6')),
      row([5, 6], 'A jewelled sword and dagger', '', supply('jewelled-sword'), supply('jewelled-dagger')))),
  row(6, 'Ruined Hovels', 'D6 gold crowns.', ...gold('D6')),
];

const freedPrisoner: Step = {
  do: 'pick',
  from: 'members',
  as: 'group',
  where: "group.role == 'henchman' && group.learns && group.race == 'Human'",
  label: 'Which group does a prisoner join?',
  none: 'None',
  steps: [
    {
      do: 'as',
      who: 'group',
      steps: [{ do: 'outfit', count: 1, bind: 'kit' }, add('gold', '-kit'), add('members', 1)],
    },
  ],
};

// prettier-ignore
const triples = [
  row(1, 'Tavern', '4D6 gold crowns if the leader keeps order, and D6 if not.',
    either("warbandIs('undead') || isPious()", gold('4D6'), leadershipTest(gold('4D6'), gold('D6')))),
  row(2, 'Smithy', 'Weapons, or 2D6 gold crowns.',
    d6('Smithy', gives(1, 'sword'), gives(2, 'double-handed-weapon'), gives(3, 'flail'), gives(4, 'halberd', 'D3'), gives(5, 'lance'),
      row(6, '2D6 gold crowns', '', ...gold('2D6')))),
  row(3, 'Prisoners', 'The Possessed gain experience, the Undead Zombies and Skaven gold. Others gain gold, and perhaps a henchman.',
    ...byWarband(
      { possessed: sharedExperience('D3'), undead: [rolled('D3', 'Zombies, D3', 'count'), zombies('count')], skaven: gold('3D6') },
      [...gold('2D6'), freedPrisoner],
    )),
  row(4, 'Fletcher', 'Bows, arrows or crossbows.',
    d6('Fletcher', gives([1, 2], 'short-bow', 'D3'), gives(3, 'bow', 'D3'), gives(4, 'long-bow', 'D3'), gives(5, 'hunting-arrows'), gives(6, 'crossbow', 'D3'))),
  row(5, 'Market Hall', '2D6 gold crowns.', ...gold('2D6')),
  row(6, 'Returning a Favour', 'A hired sword fights the next battle for nothing.', { do: 'enlist', role: 'hired-sword' }),
];

const blessing: Step = {
  do: 'pick',
  when: 'isPious()',
  from: 'members',
  as: 'bearer',
  where: "bearer.holds('weapon') > 0 && !bearer.captive",
  label: 'Whose weapon is blessed?',
  steps: [
    {
      do: 'as',
      who: 'bearer',
      steps: [
        {
          do: 'pick',
          from: 'items',
          as: 'item',
          where: "item.is('weapon')",
          label: 'Which one?',
          steps: [gains('blessed', '{item.name}')],
        },
      ],
    },
  ],
};

const shieldsOrBucklers: Step[] = [
  rolled('D3', 'How many?', 'count'),
  {
    do: 'repeat',
    times: 'count',
    steps: [choice('Which?', ['shield', 'A shield', supply('shield')], ['buckler', 'A buckler', supply('buckler')])],
  },
];

// prettier-ignore
const fours = [
  row(1, 'Gunsmith', 'Blackpowder weapons.',
    d6('Gunsmith', gives(1, 'blunderbuss'), gives(2, 'brace-of-pistols'), gives(3, 'brace-of-duelling-pistols'), gives(4, 'handgun', 'D3'),
      gives(5, 'superior-blackpowder', 'D3'), gives(6, 'hochland-long-rifle'))),
  row(2, 'Shrine', '3D6 gold crowns. Sisters and Witch Hunters also have a weapon blessed.', ...gold('3D6'), blessing),
  row(3, 'Townhouse', '3D6 gold crowns.', ...gold('3D6')),
  row(4, 'Armourer', 'Shields, helmets or armour.',
    d6('Armourer', row([1, 2], 'Shields or bucklers × D3', '', ...shieldsOrBucklers), gives(3, 'helmet', 'D3'), gives(4, 'light-armour', 'D3'),
      gives(5, 'heavy-armour', 'D3'), gives(6, 'ithilmar-armour'))),
  row(5, 'Graveyard', 'Sisters and Witch Hunters share D6 experience. Others may rob it, and are hated by them for it.',
    either('isPious()', sharedExperience('D6'), [
      choice('Rob the graves?', ['rob', 'Rob them', ...gold('D6', 10), set('graveRobbers', 'true')], ['leave', 'Leave them']),
    ])),
  row(6, 'Catacombs', 'A way into the next battle.', reminder('Up to three warriors, but no Rat Ogre or Possessed, may deploy by tunnel')),
];

const jewel = (range: Totals, title: string, item: string, times: number): Row =>
  row(range, title, '', rolled('D6', `Its worth, D6 × ${times}`, 'worth'), {
    do: 'supply',
    item,
    cost: `${times} * worth`,
  });

// prettier-ignore
const fives = [
  row(1, 'Moneylender’s House', 'D6 × 10 gold crowns.', ...gold('D6', 10)),
  row(2, 'Alchemist’s Laboratory', '3D6 gold crowns, and Academic skills for one hero.',
    ...gold('3D6'), forHero('Who studies the notebook?', [skillList('academic')], { where: "!hero.captive && !hero.is('academic')" })),
  row(3, 'Jewelsmith', 'A jewel to sell, or for a hero to keep for +1 to searches.',
    d6('Jewelsmith', jewel([1, 2], 'Quartz', 'quartz', 5), gives([3, 4], 'amethyst'), gives(5, 'necklace'), jewel(6, 'Ruby', 'ruby', 15))),
  row(4, 'Merchant’s House', '2D6 × 5 gold crowns. On a double, the Freetraders’ symbol instead.',
    { do: 'pool', label: 'Gold crowns, 2D6 × 5', count: 2, sides: 6, bind: 'pair' },
    either('pair[0] == pair[1]', [supply('freetraders-symbol')], [add('gold', '5 * sum(pair)')])),
  row(5, 'Shattered Building', 'D3 shards, and a wardog if the leader passes a Leadership test.',
    ...shards('D3'), ...leadershipTest([supply('wardog')], [note('The dog will not follow.')])),
  row(6, 'Entrance to the Catacombs', 'One die of every exploration may be re-rolled from now on.',
    either('force.catacombs', [note('A second entrance adds nothing.')], [set('catacombs', 'true')])),
];

const artefact = row(0, 'An artefact', '', rollOn('artefacts'));

// prettier-ignore
const sixes = [
  row(1, 'The Pit', 'A hero may go in for D6 + 1 shards, and dies on a 1.',
    forHero('Who goes in?', [
      d6('The Pit', row(1, 'Never returns', '', leaves('dead')), row([2, 6], 'Returns', '', rolled('D6', 'Shards, D6 + 1', 'shards'), add('shards', 'shards + 1'))),
    ], { none: 'Nobody' })),
  row(2, 'Hidden Treasure', '5D6 × 5 gold crowns, and a die for each other thing in the hoard.',
    ...gold('5D6', 5), maybeShards(4), maybeItem(4, 'gem', 'D3'), maybeItem(5, 'holy-relic'), maybeItem(5, 'heavy-armour'),
    maybeItem(5, 'elven-cloak'), maybeItem(5, 'holy-tome'), foundOn(5, artefact)),
  row(3, 'Dwarf Smithy', 'Axes, armour or gromril.',
    d6('Dwarf Smithy', gives(1, 'double-handed-axe', 'D3'), gives(2, 'heavy-armour', 'D3'), gives(3, 'gromril-axe'), gives(4, 'gromril-hammer'),
      gives(5, 'double-handed-gromril-axe'), gives(6, 'gromril-armour'))),
  row(4, 'Slaughtered Warband', '3D6 × 5 gold crowns, D6 daggers, and a die for each other thing that they carried.',
    ...gold('3D6', 5), ...several('D6', 'dagger'), maybeItem(2, 'shield', 'D3'), maybeItem(2, 'helmet', 'D3'), maybeItem(3, 'sword', 'D3'),
    maybeItem(4, 'light-armour', 'D3'), maybeItem(4, 'bow', 'D3'), maybeItem(4, 'mordheim-map'), maybeItem(5, 'heavy-armour'), maybeItem(5, 'halberd', 'D3')),
  row(5, 'Fighting Arena', 'A manual, worth 100 gold crowns. Or one hero gains Combat skills, and 1 to their maximum WS.',
    choice('The manual', ['sell', 'Sell it', add('gold', 100)], ['study', 'A hero studies it', forHero('Who?', [skillList('combat'), gains('manual')])])),
  row(6, 'Noble’s Villa', 'Gold, crimson shade or an artefact.',
    d6('Noble’s Villa', row([1, 2], 'D6 × 10 gold crowns', '', ...gold('D6', 10)), gives([3, 4], 'crimson-shade', 'D6'), { ...artefact, from: 5, to: 6 })),
];

const artefacts: Table = {
  id: 'artefacts',
  name: 'Artefacts',
  text: 'Each appears once in a campaign, even if its bearer is dead.',
  for: 'force',
  dice: 'D6',
  rows: ARTEFACTS.map(({ id }, index) => ({
    ...gives(index + 1, id),
    reroll: { when: `campaign.hasSeen('${id}')`, because: 'That one has been found before' },
  })),
};

const BY_SET = { two: doubles, three: triples, four: fours, five: fives, six: sixes };

const tables = Object.entries(BY_SET).map(([size, rows]): Table => ({
  id: `${size}Alike`,
  name: `Location for ${size} alike`,
  text: 'By the face of the largest set of exploration dice.',
  for: 'force',
  rows,
}));

export const locationTables = [...tables, artefacts];

/** Needs `alike`: the size and the face of the largest set. */
export const visitLocation: Step[] = tables.map(({ id }, index) => ({
  do: 'row',
  when: `alike[0] == ${index + 2}`,
  table: id,
  total: 'alike[1]',
}));
