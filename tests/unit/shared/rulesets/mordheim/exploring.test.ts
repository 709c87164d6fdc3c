import { describe, expect, test } from 'vitest';
import { aftermath, hire, muster, pass, sell } from '../../../../../scripts/play/list-moves.ts';
import { battle, byHand, deed, edit, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { band, gold, skirmish } from '../../../support/warbands.ts';

const explore = (...answers) => settle('Band', 'exploration', 'explore', ...answers);
const exploring = (faces, ...answers) => [byHand('Band', 'addMatter', faces.length), explore(faces, ...answers)];
const facesOf = (dice) => [...dice].map(Number);
const shardsFor = (dice) =>
  [6, 12, 18, 25, 31, 36].filter((least) => facesOf(dice).reduce((a, b) => a + b) >= least).length + 1;

/** What a location adds, beyond the shards for the dice's total. */
function found(dice, answers, list = 'Reikland') {
  const before = band(list);
  const game = before.copy().play(...exploring(facesOf(dice), ...answers));
  const gain = (name, counter) => game.count(name, counter) - before.count(name, counter);
  const facts = {
    gold: gain('Band', 'gold'),
    shards: gain('Band', 'shards') - shardsFor(dice),
    stash: game.items('Band').join(', '),
    xp: ['Chief', 'Second'].flatMap((name) => (gain(name, 'xp') ? `${name} ${gain(name, 'xp')}` : [])).join(', '),
    joined: game.field('Band', 'warriors') - before.field('Band', 'warriors'),
    marks: ['Band', 'Chief', 'Second'].flatMap((name) => game.marks(name).slice(before.marks(name).length)).join(', '),
  };
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value));
}

const times = (count, item) => Array(count).fill(item).join(', ');
const stash = (...items) => ({ stash: items.join(', ') });

