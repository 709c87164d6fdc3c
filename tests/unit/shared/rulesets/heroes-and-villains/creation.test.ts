import { expect, test } from 'vitest';
import {
  act,
  battle,
  byHand,
  deed,
  edit,
  editForce,
  force,
  recruit,
  settle,
} from '../../../../../scripts/play/moves.ts';
import { Evaluator } from '../../../../../shared/rules/evaluator.ts';
import { actionsFor } from '../../../../../shared/rules/matters.ts';
import { annaRolls, drew, heresy, lost, MARINE, won } from '../../../support/armies.ts';

const TWO_PLACES = 'A player may have two heroes or villains for each force that they play.';
const NO_BOOK = { 'No book': true };
const REST = ['Personal', 123, '1', 'Melee', 4, NO_BOOK];

const create = (army, more, ...answers) =>
  recruit(army, 'Hero', { stats: MARINE, cost: '100', asHeStands: false, ...more }, ...answers);
const secondForce = (army) => force('Second', 'Rita', { fields: { army, warzones: 'Isstvan' } });
const bearer = () => heresy().play(byHand('Anna', 'addItem', 'cloaking array'));
const relicLost = () => bearer().play(annaRolls(6));
const hunt = ['Rita', 'lostRelic'];

test('a new hero gets a relic, a Warlord trait, one advance and their force’s warzone', () => {
  const game = heresy().play(
    create('Greens', { items: 'Axe' }, 'Cortica Primus', 'Personal', 245, '5', 'Melee', 4, NO_BOOK),
  );
  expect(game.marks('Hero')).toEqual(['Warlord trait: Tenacity', 'Melee Advance, rolled 4']);
  expect([game.items('Hero'), game.field('Hero', 'location'), game.matters('Hero')]).toEqual([
    ['Axe', 'Cortica Primus'],
    'Calth',
    [],
  ]);
  expect(game.state.campaign.rules.roles[0].guide).toHaveLength(7);
});

test('the three traits come with a warning about their order, and the player can change the name', () => {
  expect(heresy().asks(create('Greens', {}, 'No relic', 'Personal', 123)).help).toMatch(
    /not been checked against the book/,
  );
  const game = heresy().play(
    create('Greens', {}, 'No relic', 'Personal', 123, '1', { 'Its name': 'Stubborn' }, 'Melee', 4, NO_BOOK),
  );
  expect(game.marks('Hero')).toContain('Warlord trait: Stubborn');
});

test('H2: matching dice are rolled again until three differ, and they are never added up', () => {
  const rolled = (...dice) => create('Greens', {}, 'No relic', 'Command', ...dice);
  expect(heresy().asks(rolled(444)).sides).toEqual([6, 6]);
  expect(heresy().asks(rolled(444, 41)).sides).toEqual([6]);
  expect(
    heresy()
      .offers(rolled(444, 41, 1, 6))
      .map((label) => label[0]),
  ).toEqual(['4', '1', '6']);
  expect(heresy().play(rolled(123, '1', 'Melee', 4, NO_BOOK)).said).toContain('Three dice, all different: 1, 2, 3');
});

test('H8: a hero costs the base, 20 and any relic, and advances add nothing', () => {
  const game = heresy()
    .play(create('Greens', {}, 'Phase-walker', ...REST))
    .play(battle({ win: ['Greens'], loss: ['Blues'] }));
  expect(game.play(settle('Hero', 'advance', 'roll', 'Morale', 1, NO_BOOK)).field('Hero', 'points')).toBe(165);
  expect(game.field('Lorgar', 'points')).toBe(375);
});

test('a relic typed among the wargear counts as one, and another army’s needs the organiser’s word', () => {
  expect(
    heresy()
      .play(create('Greens', { items: 'Axe, phase-walker' }, ...REST))
      .field('Hero', 'points'),
  ).toBe(165);
  expect(heresy().asks(create('Greens', { items: 'Drakaina' }))).toMatchObject({
    override: true,
    label: 'The Drakaina is a relic of the Alpha Legion.',
  });
});

