import { describe, expect, test } from 'vitest';
import { goAhead, hire, match, muster, sell } from '../../../../scripts/play/list-moves.ts';
import { act, byHand, deed, force, recruit, rollOn } from '../../../../scripts/play/moves.ts';
import { soundRules } from '../../../../shared/journal/rules-file.ts';
import { sureMatch } from '../../../../shared/model/matching.ts';
import { nextSeason } from '../../../../shared/play/season.ts';
import { Evaluator } from '../../../../shared/rules/evaluator.ts';
import { brokenLimits } from '../../../../shared/rules/lists/limits.ts';
import { pricesFor } from '../../../../shared/rules/lists/stalls.ts';
import { HUMAN } from '../../support/armies.ts';
import { Game } from '../../support/game.ts';
import { copy, importing, musterUnderWay } from '../../support/routes.ts';
import { tinyRules } from '../../support/tiny-game.ts';
import { band, gold, REFERENCE, rules, skirmish } from '../../support/warbands.ts';

const line = (name, count, points, items, extra?) => ({ name, type: name, count, points, stats: {}, items, extra });
const limitsOf = (game) => brokenLimits(new Evaluator(game.state), game.get('Band')).map(({ text }) => text);
const priceOfOneMore = (game, group) => gold(game) - gold(game.copy().play(act(group, 'reinforce')));
const offerOf = (game, who, item) => pricesFor(game.state, game.get(who))(sureMatch(rules.items, item));
const typedIn = (warbandType, ...moves) => Game.of(rules, force('Band', 'Pat', { fields: { warbandType } }), ...moves);

describe('an imported warband', () => {
  // An army builder's points hold the equipment.
  const characters = [
    line('Mercenary Captain', 1, 115, ['Free Dagger', 'Sword', 'Pistol', 'Light Armour', 'Helmet']),
    line('Champion', 1, 50, ['Free Dagger', 'Sword', 'Axe']),
    { ...line('Champion', 1, 45, ['Free Dagger', 'Halberd']), name: 'Otto' },
    line('Youngblood', 1, 25, ['Free Dagger', 'Sword']),
    line('Swordsmen', 3, 135, ['Free Dagger', 'Sword']),
    line('Marksmen', 3, 105, ['Free Dagger', 'Bow']),
  ];
  const arrived = (arrival, more?) =>
    Game.of(rules, importing({ characters, ...more }, { faction: 'reikland', ...arrival }));

  test('of new recruits pays for its kit once, leaving 25 gc, and one more Marksman costs 35', () => {
    const game = arrived({ isUnderWay: false });
    expect(gold(game)).toBe(25);
    expect(priceOfOneMore(game.play(byHand('Band', 'setCounter', 'Gold', '100')), 'Marksmen')).toBe(35);
  });

  test('of new recruits from Marienburg starts with that list’s 600 gc', () => {
    expect(gold(arrived({ isUnderWay: false, faction: 'marienburg' }))).toBe(125);
  });

  test('with no list pays the file’s points, and no more', () => {
    const roster = { characters: [line('Duellist', 1, 70, ['Sword', 'Pistol', 'Lute'], { Race: 'Human' })] };
    expect(gold(Game.of(rules, importing(roster, { isUnderWay: false })))).toBe(430);
  });

  test('as it stands has the treasury that was given, the list’s experience, and market prices', () => {
    const game = arrived({ isUnderWay: true, funds: '61' });
    expect(gold(game)).toBe(61);
    expect(game.count('Mercenary Captain', 'xp')).toBe(20);
    expect(game.count('Champion', 'xp')).toBe(8);
    expect(game.advancesDue('Champion')).toBe(0);
    expect(offerOf(game, 'Champion', 'Duelling pistol').cost).toBe(30);
  });

  test('that is imported again gains only what is new, in its stash and among its numbered heroes', () => {
    const file = (dregs, lanterns) => ({
      characters: [line('Vampire', 1, 110, []), line('Dreg', dregs, 20 * dregs, [])],
      stash: [{ name: 'Lanterns', count: lanterns }],
    });
    const arrival = { faction: 'undead', isUnderWay: true, funds: '0' };
    const game = Game.of(rules, importing(file(2, 1), arrival));
    game.play(importing(file(3, 2), { ...arrival, id: game.get('Band').id }));
    const names = game.get('Band').members.map((id) => game.state.holders.get(id).name);
    expect(names).toEqual(['Vampire', 'Dreg 1', 'Dreg 2', 'Dreg 3']);
    expect(game.items('Band')).toEqual(['Lantern', 'Lantern']);
  });
});

