import { expect, test } from 'vitest';
import { force, recruit, rollOn } from '../../../../../scripts/play/moves.ts';
import { drew, heresy } from '../../../support/armies.ts';
import { D6, rowOf, TWO_DICE } from '../../../support/game.ts';

const HELD = { open: ['Held by Blues'] };
const INJURY = [
  [2, 'Survived', {}],
  [3, 'Shaken', { forNow: { Ld: -1 } }],
  [4, 'Wounded', { forNow: { W: -1 } }],
  [5, 'Captured', HELD],
  [6, 'Fatality', { gone: 'Fatality' }],
];

const CAUSES = {
  'In the ordinary way': 0,
  'Fell Back': -1,
  'Caught in a Sweeping': -1,
  'In a Tank Shock': -1,
  'In a Challenge': 1,
};
const FALLS = Object.keys(CAUSES).flatMap((cause) =>
  [false, true].flatMap((instant) => [false, true].map((destroyer) => [cause, instant, destroyer])),
);
const THROWS = [
  ...D6.flatMap((die) => [
    ['Anna', die, die],
    ['Erebus', die, die],
  ]),
  ...TWO_DICE.map((dice) => ['Lorgar', dice, Math.min(Math.floor(dice / 10), dice % 10)]),
];

test.each(FALLS)(
  'every injury roll of every role, after "%s", Instant Death %s and Destroyer %s',
  (cause, instant, destroyer) => {
    for (const [who, faces, natural] of THROWS) {
      const total = natural + CAUSES[cause] + instant + destroyer;
      const failedEscape = total === 5 && who !== 'Anna' ? [1] : [];
      const answers = [{ 'How did': cause, 'Instant Death': instant, Destroyer: destroyer }, faces, ...failedEscape];
      const game = heresy().play(drew({ fell: { [who]: answers } }));
      const [result, condition] = rowOf(INJURY, total);
      expect(game.rolls[0]).toMatchObject({ total, result });
      expect(game.condition(who)).toEqual(condition);
    }
  },
);

test.each(D6)('a captured Primarch or Special Character rolls %i to escape', (die) => {
  const game = heresy().play(drew({ fell: { Lorgar: [55, die], Erebus: [5, die] } }));
  for (const who of ['Lorgar', 'Erebus'])
    expect(game.condition(who)).toEqual(die >= 4 ? { forNow: { W: -1, T: -1 } } : HELD);
});

test.each([
  ['command', 'Command Advance'],
  ['melee', 'Melee Advance'],
  ['morale', 'Morale Advance'],
  ['movement', 'Movement Advance'],
  ['characteristic', 'Characteristic Increase'],
])('H22: every row of the %s table is empty, and asks for the book’s page', (table, name) => {
  for (const die of D6)
    expect(heresy().asks(rollOn('Anna', table, die)).label).toBe(
      `What does Conquest, page 218 give for ${name} ${die}?`,
    );
});

const newcomer = (army, ...answers) => [
  force('New', 'Nell', { fields: { army } }),
  recruit('New', 'Hero', { asHeStands: false }, ...answers),
];

test.each([
  [
    'Command',
    'Inspiring Presence, Intimidating Presence, The Dust of a Thousand Worlds, Master of the Vanguard, Target Priority, Coordinated Assault',
  ],
  [
    'Strategic',
    'Conqueror of Cities, Night Attacker, Master of Ambush, Strategic Genius, Divide to Conquer, Princeps of Deceit',
  ],
  [
    'Personal',
    'Master of Defence, Master of Offence, Master of Manoeuvre, Legendary Fighter, Tenacity, Immovable Object',
  ],
  [
    'Tactical',
    'Tactical Genius, Master of Interference, Well Prepared, Forward Planning, Master of Fate, Lead by Example',
  ],
])('the %s Warlord table has its six traits', (table, traits) => {
  const offered = [123, 456].flatMap((dice) => heresy().offers(...newcomer('Mechanicum', 'No relic', table, dice)));
  expect(offered).toEqual(traits.split(', ').map((trait, index) => `${index + 1}: ${trait}`));
});

const FOR_ANYONE = {
  'Nanyte Blaster': 40,
  'Warp Shunt Field': 35,
  'Phase-walker': 45,
  'Combat Augment Array': 35,
  'Cloaking Array': 40,
  'Void Shield Harness': 40,
};

test.each([
  ['Imperialis Militia and Cults', {}],
  ['Solar Auxilia', { 'Metaphasic Reader': 45, 'Apex Digital Weapon': 35 }],
  ['Mechanicum', { 'Contagium Mechanica': 30, 'Cortica Primus': 30 }],
  ['Dark Angels', { 'Pyrix Extasis': 40 }],
  ["Emperor's Children", { 'Lucid Blade': 40 }],
  ['Iron Warriors', { 'Blind Helm of the Black Judges': 40 }],
  ['White Scars', { 'Parthinian Serpent': 50 }],
  ['Space Wolves', { 'Burning Claws': 40 }],
  ['Imperial Fists', { 'Indomitan Mantle': 50 }],
  ['Night Lords', { 'Nostraman Mancatcher': 40 }],
  ['Blood Angels', { 'Photonic Blade': 50 }],
  ['Iron Hands', { 'Grav Gauntlet': 40 }],
  ['World Eaters', { 'Earth Breaker Trident': 50 }],
  ['Ultramarines', { 'Gladius Invictus': 40 }],
  ['Death Guard', { 'Barbaran Thurible': 40 }],
  ['Thousand Sons', { 'Luminiferous Resonator': 35 }],
  ['Word Bearers', { 'Conversion Dissonator': 40 }],
  ['Salamanders', { 'Zeroth Conductor Shield': 50 }],
  ['Raven Guard', { 'Fractal Harrow-blade': 35 }],
  ['Alpha Legion', { Drakaina: 45 }],
])('a hero of the %s is offered the common relics and their army’s own, at their points', (army, own) => {
  const relics = { ...FOR_ANYONE, ...own };
  expect(heresy().offers(...newcomer(army))).toEqual([...Object.keys(relics), 'No relic']);
  for (const [name, cost] of Object.entries(relics))
    expect(
      heresy()
        .page(...newcomer(army, name))
        .named('Hero').items,
    ).toMatchObject([{ name, cost }]);
});

test('the Cataphractii Primus asks for its points', () => {
  const page = (...answers) => heresy().page(...newcomer('Sons of Horus', 'Cataphractii Primus', ...answers));
  expect(page().outcome.waiting[0].label).toMatch(/no price for the Cataphractii Primus/);
  expect(page(45).named('Hero').items).toMatchObject([{ cost: 45 }]);
});
