import { describe, expect, test } from 'vitest';
import { aftermath, buy, muster, sell } from '../../../../../scripts/play/list-moves.ts';
import { act, byHand, settle } from '../../../../../scripts/play/moves.ts';
import { entryOf } from '../../../../../shared/model/listed.ts';
import { pricesFor } from '../../../../../shared/rules/lists/stalls.ts';
import { typesFor } from '../../../../../shared/model/listed.ts';
import { keywordsFor } from '../../../../../shared/rules/terms.ts';
import { builtInRules } from '../../../../../shared/rulesets/index.ts';
import { Game } from '../../../support/game.ts';
import { gold, rules, skirmish } from '../../../support/warbands.ts';

/** "2 Youth: Mace" is two heroes, or a group of two. Each goes by their type's name, and a caster has the first spell. */
function mustering(list, lines) {
  const faction = rules.factions.find(({ id }) => id === list);
  const recruits = lines.split('; ').flatMap((line) => {
    const [, count = 1, type, items = ''] = /^(?:(\d) )?([^:]+)(?:: (.+))?$/.exec(line);
    const { role, name } = typesFor(rules, faction).find(
      ({ name, aliases }) => name === type || aliases?.includes(type),
    );
    const answers = [({ kind }) => (kind === 'dice' ? [1] : undefined)];
    if (role === 'henchman') return [[type, items, { name, models: Number(count) }]];
    return Array.from({ length: Number(count) }, (_, at) => [type, items, { name: name + '+'.repeat(at), answers }]);
  });
  return muster('Band', 'Pat', faction.name, recruits);
}
const warband = (list, lines, game = rules) => Game.of(game, mustering(list, lines));
const teach = (name, skill) => byHand(name, 'addMark', 'Skill', { Detail: skill });

// prettier-ignore
const LEGAL = [
  ['averlanders', 6, 91, 'Captain: Sword, Pistol; Sergeant: Halberd; 2 Bergjaeger: Long bow; Youngblood: Axe; 3 Mountainguard: Mace, Shield; 2 Marksman: Crossbow; Halfling: Bow'],
  ['ostlanders', 5, 116, 'Elder: Sword, Bow; 2 Blood-Brother: Axe; Priest of Taal: Hammer; 2 Kin: Mace; Jaeger: Bow; Ruffian: Mace; Ostland Ogre: Club, Axe'],
  ['kislevites', 9, 96, 'Druzhina Captain: Sword, Heirloom heavy armour; Bear Tamer: Axe; Esaul: Sword; 2 Youth: Mace; 2 Cossack: Spear; Streltsi: Halberd, Handgun; Trained Bear'],
  ['dwarfs', 10, 73, 'Noble: Gromril hammer, Gromril armour; Engineer: Crossbow; Troll Slayer: Dwarf axe, Dwarf axe; Clansman: Axe; Thunderer: Crossbow; 2 Beardling: Hammer'],
  ['orcs', 24, 105, 'Boss: Sword; Shaman: Club; Big ’Un: Axe; Orc Boy: Club; 2 Goblin Warrior: Short bow; 2 Cave Squig; Troll'],
  ['beastmen', 11, 105, 'Chieftain: Sword, Axe, Light armour; Shaman: Mace; 2 Bestigor: Halberd; Centigor: Axe, Shield; 2 Gor: Mace; Ungor: Spear; 2 Warhound of Chaos'],
  ['carnival', 5, 73, 'Carnival Master: Sword; Brute: Flail; Tainted One: Bloated Foulness, Cloud of Flies; Plague Bearer; 4 Nurgling; Plague Cart'],
  ['bretonnians', 10, 73, 'Questing Knight: Lance, Sword, Light armour, Shield, Warhorse; Knight Errant: Sword, Shield; 2 Squire: Spear; 2 Man-at-Arms: Halberd; 3 Bowman: Bow'],
];

test.each(LEGAL)('the example of %s is legal, leaves %i gold crowns and rates %i', (list, left, rating, lines) => {
  for (const city of [rules, builtInRules('mousillon')]) {
    const game = warband(list, lines, city);
    expect({ left: gold(game), rating: game.field('Band', 'rating') }).toEqual({ left, rating });
  }
});

