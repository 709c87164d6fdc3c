import type { Id } from '../base/schemas.ts';
import type { Crest } from '../model/crest.ts';
import type { Look } from '../model/flavour.ts';
import type { Photograph } from '../play/deeds/story.ts';
import type { TrackProgress } from '../rules/lists/tracks.ts';
import type { MapDrawing } from './map-drawing.ts';

/** A bare string is ordinary text. No span is ever markup: each writer escapes all of them. */
export type Span =
  | string
  | { strong: string }
  | { faint: string }
  /** A word that must be seen from across the room. */
  | { flag: string }
  /** A web address that the organiser wrote. It is the only text that a reader can follow. */
  | { link: string }
  /** Kept on one line if it can be, as a box is with its label. */
  | { together: Span[] }
  /** A chance in words, and the length of its bar, up to 1. */
  | { odds: string; bar: number }
  /** Experience boxes. A format with no pictures keeps only their text. */
  | { progress: TrackProgress }
  /** Something for a pencil: a box to tick, a box for a die, or a line, a short one or one across the page to write on. */
  | { blank: 'tick' | 'die' | 'line' | 'dash' };

export type Text = Span[];

export interface Column {
  label: string;
  /** Short values, such as stats. A format with no tables writes the label before each. */
  figure?: boolean;
  odds?: boolean;
}

export interface Row {
  cells: Text[];
  crest?: Crest;
  /** Lines under the cells, which stay on the same page. */
  notes?: Text[];
}

export interface Table {
  kind: 'table';
  /** Takes the place of the first column's label, so it is repeated with the header. */
  title?: string;
  aside?: string;
  crest?: Crest;
  /** Lines about the table as a whole. */
  lead?: Text[];
  /** It is set in small type, to be looked things up in. */
  small?: boolean;
  columns: Column[];
  rows: Row[];
}

/** How a figure has moved for several forces, over the campaign's battles. */
export interface Chart {
  title: string;
  /** For each sample, how many battles had been fought. */
  battles: number[];
  /** Highest first. A value is null until the force has joined. `pen` picks a dash, which is the force's own for the whole campaign. */
  lines: { name: string; pen: number; colour: string; values: (number | null)[] }[];
  /** Where each period after the first begins. */
  periods: { name: string; battles: number }[];
}

export interface Card {
  title: string;
  aside: string;
  crest?: Crest;
  figures: { label: string; value: Text }[];
  lines: Text[];
  foot: string;
}

export type Block =
  /** One that is `ofPictures` has nothing else under it, so a format with no pictures leaves it out. */
  | {
      kind: 'heading';
      text: string;
      aside?: string;
      newPage?: boolean;
      minor?: boolean;
      crest?: Crest;
      ofPictures?: boolean;
    }
  /** A `lead` is the one sentence that a reader must not miss. */
  | { kind: 'paragraph'; text: Text; lead?: boolean }
  | { kind: 'list'; items: Text[]; inColumns?: boolean }
  | Table
  /** The table gives the chart's last values, so a format with no pictures keeps only that. */
  | { kind: 'charted'; table: Table; chart: Chart }
  | { kind: 'cards'; cards: Card[] }
  /** Who fought a battle. */
  | { kind: 'sides'; sides: { crest: Crest; aside: string; verdict: string }[] }
  /** Someone's own words. A format with no pictures leaves the photographs out. */
  | { kind: 'story'; paragraphs: string[]; photographs: Photograph[]; isOrganisers?: boolean }
  /** The table of places says the same, so a format with no pictures leaves it out. */
  | { kind: 'map'; map: MapDrawing };

export type BlockOf<Kind extends Block['kind']> = Extract<Block, { kind: Kind }>;

export const startsSheet = (block: Block): block is BlockOf<'heading'> => block.kind === 'heading' && !!block.newPage;

export interface Report {
  title: string;
  /** What kind of report it is, such as "Status sheet". */
  what: string;
  /** When, or under which rules. */
  setting?: string;
  /** It is cut up or handed round, so its pages carry no title of their own. */
  handout?: boolean;
  blocks: Block[];
  look?: Look;
  /** `data:` addresses of the pictures that its blocks name. */
  pictures?: Record<Id, string>;
  /** Its characters as spreadsheet rows under a header, if it is about characters. */
  records?: (string | number)[][];
}

export const nameOfReport = ({ title, what }: Report): string => `${title} – ${what}`;
export const subtitleOf = ({ what, setting }: Report): string => dotted(what, setting);

type Maybe<T> = T | false | undefined | '';

export const present = <T>(things: Maybe<T>[]): T[] => things.filter((thing): thing is T => Boolean(thing));

export const dotted = (...parts: Maybe<string>[]): string => present(parts).join(' · ');

/** The texts that are not empty, with a separator between them. */
export function joined(texts: Maybe<Text>[], separator = ' · '): Text {
  return present(texts)
    .filter((text) => text.length > 0)
    .flatMap((text, index) => (index > 0 ? [separator, ...text] : text));
}

/** Lines without the empty ones. */
export const filled = (...lines: Maybe<Text>[]): Text[] => present(lines).filter((line) => line.length > 0);

/** "Label: text", or nothing if there is no text. */
export function labelled(label: string, text: Text | string): Text {
  return text.length > 0 ? [{ strong: `${label}:` }, ' ', ...(typeof text === 'string' ? [text] : text)] : [];
}

export const figures = (...labels: string[]): Column[] => labels.map((label) => ({ label, figure: true }));

const isEmpty = (block: Block): boolean =>
  (block.kind === 'list' && block.items.length === 0) ||
  (block.kind === 'table' && block.rows.length === 0 && !block.title);

export const isOnlyPictures = (block: Block): boolean =>
  block.kind === 'map' ||
  (block.kind === 'story' && block.paragraphs.length === 0) ||
  (block.kind === 'heading' && block.ofPictures === true);

/** Blocks under a heading, or nothing if they are all empty. */
export function section(heading: string | { text: string; aside?: string }, ...blocks: Maybe<Block>[]): Block[] {
  const body = present(blocks).filter((block) => !isEmpty(block));
  if (body.length === 0) return [];
  const words = typeof heading === 'string' ? { text: heading } : heading;
  return [{ kind: 'heading', ...words, ...(body.every(isOnlyPictures) && { ofPictures: true }) }, ...body];
}

export const list = (items: Text[]): Block => ({ kind: 'list', items });
export const paragraph = (...text: Text): Block => ({ kind: 'paragraph', text });
