import { describe, expect, test } from 'vitest';
import { aftermath, buy, hire, muster, pass, sell } from '../../../../../scripts/play/list-moves.ts';
import { act, battle, byHand, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { forcesOf } from '../../../../../shared/model/state.ts';
import { pendingMatters, withDeed } from '../../../../../shared/play/aftermath.ts';
import { forceSheet } from '../../../../../shared/reports/force-sheet.ts';
import { Game } from '../../../support/game.ts';
import { band, gold, REFERENCE, rules, skirmish } from '../../../support/warbands.ts';

const veterans = (list?) => band(list).play(skirmish());
const spent = (game, ...moves) => gold(game) - gold(game.copy().play(aftermath('Band', ...moves)));
const learns = (name, skill) => rollOn(name, 'heroAdvance', 11, skill);
const given = (name, item) => byHand(name, 'addItem', item);

const afterReference = () =>
  Game.of(rules, muster('Band', 'Pat', 'Reikland', REFERENCE)).play(
    battle({
      win: ['Band'],
      loss: ['Visitors'],
      outsiders: { Visitors: { rating: '91' } },
      fell: { Champion: [22], Warriors: [1] },
      after: { Captain: [{ Enemies: 2 }] },
    }),
  );

describe('the aftermath', () => {
  test('of the reference battle ends with 58 gold crowns, an axe in the stash and a rating of 105', () => {
    const game = afterReference().play(
      aftermath(
        'Band',
        settle('Captain', 'advance', 'roll', 56, 'Step Aside'),
        settle('Band', 'exploration', 'explore', 33561, 4),
        settle('Band', 'sale', 'sell'),
        buy('Captain', 'Lucky charm', 34),
        buy('Champion 2', 'Helmet'),
        act('Warriors', 'reinforce', 34),
      ),
    );
    expect([gold(game), game.items('Band'), game.field('Band', 'rating'), game.matters('Band')]).toEqual([
      58,
      ['Axe'],
      105,
      [],
    ]);
  });

  test('keeps the book’s order, whatever is started first', () => {
    const game = afterReference();
    const page = game.page(aftermath('Band', settle('Band', 'exploration', 'explore', 12345), buy('Captain', 'Net')));
    for (const { deed } of pendingMatters(page.draft, page.outcome, page.named('Band')))
      page.draft.request.deeds = withDeed(game.state, page.draft, deed);
    expect(page.draft.request.deeds.map((deed) => deed.way ?? deed.kind)).toEqual(['roll', 'explore', 'sell', 'buy']);
  });

  test('puts an advance after the find that earned it', () => {
    const game = band('Possessed')
      .play(byHand('Chief', 'setCounter', 'Experience', 22))
      .play(skirmish());
    const page = game.page(aftermath('Band', settle('Band', 'exploration', 'explore', 44)));
    const { deed } = pendingMatters(page.draft, page.outcome, page.named('Band')).find(
      ({ open }) => open.rule.id === 'advance',
    );
    expect(withDeed(game.state, page.draft, deed).map(({ way }) => way)).toEqual(['explore', 'roll']);
  });
});

describe('a rare item', () => {
  test('is found on its rarity or more, and each hero who stayed up searches once after each battle', () => {
    const game = band().play(skirmish({ fell: { Second: [44] } }));
    expect([spent(game, buy('Chief', 'Lucky charm', 24)), spent(game, buy('Chief', 'Lucky charm', 23))]).toEqual([
      10, 0,
    ]);
    game.play(buy('Band', 'Lucky charm', 11));
    expect(game.obstacle(buy('Second', 'Lucky charm'))).toBe(
      'Second: Lucky charm is rare, and nobody is left to search for it.',
    );
    expect(game.play(skirmish()).page(buy('Band', 'Lance')).prompts('d0')[0].options).toHaveLength(2);
  });

  test('is easier for Marienburg, the Streetwise and a hero with a jewel, all added up', () => {
    const game = veterans('Marienburg').play(learns('Chief', 'Streetwise'), given('Chief', 'Ruby'));
    expect([spent(game, buy('Chief', 'Gromril armour', 34)), spent(game, buy('Chief', 'Gromril armour', 33))]).toEqual([
      150, 0,
    ]);
  });

  test('can be commoner for some', () => {
    expect(spent(veterans('Skaven'), buy('Chief', 'Black lotus', 34, 2))).toBe(12);
    expect(spent(veterans(), buy('Chief', 'Black lotus', 44))).toBe(0);
    expect(spent(veterans('Sisters'), buy('Chief', 'Blessed water', 123))).toBe(16);
  });

  test('adds its dice to its price, and sells for half of the price without them, rounded down', () => {
    expect(spent(veterans(), buy('Chief', 'Elven cloak', 66, 4))).toBe(140);
    expect(spent(veterans(), buy('Band', 'Elf bow', 66, 123), sell('Band', 'Elf bow'))).toBe(41 - 17);
  });

  test('needs no search before the first battle, if it is on the list', () => {
    expect(spent(band(), buy('Chief', 'Duelling pistol'))).toBe(25);
  });
});

test('Haggle takes 2D6 off one item after each battle, down to 1', () => {
  const game = veterans().play(learns('Chief', 'Haggle'));
  const haggled = (who, item) => buy(who, item, { 'Chief haggles': true }, 34);
  expect([
    spent(game, haggled('Chief', 'Sword')),
    spent(game, haggled('Chief', 'Axe')),
    spent(game, haggled('Troops', 'Sword')),
  ]).toEqual([3, 1, 13]);
  expect(() => spent(game, haggled('Chief', 'Sword'), haggled('Chief', 'Axe'))).toThrow('nothing asks "Chief haggles"');
});

test('a warrior uses what is on their list, unless a skill widens it, and the stash takes any weapon', () => {
  const obstacle = (game, ...moves) => game.obstacle(aftermath('Band', ...moves));
  expect(obstacle(veterans(), buy('Chief', 'Flail'))).toBe('Chief: Flail is not on the equipment list of Chief.');
  expect(obstacle(veterans(), buy('Band', 'Flail'), pass('Band', 'Flail', 'Chief'))).toMatch(
    'not on the equipment list',
  );
  expect(obstacle(veterans(), buy('Band', 'Flail'))).toBeUndefined();
  expect(obstacle(veterans().play(learns('Chief', 'Weapons Training')), buy('Chief', 'Flail'))).toBeUndefined();
  expect(obstacle(veterans('Undead'), buy('Chief', 'Garlic'))).toBe('Chief: Garlic is not for Chief.');
  expect(obstacle(veterans('Undead'), buy('Band', 'Garlic'))).toBe('Band: Garlic is not for Band.');
  expect(obstacle(veterans('Sisters'), buy('Second', 'Helmet'))).toMatch('an Augur wears no armour');
});

test('the free dagger cannot be sold or moved, and does not outlast its owner', () => {
  expect(band().obstacle(sell('Chief', 'Dagger'))).toBe('Dagger came with Chief, and cannot be sold or moved.');
  expect(band().play(act('Troops', 'dismiss')).items('Band')).toEqual(['Mace', 'Mace']);
});

test('new members of a group pay the chart’s price for its kit, less what the stash supplies', () => {
  const two = (...answers) => act('Troops', 'reinforce', { 'How many': 2 }, 66, ...answers);
  const game = veterans().play(buy('Band', 'Mace'));
  expect([spent(game, two()), spent(game, two({ 'Take Mace': false }))]).toEqual([2 * (25 + 2) + 3, 2 * (25 + 2 + 3)]);
  expect(game.play(two()).items('Band')).toEqual([]);
  const gunners = band()
    .play(hire('Band', ['Marksman', 'Handgun']))
    .play(skirmish());
  expect(gunners.obstacle(act('Marksman', 'reinforce', 66))).toMatch('Handgun is rare');
});

test('an Elf Ranger and a Troll Slayer each want double upkeep beside the other', () => {
  const game = band()
    .play(hire('Band', ['Elf Ranger'], ['Troll Slayer', 'Axe, Axe']))
    .play(skirmish());
  const pay = (name) => settle(name, 'upkeep', 'pay');
  expect(spent(game, pay('Elf Ranger'), pay('Dwarf Troll Slayer'))).toBe(40 + 20);
  expect(spent(game, settle('Elf Ranger', 'upkeep', 'leave'), pay('Dwarf Troll Slayer'))).toBe(10);
});

describe('an advance', () => {
  const skills = (game, name) => game.offers(rollOn(name, 'heroAdvance', 11));

  test('offers the skills of the hero’s lists that they may take and do not have', () => {
    const game = band().play(learns('Second', 'Nimble'));
    expect(skills(game, 'Second')).toHaveLength(6 + 8 + 6 - 1 + 1);
    expect(skills(game, 'Second')).not.toContain('Nimble');
    const academic = (list, name) =>
      skills(band(list), name).filter((skill) =>
        ['Battle Tongue', 'Sorcery', 'Arcane Lore', 'Warrior Wizard', 'Utter Determination'].includes(skill),
      );
    expect(academic('Reikland', 'Chief')).toEqual(['Battle Tongue', 'Arcane Lore']);
    expect(academic('Undead', 'Chief')).toEqual(['Arcane Lore']);
    expect(academic('Undead', 'Second')).toEqual(['Sorcery', 'Arcane Lore', 'Warrior Wizard']);
    expect(academic('Sisters', 'Chief')).toEqual(['Battle Tongue', 'Warrior Wizard', 'Utter Determination']);
  });

  test('takes a skill that is on no list', () => {
    expect(
      band()
        .play(rollOn('Chief', 'heroAdvance', 11, 'Another', 'Juggling'))
        .marks('Chief'),
    ).toEqual(['Skill: Juggling']);
  });

  test('lets a caster roll for a spell, and an automatic one that is known is rolled again', () => {
    const spell = (...dice) => rollOn('Second', 'heroAdvance', 11, 'Roll for a spell', ...dice);
    expect(band('Undead').play(spell(6)).play(spell(6, 2)).marks('Second')).toEqual([
      'Spell: Lifestealer (difficulty 10)',
      'Spell: Spell of Awakening (automatic)',
      'Spell: Re-animation (difficulty 5)',
    ]);
  });

  test('gives a promoted henchman two of the skill lists that the heroes have', () => {
    const promoted = (...answers) => rollOn('Troops', 'henchmanAdvance', 55, 'Lad', ...answers);
    expect(
      band('Undead')
        .play(hire('Band', ['Ghoul', '', { name: 'Ghouls' }]))
        .offers(rollOn('Ghouls', 'henchmanAdvance', 55, 'Lad')),
    ).toEqual(['Combat', 'Academic', 'Strength', 'Speed']);
    const game = band().play(promoted('Speed', 'Strength', 11, 'Dodge', 11));
    expect([game.get('Lad').listed, skills(game, 'Lad').length]).toEqual(['reikland-warrior', 7 + 6 - 1 + 1]);
  });

  test('lets the Matriarch’s successor choose a prayer instead, that once', () => {
    const heir = () =>
      band('Sisters')
        .play(skirmish({ fell: { Chief: [11] } }), settle('Band', 'succession', 'appoint'))
        .play(skirmish());
    expect(
      heir()
        .play(settle('Second', 'advance', 'calling', 'Soulfire'))
        .marks('Second'),
    ).toEqual(['Skill list: Prayers of Sigmar', 'Spell: Soulfire (difficulty 9)']);
    expect(
      heir()
        .play(settle('Second', 'advance', 'roll', 11, 'Dodge'))
        .play(skirmish())
        .play(skirmish())
        .ways('Second'),
    ).toEqual(['roll']);
  });
});

describe('in a battle', () => {
  const after = (item, ...answers) =>
    band()
      .play(given('Chief', item))
      .play(skirmish({ after: { Chief: answers } }));

  test('garlic lasts one battle, and a dose until it is used', () => {
    expect(
      [after('Garlic'), after('Dark venom'), after('Dark venom', { Used: true })].map((game) => game.items('Chief')),
    ).toEqual([['Dagger'], ['Dagger', 'Dark venom'], ['Dagger']]);
  });

  test.each([
    ['Crimson shade', 12, { traits: ['Addicted to crimson shade'] }],
    ['Crimson shade', 22, {}],
    ['Crimson shade', 66, { forGood: { I: 1 } }],
    ['Mad cap mushrooms', 1, { traits: ['Stupidity'] }],
    ['Mandrake root', 12, { forGood: { T: -1 } }],
  ])('%s with a roll of %i leaves %j', (item, dice, condition) => {
    expect(after(item, { Used: true }, dice).condition('Chief')).toEqual(condition);
  });

  test('a wardog adds 5 to the rating, and is lost on a 1 or 2 if it was out of action', () => {
    const rating = (game) => game.field('Band', 'rating') - veterans().field('Band', 'rating');
    expect([3, 2].map((face) => rating(after('Wardog', { 'The wardog': true }, face)))).toEqual([5, 0]);
  });

  test('a fallen leader’s silk clothes are ruined on 1 to 3', () => {
    const fallen = (face) =>
      band()
        .play(given('Chief', 'Cathayan silk clothes'))
        .play(skirmish({ fell: { Chief: [44] }, after: { Chief: [face] } }));
    expect([3, 4].map((face) => fallen(face).items('Chief').length)).toEqual([1, 2]);
  });
});

test('a tome of magic gives a wizard one spell', () => {
  const game = band('Undead')
    .play(given('Second', 'Tome of magic'))
    .play(settle('Second', 'tome', 'lesser', 1));
  expect([game.marks('Second').at(-1), game.items('Second')]).toEqual([
    'Spell: Fires of U’Zhul (difficulty 7)',
    ['Dagger'],
  ]);
});

test('the force sheet sets the roles apart, marks the next advance, and prints the rout number and each profile once', () => {
  const items = rules.items.map((item) =>
    item.id === 'bow' ? { ...item, profile: [{ label: 'Range', value: '24″' }] } : item,
  );
  const { state: world } = Game.of(
    { ...rules, items },
    muster('Band', 'Pat', 'Reikland', [...REFERENCE, ['Halfling Scout']]),
  );
  const [force] = forcesOf(world);
  const blocks = forceSheet({ world, rules: world.campaign.rules, forces: [force], shows: () => true }, force);
  const tables = blocks.filter(({ kind, title }) => kind === 'table' && title);
  expect(tables.map(({ title, rows }) => [title, rows.length])).toEqual([
    ['Hero', 5],
    ['Henchman group', 3],
    ['Hired sword', 1],
  ]);
  const tracks = tables.map(
    ({ rows }) => [...rows[0].cells, ...rows[0].notes].flat().find((span) => span.progress).progress.boxes,
  );
  expect(
    tracks.map((boxes) => [
      boxes.length,
      boxes.filter(({ filled }) => filled).length,
      boxes.findIndex(({ advance }) => advance === 'next') + 1,
    ]),
  ).toEqual([
    [90, 20, 24],
    [14, 0, 2],
    [14, 0, 2],
  ]);
  const text = JSON.stringify(blocks);
  expect([text.includes('Rout test at: 3'), text.split('24″').length - 1, text.includes('Bought and hired')]).toEqual([
    true,
    1,
    true,
  ]);
});