test('H9: no action changes wargear, though the command unit and transport can be edited', () => {
  const game = heresy().play(edit('Anna', { fields: { commandUnit: 'Honour guard', transport: 'Spartan' } }));
  expect([game.field('Anna', 'commandUnit'), game.field('Anna', 'transport')]).toEqual(['Honour guard', 'Spartan']);
  expect(actionsFor(new Evaluator(game.state), game.get('Anna').id)).toEqual([]);
  expect(game.obstacle(act('Anna', 'buy'))).toBe('The rules have no action "buy".');
  expect(game.play(byHand('Anna', 'removeItem', 'It is lost')).items('Anna')).toEqual([]);
});

test('H9: a relic won back may go to any of the player’s heroes', () => {
  const game = relicLost()
    .play(secondForce('Mechanicum'), recruit('Second', 'Magos', {}))
    .play(won({ mission: hunt }));
  expect(game.offers(settle('Rita', 'recoveredRelic', 'give'))).toEqual(['Bram', 'Magos']);
  game.play(settle('Rita', 'recoveredRelic', 'give', 'Magos'));
  expect([game.items('Magos'), game.field('Magos', 'points'), game.matters('Rita')]).toEqual([
    ['Cloaking Array'],
    60,
    [],
  ]);
});

test('H10: a player’s Legions share two places, and their other armies have their own', () => {
  expect(heresy().asks(secondForce('Night Lords'), create('Second', {}))).toMatchObject({
    label: TWO_PLACES,
    override: true,
  });
  expect(heresy().asks(secondForce('Mechanicum'), create('Second', {})).label).toMatch(/relic/);
});

test('H10: as a setting, each Legion has two places', () => {
  expect(heresy({ places: 'each' }).asks(secondForce('Night Lords'), create('Second', {})).label).toMatch(/relic/);
  expect(heresy({ places: 'each' }).asks(create('Reds', {})).label).toBe(TWO_PLACES);
});

test('H11: a Fatality frees a place, and a captive does not', () => {
  expect(heresy().play(annaRolls(5)).asks(create('Reds', {})).label).toBe(TWO_PLACES);
  expect(heresy().play(annaRolls(6)).asks(create('Reds', {})).label).toMatch(/relic/);
});

test('H12: the limit of two holds at 4,000 points and not above, across a player’s allied detachments', () => {
  const game = heresy().play(secondForce('Mechanicum'), recruit('Second', 'Magos', {}));
  const allied = (armySize) =>
    game.obstacle(battle({ win: [['Reds', 'Second']], loss: ['Blues'], fields: { armySize } }));
  expect(allied('4,000')).toMatch(/^Rita: An army of 4,000 points or less/);
  expect(allied('4001')).toBeUndefined();
});

test('H12: team-mates count separately, and Primarchs and Special Characters not at all', () => {
  expect(
    heresy().obstacle(battle({ win: [['Reds', 'Greens']], loss: ['Blues'], fields: { armySize: '2000' } })),
  ).toBeUndefined();
});

test('H16: a lost relic is barred to that player in all their forces, and to nobody else', () => {
  const barred = 'Rita has lost the Cloaking Array, and must win a Relic Hunt before using it again.';
  expect(relicLost().obstacle(create('Reds', {}, 'Cloaking Array'))).toBe(barred);
  expect(relicLost().obstacle(secondForce('Mechanicum'), create('Second', { items: 'CLOAKING ARRAY' }))).toBe(barred);
  expect(relicLost().obstacle(create('Greens', {}, 'Cloaking Array', ...REST))).toBeUndefined();
});

test('H16: another of the player’s heroes who carries the same relic needs the organiser’s word to field it', () => {
  const game = bearer()
    .play(byHand('Bram', 'addItem', 'Cloaking Array'))
    .play(annaRolls(6));
  expect(game.asks(drew())).toMatchObject({
    override: true,
    label: expect.stringContaining('has lost the Cloaking Array'),
  });
});