test.each([
  ['orcs', 'Boss; 3 Goblin Warrior', 'Each Orc allows two Goblins'],
  ['kislevites', 'Druzhina Captain; Esaul; Trained Bear', 'needs a Bear Tamer'],
  ['bretonnians', 'Questing Knight; 2 Squire', 'no more Squires than Knights'],
  ['orcs', 'Boss; Goblin Warrior; 2 Cave Squig', 'no more Squigs than Goblins'],
  ['orcs', 'Boss; 2 Goblin Warrior: Ball and chain', 'must have mad cap mushrooms'],
  ['bretonnians', 'Questing Knight; Knight Errant: Warhorse; Bowman', 'only if the Questing Knight has one'],
  ['bretonnians', 'Questing Knight: Warhorse; Knight Errant; Squire: Horse', 'only if every Knight has a warhorse'],
  ['kislevites', 'Druzhina Captain: Heirloom sword, Heirloom bow; 2 Warrior', 'has one heirloom'],
  ['carnival', 'Carnival Master; Tainted One; Brethren', 'must have a Blessing'],
  ['dwarfs', 'Noble; Troll Slayer: Helmet; Beardling', 'no armour or missile weapon'],
])('%s of “%s” have one fault: %s', (list, lines, rule) => {
  const { waiting } = Game.of(rules).page(mustering(list, lines)).outcome;
  expect(waiting.map(({ label }) => label)).toEqual([expect.stringContaining(rule)]);
});

test('each warband hires only its own hired swords', () => {
  const hires = (id) =>
    typesFor(
      rules,
      rules.factions.find((faction) => faction.id === id),
    ).flatMap(({ role, name }) => (role === 'hired-sword' ? name : []));
  expect(hires('ostlanders')).toEqual(['Ogre Bodyguard']);
  expect(hires('orcs')).toEqual(['Pit Fighter', 'Ogre Bodyguard', 'Warlock']);
  for (const id of ['dwarfs', 'bretonnians'])
    expect(hires(id)).toEqual(['Pit Fighter', 'Ogre Bodyguard', 'Halfling Scout', 'Warlock']);
  for (const id of ['averlanders', 'kislevites']) expect(hires(id)).toEqual(hires('reikland'));
  for (const id of ['beastmen', 'carnival']) expect(hires(id)).toEqual([]);
});

describe('Kislevites', () => {
  const kislev = () => warband('kislevites', 'Druzhina Captain: Heirloom heavy armour; Bear Tamer: Axe; Trained Bear');

  test('a Tamer is not robbed while the Bear stands, and is once it has fallen', () => {
    expect(
      kislev()
        .play(skirmish({ fell: { 'Bear Tamer': [36] } }))
        .items('Bear Tamer'),
    ).toEqual(['Dagger', 'Axe']);
    const both = skirmish({ fell: { 'Bear Tamer': [36], 'Trained Bear': [6] } });
    expect(kislev().play(both).items('Bear Tamer')).toEqual([]);
  });

  test('the Bear misses the battle that its Tamer misses', () => {
    const game = kislev()
      .play(skirmish({ fell: { 'Bear Tamer': [23, 4] } }))
      .play(skirmish());
    expect(game.get('Trained Bear').battles).toBe(1);
    expect(game.play(skirmish()).get('Trained Bear').battles).toBe(2);
  });

  test('a lost heirloom is a penalty until the same is bought again at 150%', () => {
    const name = 'Druzhina Captain';
    const game = kislev()
      .play(skirmish())
      .play(aftermath('Band', sell(name, 'Heirloom heavy armour')));
    const keywords = () => keywordsFor(game.state, game.get(name)).map(({ name }) => name);
    expect(keywords()).toContain('Lost heirloom');
    expect(game.asks(aftermath('Band', buy(name, 'Heirloom axe'))).label).toContain('only with its like');
    const before = gold(game);
    game.play(aftermath('Band', buy(name, 'Heirloom heavy armour')));
    expect(before - gold(game)).toBe(75);
    expect(keywords()).not.toContain('Lost heirloom');
  });
});

describe('Orcs and Goblins', () => {
  test('a Troll never rolls for injury, and eats 15 gold crowns or two Goblins', () => {
    const game = warband('orcs', 'Boss; 2 Goblin Warrior; Troll').play(skirmish({ fell: { Troll: [] } }));
    expect(gold(game) - gold(game.copy().play(settle('Troll', 'feeding', 'pay')))).toBe(15);
    expect(game.ways('Troll')).toEqual(['pay', 'leave']);
    game.play(byHand('Band', 'setCounter', 'Gold', 0));
    game.play(settle('Troll', 'feeding', 'sacrifice'));
    expect(game.get('Goblin Warrior').gone).toBe('Dead');
    expect(game.canPlay('Troll')).toBe(true);
  });

  test('each Goblin with a ball and chain rolls as a casualty, and mushrooms stay 25 gold crowns', () => {
    const game = warband('orcs', 'Boss; 2 Goblin Warrior: Ball and chain, Mad cap mushrooms');
    game.play(skirmish({ after: { 'Goblin Warrior': [{ Used: true }, 4, 4, 2, 3] } }));
    expect(game.count('Goblin Warrior', 'members')).toBe(1);
    const before = gold(game);
    expect(before - gold(game.play(aftermath('Band', buy('Goblin Warrior', 'Mad cap mushrooms'))))).toBe(25);
  });

  test('an Orc does not get the Goblins’ price for mushrooms, but searches and pays 30 + 3D6', () => {
    const game = warband('orcs', 'Boss; 2 Goblin Warrior').play(skirmish());
    const offer = pricesFor(
      game.state,
      game.get('Boss'),
    )(entryOf(game.state.campaign.rules.items, 'mad-cap-mushrooms'));
    expect(offer).toMatchObject({ cost: 30, dice: '3D6', rarity: 9 });
  });

  test('a Goblin with talent is killed, and the rest roll again', () => {
    const game = warband('orcs', 'Boss; 2 Goblin Warrior').play(skirmish()).play(skirmish());
    game.play(settle('Goblin Warrior', 'advance', 'roll', 66, 11));
    expect(game.count('Goblin Warrior', 'members')).toBe(1);
    expect(game.stat('Goblin Warrior', 'I')).toBe(4);
  });
});