describe('a dagger', () => {
  const warriors = { role: 'henchman', type: 'Warriors', cost: '25', stats: HUMAN, items: 'Dagger, Sword, Axe' };
  const matched = () => typedIn('Reikland', recruit('Band', 'Lads', warriors)).play(match('Band'));

  test.each([
    ['typed and then matched', matched],
    ['typed into a warband that has a list', () => band().play(recruit('Band', 'Lads', warriors))],
    ['copied', () => band().play(recruit('Band', 'First', warriors), copy('First', 'Lads'))],
  ])('that is %s is the free one: not sold, not charged, and not a third weapon', (_, start) => {
    const game = start();
    expect(game.obstacle(sell('Lads', 'Dagger'))).toMatch('cannot be sold');
    expect(priceOfOneMore(game, 'Lads')).toBe(25 + 10 + 5);
    expect(limitsOf(game).join()).not.toMatch('2 close-combat');
  });
});

describe('a limit is named, and stays in view once overridden,', () => {
  const reference = () => Game.of(rules, muster('Band', 'Pat', 'Reikland', REFERENCE));

  test('for a third Youngblood who is copied', () => {
    const game = reference().play(byHand('Champion', 'setFate', 'Dead'));
    expect(game.obstacle(copy('Youngblood', 'Third'))).toMatch('Youngblood: 3 is too many');
    expect(limitsOf(game.play(copy('Youngblood', 'Third'), goAhead))).toEqual([
      'Youngblood: 3 is too many. The most is 2.',
    ]);
  });

  test('for a 16th model who is typed', () => {
    const porters = (name, members) => recruit('Band', name, { role: 'henchman', counters: { members } });
    const full = reference().play(porters('Porters', '4'));
    expect(full.obstacle(porters('Cook', '1'))).toMatch('has 16 models, and can have 15 at most');
  });
});

test('a copy of a veteran’s rare item needs a search, as it would if it were hired', () => {
  const game = band()
    .play(byHand('Second', 'addItem', 'Elf bow'))
    .play(skirmish());
  expect(game.page(copy('Second', 'Twin')).outcome.waiting.map(({ label }) => label)).toContain(
    'Elf bow is rare: it takes a search, or one from the stash.',
  );
});

test('typed Zombies gain no experience once matched, and a Pit Fighter’s upkeep is 15', () => {
  const zombies = recruit('Band', 'Shamblers', { role: 'henchman', type: 'Zombies' });
  expect(typedIn('Undead', zombies).play(match('Band')).play(skirmish()).count('Shamblers', 'xp')).toBe(0);
  const fighter = recruit('Band', 'Grim', { role: 'hired-sword', type: 'Pit Fighter', fields: { upkeep: '' } });
  expect(typedIn('Reikland', fighter).play(match('Band')).field('Grim', 'upkeep')).toBe(15);
});

test('a mutation that was typed among the equipment becomes part of the Mutant, at its price and with no question', () => {
  const game = typedIn('Possessed', recruit('Band', 'Ugo', { type: 'Mutant', items: 'Blackblood' })).play(
    match('Band'),
  );
  expect(game.marks('Ugo')).toEqual(['Blackblood']);
  expect(game.get('Ugo')).toMatchObject({ items: [], cost: 25 + 30 });
});

test('an upkeep that was typed outlasts matching', () => {
  const fighter = recruit('Band', 'Grim', { role: 'hired-sword', type: 'Pit Fighter', fields: { upkeep: '20' } });
  expect(typedIn('Reikland', fighter).play(match('Band')).field('Grim', 'upkeep')).toBe(20);
});

test.each([
  ['no list', {}],
  ['its list', { faction: 'undead' }],
])('a Vampire who is typed after a Dreg leads a warband with %s, and takes the leader’s experience', (_, list) => {
  const typed = (type) => recruit('Band', type, { type, counters: { xp: '0' } });
  const game = Game.of(rules, force('Band', 'Pat', list), typed('Dreg'), typed('Vampire'));
  game.play(skirmish({ draw: undefined, win: ['Band'], loss: ['Visitors'] }));
  expect({ dreg: game.count('Dreg', 'xp'), vampire: game.count('Vampire', 'xp') }).toEqual({ dreg: 1, vampire: 2 });
});