test('H16: a Relic Hunt can be tried again, and once it is won a later hero can carry the relic', () => {
  const game = relicLost()
    .play(lost({ mission: hunt }))
    .play(drew({ mission: hunt }));
  expect(game.matters('Rita')).toEqual(['Lost relic: Cloaking Array']);
  game.play(won({ mission: hunt })).play(settle('Rita', 'recoveredRelic', 'keep'));
  expect(game.play(create('Reds', {}, 'Cloaking Array', ...REST)).items('Hero')).toEqual(['Cloaking Array']);
});

test('H16: a captive keeps their relic, and a failed Liberation loses it', () => {
  const game = bearer().play(annaRolls(5));
  expect(game.matters('Rita')).toEqual([]);
  expect(game.play(lost({ mission: ['Anna', 'liberation'] })).matters('Rita')).toEqual(['Lost relic: Cloaking Array']);
  expect(game.items('Anna')).toEqual(['Bolter']);
});

test('H17: Primarchs and Special Characters use no place, make no creation rolls and carry no relics', () => {
  for (const role of ['primarch', 'special']) {
    expect(heresy().play(create('Reds', { role })).marks('Hero')).toEqual([]);
    expect(heresy().asks(create('Reds', { role, items: 'Phase-walker' })).label).toMatch(/carry no relics/);
  }
});

test('H20: a force in two warzones asks where a newcomer goes, and keeps the club’s spelling', () => {
  const game = heresy().play(editForce('Greens', { fields: { warzones: 'Calth, Isstvan' } }));
  const unassigned = create('Greens', {}, 'No relic', ...REST);
  expect([game.obstacle(unassigned), game.asks(unassigned)]).toEqual(['Fill in “Assigned to”.', undefined]);
  expect(
    game.play(create('Greens', { fields: { warzone: 'isstvan' } }, 'No relic', ...REST)).field('Hero', 'location'),
  ).toBe('Isstvan');
  expect(game.field('Greens', 'warzones')).toEqual(['Calth', 'Isstvan']);
});

test('H20: fighting outside the assigned warzone is warned of, and a reassignment is recorded', () => {
  const away = (foughtIn, before) => battle({ win: ['Greens'], loss: ['Visitors'], fields: { foughtIn }, before });
  expect(heresy().obstacle(away('calth'))).toBeUndefined();
  expect(heresy().asks(away('Isstvan'))).toMatchObject({
    override: true,
    label: 'Egon is assigned to Calth, not Isstvan.',
  });
  expect(
    heresy()
      .play(away('Isstvan', { Egon: [true] }))
      .field('Egon', 'location'),
  ).toBe('Calth');
  const moved = heresy().play(away('Isstvan', { Egon: [{ Reassign: true }] }));
  expect([moved.field('Egon', 'location'), moved.field('Greens', 'warzones')]).toEqual([
    'Isstvan',
    ['Calth', 'Isstvan'],
  ]);
  expect(moved.said).toContain('Assigned to: Isstvan');
});

test('a Legion in one warzone has its Primarch and Special Characters there', () => {
  const game = heresy().play(
    edit('Lorgar', { fields: { warzone: 'Calth' } }),
    editForce('Reds', { fields: { warzones: 'Nuceria' } }),
  );
  expect(['Lorgar', 'Erebus'].map((name) => game.field(name, 'location'))).toEqual(['Nuceria', 'Nuceria']);
});

test('a club’s own Warlord table is offered beside the four', () => {
  const [warlord, ...others] = heresy().state.campaign.rules.catalogues;
  const entries = [...warlord.entries, { name: 'Siege', values: { 1: 'Sapper', 2: 'Gunner', 3: 'Warden' } }];
  const game = heresy().play(deed({ kind: 'campaign', rules: { catalogues: [{ ...warlord, entries }, ...others] } }));
  expect(game.offers(create('Greens', {}, 'No relic', 'Siege', 123))).toEqual(['1: Sapper', '2: Gunner', '3: Warden']);
});

test('a force has no army until one is chosen', () => {
  expect(heresy().obstacle(secondForce(''))).toBe('Choose the army.');
});
