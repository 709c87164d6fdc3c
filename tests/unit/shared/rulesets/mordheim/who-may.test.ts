import { describe, expect, test } from 'vitest';
import { aftermath, buy, goAhead, hire, pass } from '../../../../../scripts/play/list-moves.ts';
import { act, battle, byHand, recruit, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { entriesOf, typesFor } from '../../../../../shared/model/listed.ts';
import { sureMatch } from '../../../../../shared/model/matching.ts';
import { objectionsFor } from '../../../../../shared/rules/lists/prices.ts';
import { pricesFor } from '../../../../../shared/rules/lists/stalls.ts';
import { band, gold, rules, skirmish } from '../../../support/warbands.ts';

const LISTS = ['Reikland', 'Possessed', 'Witch Hunters', 'Sisters', 'Undead', 'Skaven'];
const item = (name) => sureMatch(rules.items, name);
const mayHave = (game, who, name) => objectionsFor(game.state, game.get(who))(item(name)) === undefined;
const given = (name, item) => byHand(name, 'addItem', item);
const learns = (name, skill) => rollOn(name, 'heroAdvance', 11, skill);
const faults = (game, ...moves) => game.page(...moves).outcome.waiting.map(({ label }) => label);
const rich = (list?) => band(list).play(byHand('Band', 'setCounter', 'Gold', 5000));
const allBut = (...lists) => LISTS.filter((list) => !lists.includes(list));
const namesWith = (tag) => rules.items.filter(({ tags }) => tags.includes(tag)).map(({ name }) => name);

test.each([
  ['Steel whip, Sigmarite warhammer, Gromril steel whip, Ithilmar Sigmarite warhammer, Holy tome', ['Sisters']],
  ['Fighting claws, Weeping blades, Blowpipe, Warplock pistol, Brace of warplock pistols', ['Skaven']],
  ['Garlic, Blessed water, Halfling cookbook', allBut('Undead')],
  ['Black lotus, Dark venom, Tome of magic', allBut('Witch Hunters', 'Sisters')],
  ['Tears of Shallaya', allBut('Possessed', 'Undead')],
  ['Horse, Warhorse, Wardog', allBut('Skaven')],
  ['Gromril sword, Lance, Elf bow, Holy relic, Lucky charm', LISTS],
])('%s can be bought by %j', (names, lists) => {
  for (const name of names.split(', '))
    expect(
      LISTS.filter((list) => mayHave(band(list), 'Band', name)),
      name,
    ).toEqual(lists);
});

test('only humans ride, and only Sisters and Warrior-Priests read a holy tome or find holy things easily', () => {
  expect(['Chief', 'Second'].map((who) => mayHave(band('Undead'), who, 'Horse'))).toEqual([false, true]);
  const game = band('Witch Hunters').play(skirmish());
  const holy = () => [
    mayHave(game, 'Band', 'Holy tome'),
    ...['Blessed water', 'Holy relic'].map((name) => pricesFor(game.state, game.get('Band'))(item(name)).rarity),
  ];
  expect(holy()).toEqual([false, 6, 8]);
  game.play(hire('Band', ['Warrior-Priest', '', { answers: [1] }]));
  expect(holy()).toEqual([true, 0, 6]);
});

test('black lotus is rare 7 for Skaven, and gromril and ithilmar weapons cost four and three times the price', () => {
  expect(item('Black lotus').rarityFor).toEqual({ skaven: 7 });
  expect(
    ['Gromril flail', 'Ithilmar flail', 'Double-handed axe', 'Double-handed gromril axe', 'Gem'].map(
      (name) => item(name).cost,
    ),
  ).toEqual([60, 45, 15, 60, 10]);
});

test('L8: whoever may use the ordinary kind may use a gromril, ithilmar or found one', () => {
  const usable = (list, who, names) => names.filter((name) => mayHave(band(list), who, name));
  const weapons = [
    'Gromril sword',
    'Ithilmar flail',
    'Jewelled sword',
    'Jewelled dagger',
    'Double-handed axe',
    'Double-handed gromril axe',
  ];
  expect(usable('Reikland', 'Chief', weapons)).toEqual(weapons.toSpliced(1, 1));
  expect(usable('Witch Hunters', 'Troops', weapons)).toEqual([
    'Ithilmar flail',
    'Double-handed axe',
    'Double-handed gromril axe',
  ]);
  const armour = ['Light armour', 'Ithilmar armour', 'Gromril armour'];
  expect([usable('Reikland', 'Chief', armour), usable('Skaven', 'Chief', armour)]).toEqual([armour, ['Light armour']]);
});

test('Weapons Training opens close-combat weapons alone, and Weapons Expert missile weapons alone', () => {
  const opened = (skill) => {
    const game = band().play(learns('Chief', skill));
    return ['Flail', 'Long bow'].filter((name) => mayHave(game, 'Chief', name));
  };
  expect([opened('Weapons Training'), opened('Weapons Expert')]).toEqual([['Flail'], ['Long bow']]);
});

test('L1: a battle that was lost, drawn or won ends the prices of the starting lists', () => {
  for (const fight of [
    { loss: ['Band'], win: ['Visitors'] },
    { draw: ['Band', 'Visitors'] },
    { win: ['Band'], loss: ['Visitors'] },
  ]) {
    const game = band().play(battle(fight));
    expect(pricesFor(game.state, game.get('Chief'))(item('Duelling pistol'))).toMatchObject({ cost: 30, rarity: 10 });
  }
});

test('these items are used up in one battle, and these are jewels', () => {
  expect(namesWith('once').join(', ')).toBe(
    'Black lotus, Blessed water, Bugman’s ale, Crimson shade, Dark venom, Mad cap mushrooms, Mandrake root, Superior blackpowder, Tears of Shallaya, Vodka',
  );
  expect(namesWith('jewel')).toEqual(['Quartz', 'Amethyst', 'Necklace', 'Ruby']);
});

// prettier-ignore
test.each([
  ['Pit Fighter', '', 'Morning star, Spiked gauntlet, Helmet', 'Combat, Strength, Speed'],
  ['Ogre Bodyguard', 'Sword, Club', 'Light armour, Sword, Club', 'Combat, Strength'],
  ['Ogre Bodyguard', 'Axe, Axe', 'Light armour, Axe, Axe', 'Combat, Strength'],
  ['Ogre Bodyguard', 'Double-handed weapon', 'Light armour, Double-handed weapon', 'Combat, Strength'],
  ['Halfling Scout', '', 'Bow, Dagger, Cooking pot', 'Shooting, Speed'],
  ['Warlock', '', 'Staff', 'Academic, Lesser Magic'],
  ['Freelancer', 'Warhorse', 'Heavy armour, Shield, Lance, Sword, Warhorse', 'Combat, Strength'],
  ['Elf Ranger', '', 'Elf bow, Sword, Elven cloak', 'Shooting, Speed, Elf Ranger'],
  ['Dwarf Troll Slayer', 'Axe, Axe', 'Axe, Axe', 'Combat, Strength, Troll Slayer'],
  ['Dwarf Troll Slayer', 'Double-handed axe', 'Double-handed axe', 'Combat, Strength, Troll Slayer'],
])('the fee of the %s with "%s" covers %s, and the skills are %s', (name, chosen, kit, skills) => {
  const game = band().play(hire('Band', [name, chosen, { answers: name === 'Warlock' ? [1, 2] : [] }]));
  const type = sureMatch(typesFor(rules, rules.factions[0]), name);
  expect([game.items(name).join(', '), gold(band()) - gold(game)]).toEqual([kit, type.cost]);
  expect(entriesOf(rules.skillLists, type.skills).map(({ name }) => name).join(', ')).toBe(skills);
  expect(game.obstacle(buy(name, 'Net'))).toMatch('cannot trade');
});

test('the skill lists have the book’s skills', () => {
  const lists = rules.skillLists.filter(({ spells }) => !spells);
  expect(lists.map(({ skills }) => skills.map(({ name }) => name).join(', '))).toEqual([
    'Strike to Injure, Combat Master, Weapons Training, Web of Steel, Expert Swordsman, Step Aside',
    'Quick Shot, Pistolier, Eagle Eyes, Weapons Expert, Nimble, Trick Shooter, Hunter, Knife-Fighter',
    'Battle Tongue, Sorcery, Streetwise, Haggle, Arcane Lore, Wyrdstone Hunter, Warrior Wizard',
    'Mighty Blow, Pit Fighter, Resilient, Fearsome, Strongman, Unstoppable Charge',
    'Leap, Sprint, Acrobat, Lightning Reflexes, Jump Up, Dodge, Scale Sheer Surfaces',
    'Sign of Sigmar, Protection of Sigmar, Utter Determination, Righteous Fury, Absolute Faith',
    'Black Hunger, Tail Fighting, Wall Runner, Infiltration, Art of Silent Death',
    'Fey, Luck',
    'Ferocious Charge, Monster Slayer, Berserker',
    'Bull Rush, Foul Odour, Taunt, Animal Friendship, Blood Oath',
    'Master of Blades, Extra Tough, Resource Hunter, True Grit, Thick Skull',
    '’Ard ’Ead, Waaagh!, ’Ere We Go!, Da Cunnin’ Plan, Well ’Ard, ’Eadbasher',
    'Shaggy Hide, Mutant, Fearless, Horned One, Bellowing Roar, Manhater',
    'Virtue of Purity, Virtue of Valour, Virtue of Discipline, Virtue of Noble Disdain, Virtue of the Impetuous',
  ]);
  const offered = (list, who) => band(list).offers(rollOn(who, 'heroAdvance', 11));
  expect(offered('Sisters', 'Second')).not.toContain('Utter Determination');
  expect(offered('Witch Hunters', 'Chief')).not.toContain('Arcane Lore');
});

describe('a limit', () => {
  // prettier-ignore
  test.each([
    ['2 close-combat weapons', 'Skaven', ['Black Skaven', 'Fighting claws'], ['Black Skaven', 'Fighting claws, Dagger']],
    ['2 different missile weapons', 'Reikland', ['Marksman', 'Bow, Pistol, Pistol'], ['Marksman', 'Bow, Pistol, Crossbow']],
    ['only for a warhorse', 'Reikland', ['Champion', 'Sword'], ['Champion', 'Barding']],
    ['must have a mutation', 'Possessed', ['Mutant', 'Spines'], ['Mutant']],
    ['never uses a missile weapon', 'Witch Hunters', ['Flagellant', 'Flail'], ['Flagellant', 'Bow']],
    ['two Sigmarite warhammers', 'Sisters', ['Sister Superior', 'Sigmarite warhammer, Sigmarite warhammer'], ['Sister', 'Sigmarite warhammer, Sigmarite warhammer']],
    ['two Sigmarite warhammers', 'Sisters', ['Novice', 'Sigmarite warhammer'], ['Novice', 'Sigmarite warhammer, Sigmarite warhammer']],
    ['a Ghoul has no equipment', 'Undead', ['Ghoul'], ['Ghoul', 'Sword, Helmet']],
    ['a Ghoul has no equipment', 'Undead', ['Ghoul'], ['Ghoul', 'Sword, Net']],
    ['two axes, or a double-handed axe', 'Reikland', ['Troll Slayer', 'Axe, Axe'], ['Troll Slayer', 'Axe']],
    ['equipment is fixed', 'Reikland', ['Pit Fighter'], ['Pit Fighter', 'Sword, Shield']],
  ])('of "%s" in %s passes %j and not %j', (rule, list, legal, illegal) => {
    expect(faults(band(list), hire('Band', legal))).toEqual([]);
    expect(faults(band(list), hire('Band', illegal))).toContainEqual(expect.stringContaining(rule));
  });

  test('lets the Matriarch carry two warhammers, and a warhorse wear barding', () => {
    const hammer = buy('Chief', 'Sigmarite warhammer');
    expect(band('Sisters').obstacle(aftermath('Band', hammer, hammer))).toBeUndefined();
    expect(band().obstacle(aftermath('Band', given('Chief', 'Warhorse'), given('Chief', 'Barding')))).toBeUndefined();
  });

  test('allows six heroes and no seventh, whether hired from the list or typed in', () => {
    const typed = (name, role = 'hero') => recruit('Band', name, { role, cost: '10', asHeStands: false });
    const five = rich().play(hire('Band', ['Champion'], ['Youngblood']), typed('Fifth'));
    const six = five.copy().play(typed('Sixth'));
    expect(five.obstacle(hire('Band', ['Youngblood']))).toBeUndefined();
    expect(six.obstacle(hire('Band', ['Youngblood']))).toMatch('has 7 heroes');
    expect(six.obstacle(typed('Seventh'))).toMatch('has 7 heroes');
    expect(six.play(recruit('Band', 'Seventh', {}), goAhead).obstacle(typed('Porter', 'henchman'))).toBeUndefined();
  });

  test('counts a wardog towards the size, and one cookbook but not a second towards the room', () => {
    const zealots = (models) => ['Zealot', '', { models }];
    const full = band('Witch Hunters').play(hire('Band', zealots(5), zealots(3)));
    const fits = (...items) => !full.obstacle(aftermath('Band', ...items.map((name) => given('Chief', name))));
    const book = 'Halfling cookbook';
    expect([fits('Wardog'), fits(book, 'Wardog'), fits(book, book, 'Wardog', 'Wardog')]).toEqual([false, true, false]);
  });

  test('keeps a group to five, but for Giant Rats', () => {
    const fits = (type, models) => !band('Skaven').obstacle(hire('Band', [type, '', { models }]));
    expect([fits('Verminkin', 5), fits('Verminkin', 6), fits('Giant Rat', 6)]).toEqual([true, false, true]);
  });
});

describe('trading', () => {
  const spent = (game, ...moves) => gold(game) - gold(game.copy().play(aftermath('Band', ...moves)));
  const haggles = (game) =>
    game
      .page(buy('Band', 'Sword'))
      .prompts('d0')
      .some(({ label }) => label.includes('haggles'));

  test('L4: a hero who sat the battle out, or is a captive, does not search, and a search does not carry over', () => {
    const nobody = (game) => game.obstacle(buy('Band', 'Lance', 11), buy('Band', 'Lance'));
    expect(nobody(band().play(skirmish({ benched: ['Second'] })))).toMatch('nobody is left');
    expect(
      nobody(
        band()
          .play(skirmish())
          .play(skirmish({ fell: { Second: [44] } })),
      ),
    ).toMatch('nobody is left');
    expect(
      nobody(
        band()
          .play(skirmish())
          .play(byHand('Second', 'addMatter', 'Captured', 'Visitors')),
      ),
    ).toMatch('nobody is left');
  });

  test('L4: a second jewel adds nothing to a search', () => {
    const game = band().play(skirmish()).play(given('Chief', 'Amethyst'), given('Chief', 'Necklace'));
    expect([34, 33].map((dice) => spent(game, buy('Band', 'Lance', dice)))).toEqual([40, 0]);
  });

  test('haggling takes the skill or the Freetraders’ symbol and a free hero, and comes back after each battle', () => {
    const game = band().play(skirmish());
    expect(haggles(game)).toBe(false);
    expect(haggles(game.play(given('Second', 'Freetraders’ symbol')))).toBe(true);
    expect(haggles(game.play(buy('Band', 'Sword', { 'Second haggles': true }, 11)))).toBe(false);
    expect(haggles(game.play(skirmish()))).toBe(true);
    expect(haggles(game.play(skirmish({ fell: { Second: [61] } })))).toBe(false);
  });

  test('a captive, or a casualty who has yet to roll, is neither dismissed nor parted from their equipment', () => {
    for (const fight of [{ fell: { Second: [61] } }, { putOff: ['Second'] }]) {
      const game = band().play(buy('Second', 'Axe')).play(skirmish(fight));
      expect([game.obstacle(act('Second', 'dismiss')), game.obstacle(pass('Second', 'Axe', 'Band'))]).toEqual([
        expect.any(String),
        expect.stringContaining('cannot trade'),
      ]);
    }
  });

  test('one of a group can be dismissed, and leaves one set of equipment', () => {
    const game = band().play(act('Troops', 'dismiss', { 'How many': 1 }));
    expect([game.count('Troops', 'members'), game.items('Troops'), game.items('Band')]).toEqual([
      1,
      ['Dagger', 'Mace'],
      ['Mace'],
    ]);
    expect(band().play(act('Troops', 'dismiss')).get('Troops').gone).toBe('Dismissed');
    expect(band().obstacle(act('Second', 'reinforce'))).toBeDefined();
  });

  test('the 2D6 of experience among recruits can be spent to the last point, and is rolled afresh after a battle', () => {
    const more = (count, ...dice) => act('Troops', 'reinforce', { 'How many': count }, ...dice);
    const game = band().play(skirmish());
    expect(game.play(more(2, 11)).obstacle(more(1))).toMatch('need 1 experience in all, and 0 is available');
    expect(game.play(skirmish()).obstacle(more(1))).toMatch(/Experience available.*not rolled/);
    expect(game.play(more(1, 12)).obstacle(more(1))).toMatch('need 2 experience in all, and 1 is available');
    expect(band().play(more(1)).count('Troops', 'members')).toBe(3);
  });

  test('upkeep is doubled only for an elf beside a dwarf, or a dwarf beside an elf', () => {
    const hired = (...lines) =>
      band()
        .play(hire('Band', ...lines))
        .play(skirmish());
    const upkeep = (game, name) => spent(game, settle(name, 'upkeep', 'pay'));
    const all = hired(['Elf Ranger'], ['Troll Slayer', 'Axe, Axe'], ['Pit Fighter']);
    expect([upkeep(hired(['Elf Ranger']), 'Elf Ranger'), upkeep(all, 'Pit Fighter')]).toEqual([20, 15]);
    all.play(settle('Elf Ranger', 'upkeep', 'pay'), settle('Dwarf Troll Slayer', 'upkeep', 'leave')).play(skirmish());
    expect([upkeep(all, 'Elf Ranger'), all.items('Band'), all.items('Dwarf Troll Slayer')]).toEqual([20, [], []]);
  });

  test('a hired sword who is on no list is asked for a base rating, and for the upkeep only the first time', () => {
    const game = band().play(recruit('Band', 'Bard', { role: 'hired-sword', type: 'Bard' }, 8));
    expect(game.field('Band', 'rating') - band().field('Band', 'rating')).toBe(8);
    game.play(skirmish(), settle('Bard', 'upkeep', 'pay', 12)).play(skirmish());
    expect(spent(game, settle('Bard', 'upkeep', 'pay'))).toBe(12);
  });
});
