import { expect, test } from 'vitest';
import { addPlace, arrangeMap, editPlace, givePlace } from '../../../../scripts/play/place-moves.ts';
import { newPlace } from '../../../../shared/model/place.ts';
import { freePins, neighboursOf, pointOf, regionsOf, sizeOf } from '../../../../shared/model/regions.ts';
import { mapDrawing } from '../../../../shared/reports/map-drawing.ts';
import { mapSvg } from '../../../../shared/reports/writers/map.ts';
import { dominion, placeIn } from '../../support/dominion.ts';
import { range } from '../../support/game.ts';

const MAP = { regions: true };
const pinned = (...pins) => pins.map(([x, y], index) => ({ ...newPlace(`p${index}`, `P${index}`), pin: { x, y } }));
const neighbours = (places, index) => neighboursOf(MAP, places, places[index]).map(({ name }) => name);
const areaOf = (outline) =>
  Math.abs(outline.slice(1).reduce((sum, [x, y], at) => sum + outline[at][0] * y - outline[at][1] * x, 0)) / 2;

function scattered(seed) {
  let state = seed;
  const next = () => (state = (state * 48271) % 2147483647) % 1001;
  return pinned(...range(0, seed % 15).map(() => [next(), next()]));
}

test('regions cover the map, each corner is nearest to its own pin, and a border has two sides', () => {
  const size = sizeOf(MAP);
  for (const places of range(1, 60).map(scattered)) {
    const regions = regionsOf(MAP, places);
    expect([...regions.values()].reduce((sum, outline) => sum + areaOf(outline), 0)).toBeCloseTo(
      size.width * size.height,
      2,
    );
    for (const [index, { id, name }] of places.entries()) {
      for (const [x, y] of regions.get(id)!) {
        const distances = places.map(({ pin }) => pointOf(pin, size)).map((at) => Math.hypot(at[0] - x, at[1] - y));
        expect(distances[index]).toBeCloseTo(Math.min(...distances), 2);
      }
      for (const other of neighbours(places, index)) expect(neighbours(places, Number(other.slice(1)))).toContain(name);
    }
  }
});

test('regions that would meet only beyond the map’s edge are not neighbours', () => {
  expect(neighbours(pinned([100, 500], [500, 510], [900, 500]), 0)).toEqual(['P1']);
});

test.each([
  ['one pin', [[500, 500]]],
  [
    'pins in a line',
    [
      [100, 100],
      [500, 500],
      [900, 900],
    ],
  ],
  [
    'two pins on one spot',
    [
      [300, 300],
      [300, 300],
      [700, 300],
    ],
  ],
  [
    'pins in the corners',
    [
      [0, 0],
      [1000, 1000],
      [0, 1000],
      [1000, 0],
    ],
  ],
])('a map of %s can be drawn', (_, pins) => {
  const { state } = dominion().play(arrangeMap({}, MAP));
  const svg = mapSvg(mapDrawing(state, { places: pinned(...pins) }));
  expect(svg.match(/<text/g)).toHaveLength(pins.length);
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
});

test('pinning the rest gives each a spot of its own, and moves none that is there', () => {
  for (const count of range(2, 40)) {
    const places = [...pinned([200, 200]), ...range(2, count).map((index) => newPlace(`n${index}`, ''))];
    const pins = freePins(MAP, places);
    expect(Object.keys(pins)).toEqual(places.slice(1).map(({ id }) => id));
    expect(new Set(Object.values(pins).map(({ x, y }) => `${x} ${y}`)).size).toBe(count - 1);
    for (const position of Object.values(pins).flatMap(({ x, y }) => [x, y])) expect(position).toBeLessThan(1000);
  }
});

test('without colour, holders differ by pattern and are named, and a stake is said as well as drawn', () => {
  const game = dominion().play(
    addPlace('Ford'),
    givePlace('Mine', 'Ravens'),
    givePlace('Farm', 'Birds'),
    givePlace('Ford', 'Wolves'),
  );
  game.play(arrangeMap({ Mine: [200, 200], Farm: [800, 200], Shrine: [200, 800], Ford: [800, 800] }, MAP));
  const svg = mapSvg(mapDrawing(game.state, { stakes: [placeIn(game.state, 'Shrine').id] }));
  const patterns = svg.match(/<pattern.*?<\/pattern>/g)!.map((pattern) => pattern.replace(/#\w{6}|id="[^"]*"/g, ''));
  expect(new Set(patterns).size).toBe(3);
  for (const holder of ['Ravens', 'Birds', 'Wolves']) expect(svg).toContain(`>${holder}</text>`);
  expect(svg).toContain('The map. Mine: Ravens. Farm: Birds. Shrine: unclaimed, at stake. Ford: Wolves.');
});

test('a map with too many pins to letter has no writing, and still names them to a screen reader', () => {
  const { state } = dominion().play(arrangeMap({ Mine: [200, 200], Farm: [800, 200] }, MAP));
  expect(mapSvg(mapDrawing(state, { mostLettered: 2 }))).toContain('>Farm</text>');
  const crowded = mapSvg(mapDrawing(state, { mostLettered: 1 }));
  expect(crowded).not.toContain('<text');
  expect(crowded).toContain('The map. Mine: unclaimed. Farm: unclaimed.');
});

test('a place’s name is only ever text on the map', () => {
  const game = dominion().play(editPlace('Mine', { name: '"><script>x</script>' }), arrangeMap({ Mine: [1, 1] }));
  expect(mapSvg(mapDrawing(game.state))).not.toMatch(/<script|"><\/script/);
});
