import fc from 'fast-check';
import { expect, test } from 'vitest';
import { usualChoices } from '../../../../scripts/play/choices.ts';
import { byHand, deed, editForce, force, rollOn } from '../../../../scripts/play/moves.ts';
import { blankRules } from '../../../../shared/editing/blank.ts';
import {
  columnDestination,
  hasLeft,
  roleFor,
  statDestination,
  valuesBy,
  withNewStats,
} from '../../../../shared/import/roster/fitting.ts';
import { likelyFaction } from '../../../../shared/import/roster/lists.ts';
import { withMarks } from '../../../../shared/import/roster/marks.ts';
import { readRosterText } from '../../../../shared/import/roster/read.ts';
import { fitted, recruitDeeds } from '../../../../shared/import/roster/recruits.ts';
import { stashDestination, stockDeed } from '../../../../shared/import/roster/stash.ts';
import { markText } from '../../../../shared/model/condition.ts';
import { CLOCKS } from '../../../../shared/model/holders.ts';
import { reportOf } from '../../../../shared/reports/report.ts';
import { csvOf } from '../../../../shared/reports/writers/csv.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { coreLists } from '../../../../shared/rulesets/mordheim/lists/index.ts';
import { annaRolls, crusade, drew, mordheim as warbands } from '../../support/armies.ts';
import { Game } from '../../support/game.ts';
import { json, lined, pick, profile } from './army-builder.ts';

const mordheim = builtInRules('mordheim');

/** Imports a sheet with every default left alone, and the usual answer to any choice that it lacks. */
function imported(start, text) {
  const { characters } = readRosterText(text);
  const { rules, destinations } = withNewStats(start, valuesBy(characters, 'stats'), (name) =>
    statDestination(start, name),
  );
  const columns = new Map(
    [...valuesBy(characters, 'extra').keys()].map((name) => [name, columnDestination(rules, name)]),
  );
  const fits = characters.map((one) => fitted(rules, one, { role: roleFor(rules, one), stats: destinations, columns }));
  const game = Game.of(rules, force('Rats', 'Ann'));
  const deeds = fits.flatMap((fit, at) => recruitDeeds(fit, game.get('Rats').id, `r${at}`, true));
  return {
    fits,
    game: game.play(
      ...deeds.map((one) => deed({ ...one, fields: { ...usualChoices(rules, 'character'), ...one.fields } })),
    ),
  };
}

test('several models are one group where the rules have groups, at the cost of one', () => {
  const { game } = imported(mordheim, 'Name,Count,Points,WS\nDogs,3,45,4');
  expect(game.get('Dogs')).toMatchObject({ role: 'henchman', cost: 15, counters: { members: 3 } });
});

test('several models are numbered characters where the rules have no groups', () => {
  const { game } = imported(blankRules, 'Name,Count,Points,WS\nGuard,2,30,4');
  expect(['Guard 1', 'Guard 2'].map((name) => game.get(name).cost)).toEqual([15, 15]);
});

test.each([
  ['HEROES', 'hero'],
  ['Henchmen', 'henchman'],
  ['Hired Swords', 'hired-sword'],
  ['HQ', 'hero'],
  ['Not hero', 'henchman'],
])('the role “%s” is %s', (role, id) => {
  expect(roleFor(mordheim, { role, count: 1 } as never)).toBe(id);
});

test('extra columns fill counters and fields, and the rest go to the background', () => {
  const { game } = imported(mordheim, 'Name,WS,Save,Exp,Race,Large creature,Motto\nUlf,4,5+,12,dwarf,Yes,Onward');
  expect(game.get('Ulf')).toMatchObject({
    counters: { xp: 12 },
    fields: { race: 'Dwarf', large: true },
    notes: 'Save: 5+\nMotto: Onward',
  });
});

test('a value that the rules cannot hold is pointed out and kept in the background', () => {
  const { fits, game } = imported(mordheim, 'Name,M,S,XP,Race\nUlf,fast,14,lots,Gnome');
  expect(fits[0].misfits.map(({ heading }) => heading)).toEqual(['M', 'S', 'XP', 'Race']);
  expect([game.stat('Ulf', 'M'), game.get('Ulf').notes]).toEqual(['-', 'M: fast\nS: 14\nXP: lots\nRace: Gnome']);
});

