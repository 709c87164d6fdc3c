import { editsBetween, valueAt, type RuleEdit } from '../model/rule-edits.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Draft } from '../play/request.ts';
import { FORMAT } from './entry.ts';

// From format 1 to format 2. A file has not been checked yet, so whatever is of the wrong shape is passed through.

type Json = Record<string, unknown>;

const isObject = (data: unknown): data is Json => typeof data === 'object' && data !== null && !Array.isArray(data);

function eachOf(list: unknown, migrate: (object: Json) => unknown): unknown {
  return Array.isArray(list) ? list.map((one) => (isObject(one) ? migrate(one) : one)) : list;
}

/** Format 2 only adds to what a rule set can say. */
export function migratedRules(rules: Json): Json {
  return rules['format'] === 1 ? { ...rules, format: FORMAT } : rules;
}

function migratedChange(change: Json): Json {
  if (change['kind'] !== 'campaign' || !isObject(change['rules'])) return change;
  const { rules, ...rest } = change;
  return {
    ...rest,
    ruleEdits: Object.entries(migratedRules(rules as Json)).map(([section, now]) => ({ section, now })),
  };
}

/** It reads nothing but the entry, so every copy of the campaign gets the same result. */
export function migratedEntry(entry: unknown): unknown {
  if (!isObject(entry) || !isObject(entry['content'])) return entry;
  const { print, basis, ...content } = entry['content'];
  const parts = eachOf(content['parts'], (part) => ({ ...part, changes: eachOf(part['changes'], migratedChange) }));
  return { ...entry, content: { ...content, parts, changesHash: print, historyHash: basis } };
}

export function migratedCampaign(file: Json): Json {
  if (file['format'] !== 1) return file;
  const { rules, journal } = file;
  return {
    ...file,
    format: FORMAT,
    rules: isObject(rules) ? migratedRules(rules) : rules,
    journal: eachOf(journal, migratedEntry),
  };
}

/**
 * An unsaved edit of format 1 holds whole sections, and does not say what it started from. A rule that it lacks was
 * removed only if the campaign began with it. Any other was probably added since, and stays.
 */
export function migratedDraft(draft: Draft, origin: RuleSet, present: RuleSet): Draft {
  const isMeant = (edit: RuleEdit): boolean =>
    edit.now !== undefined || !edit.id || valueAt(origin, edit) !== undefined;
  const deeds = draft.request.deeds.map((deed) => {
    if (deed.kind !== 'campaign' || !deed.rules) return deed;
    const { rules, ...rest } = deed;
    return { ...rest, ruleEdits: editsBetween(present, { ...present, ...rules }).filter(isMeant) };
  });
  return { ...draft, request: { ...draft.request, deeds } };
}