test('Ungors re-roll The Lad’s Got Talent, and a Mutant buys one mutation', () => {
  const game = warband('beastmen', 'Chieftain; 2 Ungor').play(skirmish()).play(skirmish());
  expect(game.play(settle('Ungor', 'advance', 'roll', 66, 11)).count('Ungor', 'members')).toBe(2);
  const before = gold(game.play(teach('Chieftain', 'Mutant')));
  game.play(act('Chieftain', 'mutation', 'Cloven Hoofs'));
  expect({ paid: before - gold(game), M: game.stat('Chieftain', 'M') }).toEqual({ paid: 40, M: 6 });
});

test('the Ostlanders’ Ogre first advances at 4 experience', () => {
  const game = warband('ostlanders', 'Elder; Kin; Ostland Ogre');
  expect([1, 2, 3, 4].map(() => game.play(skirmish()).advancesDue('Ostland Ogre'))).toEqual([0, 0, 0, 1]);
});

describe('Dwarfs', () => {
  const dwarfs = () => warband('dwarfs', 'Noble; 2 Beardling');

  test('find one more shard', () => {
    expect(
      dwarfs()
        .play(skirmish())
        .play(settle('Band', 'exploration', 'explore', [3]))
        .count('Band', 'shards'),
    ).toBe(2);
  });

  test('with Extra Tough may roll an injury again, and the second stands', () => {
    const game = dwarfs().play(teach('Noble', 'Extra Tough'));
    game.play(skirmish({ fell: { Noble: [11, 'Roll again', 22] } }));
    expect(game.condition('Noble').forGood).toEqual({ M: -1 });
  });
});

describe('the Carnival', () => {
  const left = (lines, fight) => warband('carnival', lines).play(skirmish(fight)).count('Nurgling', 'members');

  test('a daemon is gone on 1–3, or on 1–2 with the Cart', () => {
    expect(left('Carnival Master; 3 Nurgling', { fell: { Nurgling: [3] } })).toBe(2);
    expect(left('Carnival Master; 3 Nurgling; Plague Cart', { fell: { Nurgling: [3] } })).toBe(3);
  });

  test('after a rout each daemon tests Ld, with a re-roll for the Cart', () => {
    const routed = (...dice) => ({ after: { Band: [{ 'The warband routed': true }, ...dice] } });
    expect(left('Carnival Master; 2 Nurgling', routed(56, 55))).toBe(1);
    expect(left('Carnival Master; 2 Nurgling; Plague Cart', routed(56, 11, 55))).toBe(2);
  });

  test('a Brute starts with Strongman', () => {
    expect(warband('carnival', 'Carnival Master; Brute; Brethren').marks('Brute')).toEqual(['Skill: Strongman']);
  });

  test('the Rot costs 1 T on a roll over T, and on a 6 spreads to one of a group', () => {
    const game = warband('averlanders', 'Captain; 3 Marksman').play(byHand('Captain', 'addMark', 'Nurgle’s Rot'));
    expect(game.play(skirmish({ before: { Captain: [3] } })).stat('Captain', 'T')).toBe(3);
    expect(game.play(skirmish({ before: { Captain: [6] } })).stat('Captain', 'T')).toBe(2);
    expect(game.marks('Marksman (2)')).toEqual(['Nurgle’s Rot']);
    expect(game.count('Marksman', 'members')).toBe(2);
  });
});

test('a warhorse that was out of action is lost on a 2, unless it has barding', () => {
  const after = { 'Questing Knight': [{ 'The mount': true }, 2] };
  const keeps = (kit) =>
    warband('bretonnians', `Questing Knight: ${kit}; 2 Bowman`)
      .play(skirmish({ after }))
      .items('Questing Knight')
      .includes('Warhorse');
  expect({ bare: keeps('Warhorse'), barded: keeps('Warhorse, Bretonnian barding') }).toEqual({
    bare: false,
    barded: true,
  });
});
