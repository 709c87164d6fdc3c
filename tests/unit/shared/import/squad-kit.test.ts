import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRosterText } from '../../../../shared/import/roster/read.ts';
import { costs, json, lined, pick, profile, read } from './army-builder.ts';

const item = (name, number = 1, points = 0) => pick('upgrade', name, { number, costs: costs(points) });
const squad = (troopers, ...selections) =>
  pick('unit', 'Line Squad', {
    costs: costs(30),
    selections: [lined('model', 'Sergeant'), lined('model', 'Trooper', { number: troopers }), ...selections],
  });
const kit = (...selections) =>
  read(...selections).map(({ count, name, items }) => `${count} ${name}: ${items.join(', ')}`);
const held = (characters, name) =>
  characters.reduce((sum, { count, items }) => sum + count * items.filter((each) => each === name).length, 0);

test('a squad’s armour goes to every member, and its one banner to one trooper', () => {
  expect(kit(squad(9, item('Plate'), item('Banner', 1, 10), item('Horn', 1, 10)))).toEqual([
    '1 Sergeant: Plate',
    '7 Trooper: Plate',
    '1 Trooper: Plate, Banner',
    '1 Trooper: Plate, Horn',
  ]);
});

test('five bayonets for five models are one each', () => {
  expect(kit(squad(4, item('Bayonet', 5, 10)))).toEqual(['1 Sergeant: Bayonet', '4 Trooper: Bayonet']);
});

test('a squad’s transport gets none of its equipment', () => {
  const wagon = pick('upgrade', 'Wagon', {
    profiles: [profile('Wagon', { BS: '4', Front: '11', HP: '3', Type: 'Tank' }, 'Vehicle')],
  });
  expect(kit(squad(4, wagon, item('Plate')))).toEqual(['1 Sergeant: Plate', '4 Trooper: Plate', '1 Wagon: ']);
});

test('seven rifles and two flamers arm nine models', () => {
  expect(kit(lined('model', 'Zealot', { number: 9, selections: [item('Rifle', 7), item('Flamer', 2)] }))).toEqual([
    '2 Zealot: Flamer',
    '7 Zealot: Rifle',
  ]);
});

test('an upgrade that only its price shows to be the whole squad’s is pointed out', () => {
  const { characters, problems } = readRosterText(json(squad(4, item('Jump Pack', 1, 50))));
  expect([held(characters, 'Jump Pack'), problems]).toEqual([5, [expect.stringContaining('taken to be one each')]]);
});

test.each([2, 3, 5])('a group of %i that is armed alike stays one group', (number) => {
  const equipment = pick('upgrade', 'Starting Equipment (Crew)', {
    selections: [item('Club', 2, 6 * number), item('Sling', 1, 2 * number)],
  });
  const selections = [pick('model', 'Rowers', { number, costs: costs(20 * number) }), equipment];
  expect(read(lined('unit', 'Rowers', { selections }))).toMatchObject([
    { count: number, points: 28 * number, items: ['Club', 'Club', 'Sling'] },
  ]);
});

test('whatever a squad holds by number is read exactly, with all its models and points', () => {
  const things = fc.array(fc.record({ number: fc.integer({ min: 2, max: 8 }), points: fc.nat(60) }), { maxLength: 6 });
  const property = fc.property(fc.integer({ min: 2, max: 12 }), things, (troopers, bought) => {
    const characters = read(
      squad(
        troopers,
        item('Banner', 1, 10),
        ...bought.map(({ number, points }, at) => item(`Thing ${at}`, number, points)),
      ),
    );
    const total = (things, key) => things.reduce((sum, each) => sum + each[key], 0);
    expect(bought.map((_, at) => held(characters, `Thing ${at}`))).toEqual(bought.map(({ number }) => number));
    expect([held(characters, 'Banner'), total(characters, 'count')]).toEqual([1, troopers + 1]);
    expect(total(characters, 'points')).toBeCloseTo(40 + total(bought, 'points'), 9);
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});

test('the thirds of a squad’s 100 points still come to 100, besides its upgrades', () => {
  const selections = [
    lined('model', 'Trooper', { number: 3, costs: costs(100) }),
    item('Banner', 1, 10),
    item('Horn', 1, 10),
  ];
  const characters = read(pick('unit', 'Line Squad', { selections }));
  expect(characters.map(({ points }) => points)).toEqual(
    [33.33, 43.33, 43.33].map((share) => expect.closeTo(share, 1)),
  );
  expect(characters.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(120, 9);
});
