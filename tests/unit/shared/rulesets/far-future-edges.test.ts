import { describe, expect, test } from 'vitest';
import {
  act,
  battle,
  byHand,
  edit,
  editForce,
  force,
  recruit,
  rollOn,
  settle,
} from '../../../../scripts/play/moves.ts';
import { annaRolls, crusade, drew, heresy, lost, MARINE, won } from '../../support/armies.ts';

describe('in Crusade of Vengeance', () => {
  test.each([1, 2, 3])('C12: only a victory in mission %i frees the captive', (mission) => {
    const game = crusade().play(lost({ fell: { Anna: [34, mission] } }));
    const freed = (fight) => game.play(fight({ mission: ['Anna', `rescue${mission}`] })).canPlay('Anna');
    expect([lost, drew, won].map(freed)).toEqual([false, false, true]);
  });

  test('C11: intelligence is spent a note at a time, by one who has it, and nothing else goes with it', () => {
    const spend = act('Anna', 'spendIntelligence');
    const game = crusade().play(lost({ fell: { Anna: [46, 6] } }));
    expect(game.play(spend).marks('Anna')).toEqual(['Good Recovery']);
    expect(game.obstacle(spend)).toBeDefined();
  });

  test('C2: each cause has the source’s modifier', () => {
    const { options } = crusade().asks(annaRolls()).modifiers[0];
    expect(options.map(({ label }) => /\((.\d)\)$/.exec(label)?.[1])).toEqual([undefined, '−1', '−2', '+1', '+2']);
  });

  test('C3: the Strengths are spelt out for a Toughness of 1 too', () => {
    const game = crusade().play(edit('Anna', { stats: { T: '1' } }));
    const labels = game.asks(annaRolls()).modifiers[1].options.map(({ label }) => label);
    expect(labels).toEqual(['Neither', 'S2 or more (−2)', 'S0 or less (+1)']);
  });

  test('G6: only the total is held to the limit, so a gain that the limit swallowed offsets a later loss', () => {
    const game = crusade()
      .play(edit('Anna', { stats: { WS: '10' } }))
      .play(annaRolls(56));
    expect(game.play(annaRolls(12)).stat('Anna', 'WS')).toBe(10);
  });
});

