import { remembered } from '../base/remembered.ts';
import type { Id } from '../base/schemas.ts';
import { folded } from '../base/words.ts';
import { concerned } from '../model/changes/index.ts';
import type { Part, TranscriptLine } from '../model/part.ts';
import { holderOf } from '../model/state.ts';
import { backdropOf } from '../story/backdrop.ts';
import { newsOf, type News } from '../story/news.ts';
import { runTogether } from '../story/sentences.ts';
import type { Content, Entry } from './entry.ts';
import { appliedParts, type Fold } from './fold.ts';
import type { History } from './history.ts';
import { byPlace, isEmpty, revisionsOf, winners } from './journal.ts';
import { closesPeriod } from './placing.ts';
import { provenanceOf } from './provenance.ts';
import { storiesIn, type Story } from './stories.ts';

interface ShownPart extends Pick<Part, 'who' | 'title' | 'lines'> {
  /** Why it is held back, if it is. */
  held?: string;
}

/** One revision, for reading. */
export interface ShownRevision extends Pick<Entry, 'id' | 'reason'> {
  title: string;
  /** What this revision did to the entry, such as "Corrected". */
  provenance: string;
  /** When this revision was written. */
  at: string;
  /** The day of the battle, or of writing. */
  date: string;
  scenario?: string;
  note: string;
  isBattle: boolean;
  isFromHome: boolean;
  empty: boolean;
  parts: ShownPart[];
}

export interface ChronicleEntry extends ShownRevision {
  slot: Id;
  period: string;
  /** It does not count, because another laptop recorded the same thing. */
  isDouble: boolean;
  /** Earlier revisions, latest first. */
  earlier: ShownRevision[];
  news: News;
  /** The words and photographs that it is made of. */
  stories: Story[];
  /** For a battle, the entries in which players have told of it, oldest first. */
  told: ChronicleEntry[];
}

export interface ChronicleQuery {
  /** Only what concerns this character, force or player. */
  about?: Id;
  search?: string;
  skip: number;
  take: number;
}

const mentions = ({ who, lines, changes }: Part, id: Id): boolean =>
  who?.id === id ||
  lines.some((line) => line.who?.id === id) ||
  changes.some((change) => concerned(change).includes(id));

/** With a character, only the result of a battle and the parts that mention them. */
const partsAbout = (parts: Part[], character?: Id): Part[] =>
  parts.filter((part) => !character || part.changes[0]?.kind === 'played' || mentions(part, character));

function shownRevision({ folds: [{ held }] }: History, entry: Entry, earlier: Entry[], character?: Id): ShownRevision {
  const { id, cause, reason, step, slot, content } = entry;
  const { battle, note = '' } = content.request ?? {};
  const shownParts = partsAbout(content.parts, character).map((part) => {
    const isOfAnother = ({ who }: TranscriptLine): boolean =>
      character !== undefined && part.changes[0]?.kind === 'played' && who !== undefined && who.id !== character;
    return {
      who: part.who,
      title: part.title,
      lines: part.lines.filter((line) => !isOfAnother(line)),
      held: held.get(slot)?.find((one) => one.part === part)?.because,
    };
  });
  return {
    id,
    provenance: provenanceOf(entry, earlier),
    // An undo carries the reason of the revision that it returns to, which is no reason for undoing.
    reason: cause === 'undo' ? undefined : reason,
    title: content.title,
    at: step.at,
    date: battle?.date ?? content.at,
    scenario: battle?.scenario,
    note,
    isBattle: battle !== undefined,
    isFromHome: content.parts.some(({ fromHome }) => fromHome),
    empty: isEmpty(entry),
    parts: shownParts,
  };
}

const textOf = remembered(({ title, request, parts }: Content): string => {
  const lines = parts.flatMap(({ who, lines }) => [who?.name, ...lines.map(({ text }) => text)]);
  for (const deed of request?.deeds ?? [])
    if ('photographs' in deed) lines.push(deed.text, ...deed.photographs.map(({ caption }) => caption));
  return folded(
    [...new Set([title, request?.note, request?.battle?.scenario, request?.battle?.date, ...lines])].join(' '),
  );
});

function newsIn(fold: Fold, entry: Entry, about?: Id): News {
  const parts = partsAbout(appliedParts(fold, entry), about);
  return newsOf(backdropOf(fold), [{ ...entry.content.request, parts }], about);
}

