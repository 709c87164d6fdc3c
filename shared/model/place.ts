import { pictureId } from '../base/pictures.ts';
import { id, name, prose, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { doc, maybe } from './notation.ts';
import type { StepsSchema } from './step.ts';

export const MAX_PLACES = 300;
/** A pin's position is counted in thousandths of the map's width and height, so it survives a new picture. */
export const MAP_SCALE = 1000;

/** Who can hold a place. A team is only a name that forces share. */
export const placeHolder = z.union([z.strictObject({ force: id }), z.strictObject({ team: name })]);

const coordinate = z.int().check(z.gte(0), z.lte(MAP_SCALE));
export const pin = z.strictObject({ x: coordinate, y: coordinate });

const side = z.int().check(z.gte(1), z.lte(100_000));

const mapPicture = z.strictObject({ id: pictureId, width: side, height: side });

export interface CampaignMap {
  picture?: z.infer<typeof mapPicture>;
  /** Each place has the ground that is nearest to its pin, and is next to those that it borders. */
  regions: boolean;
}

/** What is left out stays as it was. A `picture` of null takes the picture away. */
export const mapEdits = { picture: z.optional(z.nullable(mapPicture)), regions: z.optional(z.boolean()) };

/** What a place's form says. */
export const placeParticulars = z.strictObject({
  name,
  /** Points in the standings, while it is held. */
  worth: whole,
  tags: z.array(name),
  notes: prose,
  /** Ids in the rule set. */
  boons: z.array(id),
});

/** What holding a place does for a force. If a team holds it, that is each of the team's forces. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- `Boon` is inferred from it
export const boon = (steps: StepsSchema) =>
  z.strictObject({
    id,
    name,
    text: maybe(prose, 'A reminder of what it does in a game'),
    rolled: maybe(
      z.strictObject({ from: doc(whole, 'The lowest total'), to: doc(whole, 'The highest total') }),
      'The totals that give it when a `place` step rolls',
    ),
    gained: maybe(steps, 'Run for a force when it gains the place'),
    lost: maybe(steps, 'Run for a force when it loses the place'),
    afterBattle: maybe(steps, 'Run after each battle of a force that holds the place once the stakes are settled'),
    periodEnd: maybe(steps, 'Run for a force that holds the place when a period closes'),
  });

export const BOON_MOMENTS = ['gained', 'lost', 'afterBattle', 'periodEnd'] as const;
export type BoonMoment = (typeof BOON_MOMENTS)[number];

export type Boon = z.infer<ReturnType<typeof boon>>;
export type PlaceHolder = z.infer<typeof placeHolder>;
export type Pin = z.infer<typeof pin>;
export type PlaceParticulars = z.infer<typeof placeParticulars>;

export interface Place extends PlaceParticulars {
  id: string;
  holder?: PlaceHolder;
  /** The places that it is linked to. Each of them lists this one. */
  links: string[];
  pin?: Pin;
  /** Its earlier names, by which old battles still know it. */
  formerly: string[];
  removed?: boolean;
}

export function newPlace(id: string, name: string): Place {
  return { id, name, worth: 0, tags: [], notes: '', boons: [], links: [], formerly: [] };
}
