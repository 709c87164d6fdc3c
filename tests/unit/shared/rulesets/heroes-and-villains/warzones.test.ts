import { expect, test } from 'vitest';
import { battle, deed, editForce, force, recruit } from '../../../../../scripts/play/moves.ts';
import { addPlace, arrangeMap, editPlace, removePlace } from '../../../../../scripts/play/place-moves.ts';
import { placesOf } from '../../../../../shared/model/places.ts';
import { placeHistoryOf } from '../../../../../shared/reports/place-history.ts';
import { Evaluator } from '../../../../../shared/rules/evaluator.ts';
import { suggestionsFor } from '../../../../../shared/rules/suggestions.ts';
import { whereabouts } from '../../../../../shared/rules/whereabouts.ts';
import { builtInRules } from '../../../../../shared/rulesets/index.ts';
import { updateFor } from '../../../../../shared/rulesets/update.ts';
import { placeIn } from '../../../support/dominion.ts';
import { opened, sample } from '../../../support/format-1.ts';
import { Game } from '../../../support/game.ts';

const army = (name, team, warzones, warzone = '') => [
  force(name, `Player of ${name}`, { team, fields: { warzones } }),
  recruit(name, `Lord of ${name}`, { stats: '6 5 4 4 3 5 4 10 2+', fields: { warzone } }),
];
const at = (foughtIn, fight) => battle({ ...fight, fields: { foughtIn } });
const names = (game) => placesOf(game.state).map(({ name }) => name);
const who = ({ state }, name) =>
  whereabouts(new Evaluator(state), placesOf(state))
    .get(placeIn(state, name).id)
    ?.map(({ name }) => name);
const record = (game, name) => placeHistoryOf(game.history.folds[0]).records[placeIn(game.state, name).id];

const heresy = () =>
  Game.of(
    builtInRules('heroes-and-villains'),
    ...army('Blue', 'Loyalists', 'Calth'),
    ...army('Grey', 'Loyalists', 'calth'),
    ...army('Red', 'Traitors', 'Calth, Armatura', 'Calth'),
    ...army('Black', 'Traitors', 'Armatura'),
  );

test('each warzone is one place however it is typed, with its characters, its battles and each team’s score', () => {
  const game = heresy()
    .play(at('Calth', { win: ['Red'], loss: ['Blue'] }))
    .play(at('CALTH', { win: [['Blue', 'Grey']], loss: ['Red'] }))
    .play(at('Calth', { draw: ['Grey', 'Orks'] }))
    .play(at('Armatura', { loss: ['Black'], win: ['Orks'] }));
  expect(names(game)).toEqual(['Calth', 'Armatura']);
  expect(who(game, 'Calth')).toEqual(['Lord of Blue', 'Lord of Grey', 'Lord of Red']);
  expect(record(game, 'Calth').battles).toHaveLength(3);
  // A win scores 3, once for allies of one team, and a draw 1.
  expect(record(game, 'Calth').scoreText).toBe('Loyalists 4, Traitors 3');
  expect(record(game, 'Armatura').scoreText).toBe('Traitors 0');
});

test('a renamed warzone keeps its forces, characters, pin and battles, and nobody is out of place there', () => {
  const game = heresy().play(at('Calth', { win: ['Red'], loss: ['Blue'] }), arrangeMap({ Calth: [10, 20] }));
  game.play(editPlace('Calth', { name: 'The Underworld' }));
  game.play(at('The Underworld', { win: ['Red'], loss: ['Blue'] }));
  expect(names(game)).toEqual(['The Underworld', 'Armatura']);
  expect(game.get('Red').fields.warzones).toEqual(['The Underworld', 'Armatura']);
  expect(who(game, 'The Underworld')).toHaveLength(3);
  expect(placeIn(game.state, 'The Underworld').pin).toEqual({ x: 10, y: 20 });
  expect(record(game, 'The Underworld').scoreText).toBe('Traitors 6, Loyalists 0');
});

test('a place that the club adds is offered as a warzone, and no two can share a name', () => {
  const game = heresy().play(addPlace('Nuceria'));
  expect(suggestionsFor(game.state, 'warzones')).toContain('Nuceria');
  expect(game.obstacle(addPlace('armatura'))).toMatch(/^Armatura has that name already/);
});

test('a warzone cannot be removed under its forces, and keeps its battles when they have all left', () => {
  const game = heresy().play(at('Armatura', { win: ['Black'], loss: ['Orks'] }));
  expect(game.obstacle(removePlace('Armatura'))).toMatch(/cannot be removed while/);
  game.play(...['Red', 'Black'].map((name) => editForce(name, { fields: { warzones: 'Calth' } })));
  const { deserted, records } = placeHistoryOf(game.history.folds[0]);
  expect(deserted.map(({ id, name }) => [name, records[id].battles.length])).toEqual([['Armatura', 1]]);
});

test('a released campaign’s warzones become places with the rules update, old battles included', async () => {
  const table = await opened(await sample('heroes-and-villains.muster'));
  const { state } = table.seat;
  const warzones = new Set(state.campaign.forces.flatMap((id) => state.holders.get(id).fields.warzones ?? []));
  const located = JSON.parse(await table.text()).journal.some(
    ({ content }) => content.request?.battle?.fields.foughtIn,
  );
  expect([placesOf(state), warzones.size > 0, located]).toEqual([[], true, true]);
  const keepOurs = () => 'keep';
  await table.play(
    '2027-01-01',
    deed({ kind: 'campaign', update: true, ruleEdits: (await updateFor(state.campaign.rules))!.edits }, keepOurs),
  );
  expect(placesOf(table.seat.state).map(({ name }) => name)).toEqual(expect.arrayContaining([...warzones]));
  expect(Object.keys((await table.ask('placeHistory')).records)).not.toEqual([]);
  expect(await table.ask('review')).toEqual([]);
});