describe('in Heroes and Villains', () => {
  const NO_BOOK = { 'No book': true };
  const create = (more, ...answers) =>
    recruit('Greens', 'Hero', { stats: MARINE, asHeStands: false, ...more }, 'No relic', ...answers);
  const created = (game, fields) => game.play(create({ fields }, 'Personal', 123, '1', 'Melee', 4, NO_BOOK));
  const warzones = (list) => editForce('Greens', { fields: { army: 'Mechanicum', warzones: list } });
  const recovered = () =>
    heresy()
      .play(byHand('Anna', 'addItem', 'Cloaking Array'))
      .play(annaRolls(6))
      .play(won({ mission: ['Rita', 'lostRelic'] }));

  test('G1: a penalty waits for the next game that the character fights', () => {
    const game = heresy()
      .play(annaRolls(4))
      .play(drew({ benched: ['Anna'] }));
    expect([game.stat('Anna', 'W'), game.play(drew()).stat('Anna', 'W')]).toEqual([2, 3]);
  });

  // prettier-ignore
  test.each([
    ['Command', 'Inspiring Presence, Intimidating Presence, The Dust of a Thousand Worlds, Master of the Vanguard, Target Priority, Coordinated Assault'],
    ['Strategic', 'Conqueror of Cities, Night Attacker, Master of Ambush, Strategic Genius, Divide to Conquer, Princeps of Deceit'],
    ['Personal', 'Master of Defence, Master of Offence, Master of Manoeuvre, Legendary Fighter, Tenacity, Immovable Object'],
    ['Tactical', 'Tactical Genius, Master of Interference, Well Prepared, Forward Planning, Master of Fate, Lead by Example'],
  ])('H2: any of the three dice can be picked on the %s table', (table, traits) => {
    const trait = (face) => heresy().page(create({}, table, face > 3 ? 456 : 123, `${face}`)).named('Hero').marks[0].detail;
    expect([1, 2, 3, 4, 5, 6].map(trait).join(', ')).toBe(traits);
  });

  test('H20: a new hero stays in the force’s only warzone when it enters another, and takes it into a new one', () => {
    expect(created(heresy(), {}).play(warzones('Calth, Mars')).field('Hero', 'location')).toBe('Calth');
    const game = created(heresy(), { warzone: 'Mars' });
    expect([game.field('Hero', 'location'), game.field('Greens', 'warzones')]).toEqual(['Mars', ['Calth', 'Mars']]);
    expect(created(heresy(), { warzone: 'Calth' }).field('Greens', 'warzones')).toEqual(['Calth']);
  });

  test('H20: with one warzone left, a Legion’s Primarch is there, and its hero is where they were assigned', () => {
    const legion = (list) => editForce('Reds', { fields: { army: 'Word Bearers', warzones: list } });
    const game = heresy().play(
      legion('Calth, Mars'),
      ...['Anna', 'Lorgar'].map((name) => edit(name, { fields: { warzone: 'Mars' } })),
    );
    const places = () => ['Anna', 'Bram', 'Lorgar'].map((name) => game.field(name, 'location'));
    expect(places()).toEqual(['Mars', '', 'Mars']);
    game.play(legion('Calth'));
    expect(places()).toEqual(['Mars', 'Calth', 'Calth']);
  });

  test('H20: nobody is warned for a character who has no warzone yet', () => {
    const fight = battle({ draw: ['Greens', 'Visitors'], fields: { foughtIn: 'Mars' } });
    expect(heresy().play(warzones('Calth, Mars')).obstacle(fight)).toBeUndefined();
  });

  test('H9: a relic that is won back needs a hero who is free', () => {
    const game = recovered().play(rollOn('Bram', 'injury', 5, 'Blues'));
    expect(game.page(settle('Rita', 'recoveredRelic', 'give')).outcome.problems).toMatchObject([
      { message: expect.stringContaining('no free hero') },
    ]);
  });

  test('H16: a relic of unconfirmed points is won back at the points that were given for it', () => {
    const game = heresy()
      .play(byHand('Anna', 'addItem', 'Cataphractii Primus', 35))
      .play(annaRolls(6));
    game.play(won({ mission: ['Rita', 'lostRelic'] })).play(settle('Rita', 'recoveredRelic', 'give'));
    expect(game.field('Bram', 'points')).toBe(100 + 20 + 35);
  });

  test('H16: losing one relic does not keep another from battle, and a relic that is lost again waits for no bearer', () => {
    const game = recovered()
      .play(byHand('Bram', 'addItem', 'Cloaking Array'))
      .play(rollOn('Bram', 'injury', 6));
    expect(game.matters('Rita')).toEqual(['Lost relic: Cloaking Array']);
    expect(game.play(recruit('Reds', 'Heir', { items: 'Phase-walker' })).obstacle(drew())).toBeUndefined();
  });

  test('H10: the Mechanicum, the Solar Auxilia and the Militia each have two places beside the Legions’', () => {
    const others = ['Mechanicum', 'Solar Auxilia', 'Imperialis Militia and Cults'];
    const game = heresy().play(...others.map((army) => force(army, 'Rita', { fields: { army, warzones: 'Calth' } })));
    for (const army of others) {
      const hero = (name) => recruit(army, `${name} of the ${army}`, { asHeStands: false });
      expect(game.play(recruit(army, `First of the ${army}`, {})).asks(hero('Second')).label).toMatch('relic');
      expect(game.play(recruit(army, `Second of the ${army}`, {})).asks(hero('Third')).override).toBe(true);
    }
  });

  test('a hero carries one copy of a relic', () => {
    expect(heresy().obstacle(recruit('Greens', 'Hero', { items: 'Phase-walker, Phase-walker' }))).toMatch('already');
  });
});