// prettier-ignore
test.each([
  ['11', 'Well', ['Second', 3], { shards: 1 }],
  ['11', 'Well', ['Second', 4], { marks: 'Sickness' }],
  ['22', 'Shop', [5], { gold: 5 }],
  ['22', 'Shop', [1], { gold: 1, stash: 'Lucky charm' }],
  ['33', 'Corpse', [2, 6], { gold: 6 }],
  ['33', 'Corpse', [3], stash('Dagger')],
  ['33', 'Corpse', [4], stash('Axe')],
  ['33', 'Corpse', [5], stash('Sword')],
  ['33', 'Corpse', [6], stash('Light armour')],
  ['44', 'Straggler', [34], { gold: 7 }, 'Skaven'],
  ['44', 'Straggler', [], { xp: 'Chief 1' }, 'Possessed'],
  ['44', 'Straggler', [], { joined: 1 }, 'Undead'],
  ['55', 'Overturned Cart', [2], stash('Mordheim map')],
  ['55', 'Overturned Cart', [3, 26], { gold: 8 }],
  ['55', 'Overturned Cart', [5], stash('Jewelled sword', 'Jewelled dagger')],
  ['66', 'Ruined Hovels', [4], { gold: 4 }],
  ['111', 'Tavern', [44, 1234], { gold: 10 }],
  ['111', 'Tavern', [45, 2], { gold: 2 }],
  ['111', 'Tavern', [6666], { gold: 24 }, 'Undead'],
  ['111', 'Tavern', [1111], { gold: 4 }, 'Witch Hunters'],
  ['111', 'Tavern', [1112], { gold: 5 }, 'Sisters'],
  ['222', 'Smithy', [1], stash('Sword')],
  ['222', 'Smithy', [2], stash('Double-handed weapon')],
  ['222', 'Smithy', [3], stash('Flail')],
  ['222', 'Smithy', [4, 2], stash(times(2, 'Halberd'))],
  ['222', 'Smithy', [5], stash('Lance')],
  ['222', 'Smithy', [6, 56], { gold: 11 }],
  ['333', 'Prisoners', [3, 'Chief', 'Second', 'Chief'], { xp: 'Chief 2, Second 1' }, 'Possessed'],
  ['333', 'Prisoners', [3], { joined: 3 }, 'Undead'],
  ['333', 'Prisoners', [123], { gold: 6 }, 'Skaven'],
  ['333', 'Prisoners', [55, 'None'], { gold: 10 }],
  // The newcomer needs a mace like the others.
  ['333', 'Prisoners', [55, 'Troops'], { gold: 7, joined: 1 }],
  ['444', 'Fletcher', [2, 3], stash(times(3, 'Short bow'))],
  ['444', 'Fletcher', [3, 1], stash('Bow')],
  ['444', 'Fletcher', [4, 2], stash(times(2, 'Long bow'))],
  ['444', 'Fletcher', [5], stash('Hunting arrows')],
  ['444', 'Fletcher', [6, 2], stash(times(2, 'Crossbow'))],
  ['555', 'Market Hall', [36], { gold: 9 }],
  ['1111', 'Gunsmith', [1], stash('Blunderbuss')],
  ['1111', 'Gunsmith', [2], stash('Brace of pistols')],
  ['1111', 'Gunsmith', [3], stash('Brace of duelling pistols')],
  ['1111', 'Gunsmith', [4, 2], stash(times(2, 'Handgun'))],
  ['1111', 'Gunsmith', [5, 3], stash(times(3, 'Superior blackpowder'))],
  ['1111', 'Gunsmith', [6], stash('Hochland long rifle')],
  ['2222', 'Shrine', [456], { gold: 15 }],
  ['2222', 'Shrine', [111, 'Chief'], { gold: 3, marks: 'Blessed weapon: Dagger' }, 'Sisters'],
  ['3333', 'Townhouse', [246], { gold: 12 }],
  ['4444', 'Armourer', [1, 2, 'A shield', 'A buckler'], stash('Shield', 'Buckler')],
  ['4444', 'Armourer', [3, 2], stash(times(2, 'Helmet'))],
  ['4444', 'Armourer', [4, 1], stash('Light armour')],
  ['4444', 'Armourer', [5, 3], stash(times(3, 'Heavy armour'))],
  ['4444', 'Armourer', [6], stash('Ithilmar armour')],
  ['5555', 'Graveyard', [2, 'Second', 'Second'], { xp: 'Second 2' }, 'Witch Hunters'],
  ['5555', 'Graveyard', ['Rob', 4], { gold: 40 }],
  ['5555', 'Graveyard', ['Leave'], {}],
  ['6666', 'Catacombs', [], { marks: 'Up to three warriors, but no Rat Ogre or Possessed, may deploy by tunnel' }],
  ['11111', 'Moneylender’s House', [6], { gold: 60 }],
  ['22222', 'Alchemist’s Laboratory', [333], { gold: 9, marks: 'Skill list: Academic' }],
  ['33333', 'Jewelsmith', [2, 4], stash('Quartz')],
  ['44444', 'Merchant’s House', [25], { gold: 35 }],
  ['44444', 'Merchant’s House', [33], stash('Freetraders’ symbol')],
  ['55555', 'Shattered Building', [2, 26], { shards: 2, stash: 'Wardog' }],
  ['55555', 'Shattered Building', [3, 36], { shards: 3 }],
  ['111111', 'The Pit', ['Nobody'], {}],
  ['111111', 'The Pit', ['Second', 2, 4], { shards: 5 }],
  ['222222', 'Hidden Treasure', [12345, 3, 3, 4, 4, 4, 4, 4], { gold: 75 }],
  ['222222', 'Hidden Treasure', [11111, 4, 2, 4, 2, 5, 5, 5, 5, 5, 4],
    { gold: 25, shards: 2, ...stash('Gem', 'Gem', 'Holy relic', 'Heavy armour', 'Elven cloak', 'Holy tome', 'Bow of Seeking') }],
  ['333333', 'Dwarf Smithy', [1, 2], stash(times(2, 'Double-handed axe'))],
  ['333333', 'Dwarf Smithy', [2, 1], stash('Heavy armour')],
  ['333333', 'Dwarf Smithy', [3], stash('Gromril axe')],
  ['333333', 'Dwarf Smithy', [4], stash('Gromril hammer')],
  ['333333', 'Dwarf Smithy', [5], stash('Double-handed gromril axe')],
  ['333333', 'Dwarf Smithy', [6], stash('Gromril armour')],
  ['444444', 'Slaughtered Warband', [123, 2, 1, 1, 2, 3, 3, 3, 4, 4], { gold: 30, stash: times(2, 'Dagger') }],
  ['444444', 'Slaughtered Warband', [111, 1, 2, 1, 2, 1, 3, 1, 4, 1, 4, 1, 4, 5, 5, 2],
    { gold: 15, ...stash('Dagger', 'Shield', 'Helmet', 'Sword', 'Light armour', 'Bow', 'Mordheim map', 'Heavy armour', 'Halberd', 'Halberd') }],
  ['555555', 'Fighting Arena', ['Sell'], { gold: 100 }],
  ['555555', 'Fighting Arena', ['A hero', 'Second'], { marks: 'Skill list: Combat, Training manual' }, 'Sisters'],
  ['666666', 'Noble’s Villa', [2, 5], { gold: 50 }],
  ['666666', 'Noble’s Villa', [3, 4], stash(times(4, 'Crimson shade'))],
  ['666666', 'Noble’s Villa', [5, 1], stash('The Boots and Rope of Pieter')],
].map(([dice, name, answers, outcome, list]) => ({ dice, name, answers, outcome, list })))(
  '$dice is the $name, and with $answers it gives $outcome',
  ({ dice, answers, outcome, list }) => expect(found(dice, answers, list)).toEqual(outcome),
);