const searchableNews = new WeakMap<Content, string>();

function newsText(fold: Fold, entry: Entry): string {
  const known = searchableNews.get(entry.content);
  if (known !== undefined) return known;
  const { result = '', byForce } = newsIn(fold, entry);
  const text = folded(`${result} ${runTogether(byForce.flatMap(({ sentences }) => sentences))}`);
  searchableNews.set(entry.content, text);
  return text;
}

function concerns({ content }: Entry, id: Id): boolean {
  const fielded = content.request?.battle?.sides.some((side) => side.fielded.includes(id));
  return fielded || content.touches.includes(id) || content.parts.some((part) => mentions(part, id));
}

/** The stories of each battle, by its slot. One whose battle has been struck out is left to stand alone. */
function tellingsOf(history: History): Map<Id, Entry[]> {
  const { entries } = history.folds[0];
  const told = new Map<Id, Entry[]>(
    entries.flatMap(({ slot, content }) => (content.request?.battle ? [[slot, []]] : [])),
  );
  for (const entry of entries) told.get(storiesIn(history, entry)[0]?.battle ?? '')?.push(entry);
  return told;
}

/** What every page is taken from. A search asks for a page at each keystroke. */
const contentsOf = remembered((history: History) => {
  const [{ entries: inForce }] = history.folds;
  const told = tellingsOf(history);
  const latest = winners(history.journal.filter(({ erases }) => !erases));
  for (const { slot, content } of history.journal) if (content.answer) latest.delete(slot);
  for (const entry of inForce) latest.set(entry.slot, entry);
  for (const [slot, { entry }] of history.doubles) latest.set(slot, entry);
  for (const { slot } of [...told.values()].flat()) latest.delete(slot);
  return { inOrder: [...latest.values()].sort((a, b) => byPlace(b, a)), told, closings: inForce.filter(closesPeriod) };
});

/** A page of the chronicle, latest first. */
export function chronicleOf(
  history: History,
  { about, search = '', skip, take }: ChronicleQuery,
): { entries: ChronicleEntry[]; more: boolean } {
  const [fold] = history.folds;
  const { state } = fold;
  const holder = about === undefined ? undefined : holderOf(state, about);
  const character = holder?.kind === 'character' ? holder : undefined;
  const words = folded(search).split(' ').filter(Boolean);
  const { inOrder, told, closings } = contentsOf(history);
  const isAbout = (entry: Entry): boolean =>
    !holder || (entry.content.touches.includes(character?.force ?? holder.id) && concerns(entry, holder.id));
  const recordedText = (entry: Entry): string[] =>
    [entry, ...(told.get(entry.slot) ?? [])].map(({ content }) => textOf(content));
  // An entry that is struck out says nothing, and is found by what it last said.
  const lastSaid = (entry: Entry): Entry =>
    (isEmpty(entry) && revisionsOf(history.journal, entry.slot).findLast((old) => !isEmpty(old))) || entry;

  function find(textsOf: (entry: Entry) => string[]): Entry[] {
    const matches: Entry[] = [];
    for (const entry of inOrder) {
      const said = lastSaid(entry);
      if (isAbout(said) && words.every((word) => textsOf(said).some((text) => text.includes(word))))
        matches.push(entry);
      if (matches.length > skip + take) break;
    }
    return matches;
  }
  const recorded = find(recordedText);
  // Telling every entry takes far longer than reading its transcript, so it is done only when that finds nothing.
  const found = recorded.length > 0 ? recorded : find((entry) => [...recordedText(entry), newsText(fold, entry)]);
  function shown(entry: Entry): ChronicleEntry {
    const earlier = revisionsOf(history.journal, entry.slot).slice(0, -1);
    return {
      ...shownRevision(history, entry, earlier, character?.id),
      slot: entry.slot,
      isDouble: history.doubles.has(entry.slot),
      period: state.campaign.periods[closings.filter((closing) => byPlace(closing, entry) < 0).length] ?? '',
      earlier: earlier
        .map((old, index) => shownRevision(history, old, earlier.slice(0, index), character?.id))
        .reverse(),
      news: newsIn(fold, entry, character?.id),
      stories: storiesIn(history, entry),
      told: character ? [] : (told.get(entry.slot) ?? []).map(shown),
    };
  }
  return { entries: found.slice(skip, skip + take).map(shown), more: found.length > skip + take };
}
