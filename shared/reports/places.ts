import type { Id } from '../base/schemas.ts';
import { counted, nameList } from '../base/words.ts';
import type { Fold } from '../journal/fold.ts';
import type { Place } from '../model/place.ts';
import { boonsInBrief, hasMap, holderName, placesOf } from '../model/places.ts';
import type { World } from '../model/state.ts';
import { Evaluator } from '../rules/evaluator.ts';
import { whereabouts } from '../rules/whereabouts.ts';
import { mapDrawing } from './map-drawing.ts';
import { filled, joined, labelled, present, section, type Block, type Column, type Text } from './model.ts';
import { placeHistoryOf } from './place-history.ts';

/** The map, or nothing if the campaign has none. */
export function mapBlocks(world: World, stakes: Id[] = []): Block[] {
  return hasMap(world) ? [{ kind: 'map', map: mapDrawing(world, { stakes }) }] : [];
}

/** The map, and a table that says all that it shows, for the formats that have no pictures. */
export function placesSection(fold: Fold): Block[] {
  const world = fold.state;
  const { records, deserted } = placeHistoryOf(fold);
  const places = [...placesOf(world), ...deserted];
  const here = whereabouts(new Evaluator(world), places);
  const isHeld = places.some(({ holder }) => holder);
  const columns = present<Column & { cell: (place: Place) => Text }>([
    {
      label: 'Place',
      cell: ({ name, tags }) => joined([[{ strong: name }], tags.length > 0 && [{ faint: tags.join(', ') }]], ' '),
    },
    isHeld && { label: 'Held by', cell: ({ holder }) => [holder ? holderName(world, holder) : { faint: 'Unclaimed' }] },
    places.some(({ boons }) => boons.length > 0) && {
      label: 'Boons',
      cell: (place) => [boonsInBrief(world.campaign.rules, place)],
    },
    Object.keys(records).length > 0 && {
      label: 'Score there',
      cell({ id }) {
        const record = records[id];
        return record ? [`${record.scoreText} `, { faint: `in ${counted(record.battles.length, 'battle')}` }] : [];
      },
    },
    places.some(({ worth }) => worth) && { label: 'Worth', figure: true, cell: ({ worth }) => [`${worth}`] },
  ]);
  const rows = places.map((place) => ({
    cells: columns.map(({ cell }) => cell(place)),
    notes: filled(labelled('Here', nameList(here.get(place.id) ?? []))),
  }));
  const table: Block = { kind: 'table', columns: columns.map(({ cell, ...column }) => column), rows };
  return section('Places', ...mapBlocks(world), table);
}