describe('a find that lasts', () => {
  const after = (dice, ...answers) => band().play(...exploring(facesOf(dice), ...answers));

  test('a hero who falls ill at the Well misses one game, and one who is lost in the Pit is dead', () => {
    const game = after('11', 'Second', 6);
    expect([game.canPlay('Second'), game.play(skirmish()).canPlay('Second')]).toEqual([false, true]);
    expect(after('111111', 'Second', 1).get('Second').gone).toBe('Dead');
  });

  test('a Straggler adds a die to the next exploration alone, and any one is dropped', () => {
    const game = after('44').play(byHand('Band', 'addMatter', 2), explore([1, 2, 6], { Keep: [0, 1] }));
    expect(game.said).toContain('Kept: 1, 2');
    expect(game.asks(byHand('Band', 'addMatter', 2), explore()).sides).toHaveLength(2);
  });

  test('a favour is a hired sword for nothing, who wants upkeep after the next battle', () => {
    expect(band('Undead').offers(...exploring([6, 6, 6]))).toEqual(['Ogre Bodyguard', 'Warlock', 'Nobody']);
    const game = after('666', 'Pit Fighter');
    expect([gold(game), game.items('Pit Fighter')]).toEqual([
      gold(band()),
      ['Morning star', 'Spiked gauntlet', 'Helmet'],
    ]);
    expect(gold(game.play(skirmish(), settle('Pit Fighter', 'upkeep', 'pay')))).toBe(gold(band()) - 15);
  });

  test('grave robbers are hated in their next game against Sisters or Witch Hunters, and only then', () => {
    const game = after('5555', 'Rob', 1).play(
      muster('Pious', 'Sam', 'Witch Hunters', [['Captain'], ['Zealot', '', { models: 2 }]]),
    );
    const hated = (foe) => game.play(battle({ draw: ['Band', foe] })).said.some((text) => text.includes('hate it'));
    expect(['Visitors', 'Pious', 'Pious'].map(hated)).toEqual([false, true, false]);
  });

  test.each([
    ['55', [6], 'Jewelled sword', 10],
    ['55', [6], 'Jewelled dagger', 2],
    ['33333', [1, 4], 'Quartz', 20],
    ['33333', [4], 'Amethyst', 20],
    ['33333', [5], 'Necklace', 50],
    ['33333', [6, 3], 'Ruby', 45],
  ])('after %s and %j, the %s sells for %i', (dice, answers, item, price) => {
    expect(gold(after(dice, ...answers).play(sell('Band', item))) - gold(band())).toBe(price);
  });

  test('the Entrance to the Catacombs re-rolls one die from then on, and a second adds nothing', () => {
    const game = after('66666').play(...exploring(facesOf('66666')));
    expect(() => game.copy().play(...exploring([1, 2], { 'You may re-roll 1 die': [0, 1] }))).toThrow(
      'Only 1 die can be re-rolled.',
    );
    expect(game.play(...exploring([1, 2], { 'You may re-roll 1 die': [0] }, 2, 3)).said).toContain(
      'Location for two alike: Shop',
    );
  });

  test('an artefact is found once in a campaign, even if its bearer is dead', () => {
    const game = after('666666', 6, 5)
      .play(pass('Band', 'Executioner’s Hood', 'Second'))
      .play(byHand('Second', 'setFate', 'Dead'));
    expect(game.play(rollOn('Band', 'artefacts', 5, 6)).items('Band')).toEqual(['All-seeing Eye of Numas']);
  });

  test('a training manual lifts the maximum WS by 1', () => {
    const atMaximum = (game) =>
      game
        .play(edit('Chief', { stats: { WS: '6' } }))
        .play(rollOn('Chief', 'heroAdvance', 34, (prompt) => prompt.options[0].value))
        .stat('Chief', 'WS');
    expect([atMaximum(band()), atMaximum(after('555555', 'A hero', 'Chief'))]).toEqual([6, 7]);
  });
});