describe('a skill of the lists', () => {
  const skills = (name, ...names) => ({ id: name, name, skills: names.map((one) => ({ id: one, name: one })) });
  const learning = (id, more?) => ({ id, label: id, steps: [{ do: 'learn', what: 'skill', mark: 'skill', ...more }] });
  const school = () =>
    Game.of(
      soundRules(
        tinyRules({
          marks: [
            { id: 'skill', label: 'Skill', stats: { Wits: 1 }, gained: [{ do: 'count', counter: 'scars', by: 1 }] },
          ],
          factions: [{ id: 'guild', name: 'Guild' }],
          types: [
            { id: 'pupil', name: 'Pupil', role: 'fighter', cost: 0, stats: { Might: 3, Wits: 4 }, skills: ['Blades'] },
          ],
          skillLists: [skills('Blades', 'Feint', 'Lunge'), skills('Lore', 'Runes', 'Herbs')],
          actions: [learning('train'), learning('study', { from: 'Lore' })],
        }),
      ),
      muster('Band', 'Pat', 'Guild', [['Pupil']]),
    );

  test.each([
    ['picked', act('Pupil', 'train', 'Feint')],
    ['added by hand under its own name', byHand('Pupil', 'addMark', 'feint')],
    ['added by hand as a Skill', byHand('Pupil', 'addMark', 'Skill', { Detail: 'Feint' })],
  ])('that is %s is that skill, changes the stats, and runs its mark’s steps', (_, move) => {
    const game = school().play(move);
    expect(game.get('Pupil').marks).toMatchObject([{ kind: 'skill', listed: 'Feint', detail: 'Feint' }]);
    expect(game.stat('Pupil', 'Wits')).toBe(5);
    expect(game.count('Pupil', 'scars')).toBe(1);
  });

  test('is chosen from the list that the step names', () => {
    expect(school().offers(act('Pupil', 'study'))).toEqual(['Runes', 'Herbs', 'Another, typed in']);
  });

  test('such as Step Aside is not offered again once it has been added by hand', () => {
    const game = band().play(byHand('Chief', 'addMark', 'Step Aside'));
    expect(game.marks('Chief')).toEqual(['Skill: Step Aside']);
    expect(game.offers(rollOn('Chief', 'heroAdvance', 11))).not.toContain('Step Aside');
  });
});

test.each([
  ['Knives', 'Knife'],
  ['Glaives', 'Glaive'],
  ['Torches', 'Torch'],
  ['Staves', 'Staff'],
  ['Cutlasses', 'Cutlass'],
  ['Trophies', 'Trophy'],
  ['Dire Wolves', 'Dire Wolf'],
])('“%s” is matched to %s, and the other way round', (plural, singular) => {
  expect(sureMatch([{ name: singular }], plural)?.name).toBe(singular);
  expect(sureMatch([{ name: plural }], singular)?.name).toBe(plural);
});

test('in the next season veterans pay market prices and search for what is rare, and a warband with no survivor starts anew', () => {
  const { state } = band().play(skirmish());
  const season = (survivors) => Game.of(rules, ...nextSeason(state, { survivors }).map((intent) => deed(intent)));
  const veterans = season(band().get('Band').members);
  expect(offerOf(veterans, 'Chief', 'Duelling pistol')).toMatchObject({ cost: 30, rarity: 10 });
  const anew = season([]).play(hire('Band', ['Captain'], ['Warrior', '', { models: 2 }]));
  expect(offerOf(anew, 'Mercenary Captain', 'Duelling pistol')).toMatchObject({ cost: 25, rarity: 0 });
});

describe('a warband that is mustered under way', () => {
  const lines = [
    ['Vampire', 'Sword, Heavy armour, Elven cloak'],
    ['Necromancer', 'Axe'],
  ];

  test('keeps its present gold, and its experience, advances and injuries count once', () => {
    const game = Game.of(
      rules,
      musterUnderWay('Undead', lines, { gold: '12', shards: '2' }, [{ xp: '29' }]),
      byHand('Vampire', 'addMark', 'Advance', 'WS'),
      byHand('Vampire', 'addMark', 'Leg Wound'),
    );
    expect(game.get('Band').counters).toMatchObject({ gold: 12, shards: 2 });
    expect({ M: game.stat('Vampire', 'M'), WS: game.stat('Vampire', 'WS') }).toEqual({ M: 5, WS: 5 });
    expect(game.advancesDue('Vampire')).toBe(0);
    expect(game.field('Band', 'rating')).toBe(5 + 29 + 5 + 8);
    expect(game.marks('Necromancer')).toEqual([]);
  });

  test('is asked for its treasury', () => {
    expect(Game.of(rules).obstacle(musterUnderWay('Undead', lines, {}))).toBe('Give the gold crowns that it has now.');
  });
});