test('rules with no stats take the file’s, each of the kind that its values show', () => {
  const { game } = imported(blankRules, 'Name,M,WS,T,Save,Items\nUlf,6",3+,4,2+/4++,"Axe, great; Rope"\nBo,-,4+,3,5+,');
  expect(game.state.campaign.rules.stats).toMatchObject([
    { suffix: '"' },
    { better: 'lower' },
    { label: 'T' },
    { text: true },
  ]);
  expect([Object.values(game.get('Ulf').stats), game.items('Ulf')]).toEqual([
    [6, 3, 4, '2+/4++'],
    ['Axe, great', 'Rope'],
  ]);
});

test('a status that is one of the fates means that the character has left', () => {
  expect(
    ['Sold to slavers', 'dead', 'Ready', 'Out: Captured'].map((Status) =>
      hasLeft(mordheim, { extra: { Status } } as never),
    ),
  ).toEqual([true, true, false, false]);
});

const again = ({ history, state }) => imported(state.campaign.rules, csvOf(reportOf(history, { kind: 'status' }))).game;

test('our own export brings an injury back as a mark, counted once, and healing it gives the point back', () => {
  const game = again(warbands().play(annaRolls(22)));
  expect([game.marks('Anna'), game.stat('Anna', 'M'), game.get('Anna').notes]).toEqual([['Leg Wound'], 3, '']);
  expect(game.advancesDue('Anna')).toBe(0);
  expect(game.play(byHand('Anna', 'removeMark')).stat('Anna', 'M')).toBe(4);
});

test('our own export brings back each character’s race, size and title', () => {
  const sheet = 'Name,WS,Race,Large creature,Leader\nUlf,4,Dwarf,no,yes\nGrum,3,Ogre,yes,no';
  const game = again(imported(mordheim, sheet).game);
  expect(game.get('Ulf').fields).toMatchObject({ race: 'Dwarf', large: false, leader: true });
  expect(game.get('Grum').fields).toMatchObject({ race: 'Ogre', large: true, leader: false });
});

test('a captive of our own export is still out', () => {
  const { game } = imported(mordheim, 'Name,WS,Status\nUlf,4,Out: Captured by the Eels');
  expect(game.get('Ulf').marks).toMatchObject([{ label: 'Captured by the Eels', out: true }]);
});

const PROFILE = { M: '3', WS: '5', BS: '4', S: '3', T: '2', W: '1', I: '4', A: '1', LD: '8' };
const veteran = (...selections) => json(pick('model', 'Pilot', { profiles: [profile('Pilot', PROFILE)], selections }));
const upgrade = (name, more = {}) => pick('upgrade', name, more);
const under = (heading, ...selections) => upgrade(heading, { selections });

test.each([
  [
    'under headings',
    [
      under('Serious Injuries', upgrade('Leg Wound'), under('Chest Wound', upgrade('-1 T'))),
      under('Characteristic Increases', upgrade('+1 WS')),
      under('Skills', upgrade('Dodge')),
    ],
  ],
  [
    'in named groups',
    [
      upgrade('Leg Wound', { group: 'Serious Injuries' }),
      upgrade('Chest Wound', { group: 'Serious Injuries' }),
      upgrade('+1 WS'),
      upgrade('Dodge', { group: 'Skills::Speed Skills' }),
    ],
  ],
  [
    'loose among the equipment',
    [upgrade('Leg Wound'), under('Chest Wound', upgrade('-1 T')), upgrade('+1 WS'), upgrade('Dodge')],
  ],
])('a veteran’s injuries, advance and skill %s arrive as marks that the stats hold once', (_, history) => {
  const { game } = imported(
    { ...mordheim, ...coreLists },
    veteran(upgrade('Experience', { number: 24 }), under('Equipment', upgrade('Gaff')), ...history),
  );
  expect(game.get('Pilot')).toMatchObject({ counters: { xp: 24 }, stats: { M: 4, WS: 4, T: 3 } });
  expect(['M', 'WS', 'T'].map((stat) => game.stat('Pilot', stat))).toEqual([3, 5, 2]);
  expect(
    game
      .get('Pilot')
      .marks.map((mark) => markText(mordheim, mark))
      .sort(),
  ).toEqual(['Advance (+1 WS)', 'Chest Wound (−1 T)', 'Leg Wound (−1 M)', 'Skill: Dodge']);
  expect([game.items('Pilot'), game.advancesDue('Pilot')]).toEqual([['Gaff'], 0]);
});