describe('the exploration dice', () => {
  const rerolls = (game) =>
    game
      .page(explore([1, 2]))
      .prompts('d0')
      .find(({ kind }) => kind === 'keep')?.most;

  test('the Augur rolls two and keeps one, unless she was out of action', () => {
    const game = band('Sisters').play(skirmish(), explore([2, 5], { Keep: [0] }, 2, 3));
    expect(game.said).toContain('Location for two alike: Shop');
    expect(band('Sisters').asks(skirmish({ fell: { Second: [44] } }), explore()).label).toBe('Exploration');
  });

  test('a Wyrdstone Hunter who explores re-rolls one', () => {
    const hunter = () => band().play(rollOn('Chief', 'heroAdvance', 11, 'Wyrdstone Hunter'));
    expect(rerolls(hunter().play(skirmish()))).toBe(1);
    expect(
      rerolls(hunter().play(battle({ win: ['Band'], loss: ['Visitors'], fell: { Chief: [44] } }))),
    ).toBeUndefined();
  });

  describe('of two battles that are both left for later', () => {
    /** What each open exploration would ask for, oldest first, given these first dice. */
    const promptsOfEach = (game, faces) =>
      game.get('Band').matters.map(({ id }) => {
        const answers = faces ? [faces] : [];
        const settling = { kind: 'settle', subject: game.get('Band').id, matter: id, way: 'explore' };
        return game.page((page) => page.add(settling, answers)).prompts('d0');
      });
    const augurIn = (prompts) => prompts.some(({ label }) => label.includes('Augur'));

    test.each([
      [{}, { Second: [44] }, [true, false]],
      [{ Second: [44] }, {}, [false, true]],
    ])('have the Augur only where she was not out of action', (first, second, expected) => {
      const game = band('Sisters')
        .play(skirmish({ fell: first }))
        .play(skirmish({ fell: second }));
      expect(promptsOfEach(game).map(augurIn)).toEqual(expected);
    });

    test('have a Wyrdstone Hunter’s re-roll only where that hero was not out of action', () => {
      const game = band()
        .play(rollOn('Chief', 'heroAdvance', 11, 'Wyrdstone Hunter'))
        .play(skirmish())
        .play(battle({ win: ['Band'], loss: ['Visitors'], fell: { Chief: [44] } }));
      const most = (prompts) => prompts.find(({ kind }) => kind === 'keep')?.most;
      expect(promptsOfEach(game, [1, 2]).map(most)).toEqual([1, undefined]);
    });

    test('have the help of an Elf Ranger who was hired between them only for the second', () => {
      const game = band()
        .play(skirmish())
        .play(hire('Band', ['Elf Ranger']))
        .play(skirmish());
      const mayChange = (prompts) => prompts.some(({ label }) => label.includes('Change one die'));
      expect(promptsOfEach(game, [1, 2]).map(mayChange)).toEqual([false, true]);
    });

    test('keep the Augur for one that was opened by rules that remembered nothing', () => {
      const game = band('Sisters').play(skirmish());
      const { id: subject, matters } = game.get('Band');
      const { remembered, ...older } = matters[0];
      game.play(deed({ kind: 'carry', subject, open: { ...older, id: 'older' } }));
      expect(promptsOfEach(game).map(augurIn)).toEqual([true, true]);
    });
  });

  test('the Elf Ranger changes one by 1', () => {
    const game = band()
      .play(hire('Band', ['Elf Ranger']))
      .play(...exploring([5, 6], { 'Change one die': '5 to 6' }, 3));
    expect(game.said).toContain('Location for two alike: Ruined Hovels');
  });

  test('the bearer of the All-seeing Eye rolls two', () => {
    const game = band()
      .play(byHand('Chief', 'addItem', 'All-seeing Eye of Numas'))
      .play(skirmish());
    expect(game.asks(explore()).sides).toHaveLength(3);
  });

  test.each([
    [1, undefined, undefined],
    [3, 1, undefined],
    [4, undefined, undefined],
    [5, 2, undefined],
    [6, 1, 1],
  ])('a map read with a %i gives %s re-rolls of two dice, and then %s', (face, next, later) => {
    const game = band()
      .play(byHand('Chief', 'addItem', 'Mordheim map'))
      .play(aftermath('Band', settle('Band', 'map', 'read', face)));
    expect(rerolls(game.play(skirmish()))).toBe(next);
    expect(rerolls(game.play(explore([1, 2])).play(skirmish()))).toBe(later);
  });
});