test('a sheet’s Injuries and Skills columns become the marks that the rules would have given', () => {
  const { game } = imported(mordheim, 'Name,M,Injuries,Skills\nUlf,3,Leg Wound,"Dodge, Leap"');
  expect(game.get('Ulf').marks.map((mark) => markText(mordheim, mark))).toEqual([
    'Leg Wound (−1 M)',
    'Skill: Dodge',
    'Skill: Leap',
  ]);
  expect(game.stat('Ulf', 'M')).toBe(3);
});

test('a stash sets the force’s counters, and the rest of it is equipment', () => {
  const things = [
    upgrade('Gold', { number: 12 }),
    upgrade('Wyrdstone', { number: 2 }),
    under('Equipment', upgrade('Gold ring', { number: 2 }), lined('upgrade', 'Hound')),
  ];
  const { stash, characters } = readRosterText(json(under('Stash', ...things), lined('model', 'Pilot')));
  const game = Game.of(mordheim, force('Rats', 'Ann'));
  game.play(
    deed(
      stockDeed(
        game.get('Rats').id,
        stash.map((thing) => ({ ...thing, to: stashDestination(mordheim, thing.name) })),
      ),
    ),
  );
  expect([characters.length, game.items('Rats')]).toEqual([1, ['Gold ring', 'Gold ring', 'Hound']]);
  expect(game.get('Rats').counters).toMatchObject({ gold: 12, shards: 2 });
});

test('a warband is put on the list that its file names, or the only one that its types fit', () => {
  const rules = { ...mordheim, ...coreLists };
  const of = (faction, ...types) =>
    likelyFaction(rules, { faction, characters: types.map((type) => ({ type })) })?.name;
  expect([of('Reiklanders (1a)', 'Champion'), of(undefined, 'Vampire', 'Dregs'), of(undefined, 'Champion')]).toEqual([
    'Reikland',
    'Undead',
    undefined,
  ]);
});

test('a penalty from our own export still wears off after the next game', () => {
  const game = again(crusade().play(annaRolls(23)));
  game.play(force('Blues', 'Bill'), editForce('Rats', { name: 'Reds' }));
  expect([game.stat('Anna', 'W'), game.play(drew()).stat('Anna', 'W')]).toEqual([2, 3]);
});

test('a penalty wears off too when it is worded as the first release exported it', () => {
  const { value } = withMarks(
    builtInRules('crusade-of-vengeance'),
    { stats: {}, marks: [] },
    'Hurt (−1 W in their next game)',
  );
  expect(value.marks).toMatchObject([{ label: 'Hurt', stats: { W: -1 }, lasts: { clock: 'fought', count: 1 } }]);
});

test('an imported mark that the rules know still counts for them, so losing the other eye brings retirement', () => {
  const game = again(warbands().play(annaRolls(31, 1)));
  expect(game.play(rollOn('Anna', 'injuries', 31, 4)).get('Anna').gone).toBe('Retired');
});

test('typed marks never move a stat from what the sheet shows', () => {
  const sheet = 'Name,M,S,Marks\nUlf,3,3,Limp (-1 M); Cursed (-1 Luck)\nBo,10,3,Limp (-1 M)';
  const { game, fits } = imported(mordheim, sheet);
  expect([game.stat('Ulf', 'M'), game.marks('Ulf')]).toEqual([3, ['Limp', 'Cursed (-1 Luck)']]);
  expect([game.stat('Bo', 'M'), game.get('Bo').notes]).toEqual([10, 'Marks: Limp (-1 M)']);
  expect(fits[1].misfits[0].problem).toBe('M cannot be 10 with these marks in it.');
});

test('any mark reads back from the words that it is exported in', () => {
  const rules = { ...mordheim, stats: [...mordheim.stats, { id: 'save', label: 'Armour save', better: 'lower' }] };
  const shift = fc.integer({ min: -12, max: 12 }).filter(Boolean);
  const stats = fc.dictionary(fc.constantFrom('W', 'WS', 'S', 'save'), shift, { minKeys: 1, noNullPrototype: true });
  const lasts = fc.record({ clock: fc.constantFrom(...CLOCKS), count: fc.integer({ min: 1, max: 12 }) });
  const effects = fc
    .record({ stats, lasts, out: fc.constant(true) }, { requiredKeys: [] })
    .filter(({ lasts, out }) => !(out && lasts?.clock === 'fought'));
  const property = fc.property(effects, (effect) => {
    const mark = { label: 'Gored (badly)', ...effect };
    const { value } = withMarks(rules, { marks: [], stats: {} }, markText(rules, mark));
    expect(value.marks).toEqual([{ ...mark, id: expect.any(String) }]);
  });
  fc.assert(property, { seed: 8 });
});
