import { dequal } from 'dequal/lite';
import { fingerprint, mix } from '../base/hash.ts';
import { attempt, Refusal, refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { applyChange } from '../model/changes/index.ts';
import { headcount } from '../model/condition.ts';
import { fateOf, type Fate } from '../model/holders.ts';
import type { Part } from '../model/part.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { characterOf, emptyState, Overlay, type State } from '../model/state.ts';
import type { CampaignFile, Entry } from './entry.ts';
import { soundRules } from './rules-file.ts';

/** The campaign as a whole, among the things that an entry can touch. */
export const CAMPAIGN = 'campaign';

export interface HeldPart {
  part: Part;
  because: string;
}

/** What a run of entries adds up to. */
export interface Fold {
  entries: Entry[];
  state: State;
  /** Parts whose preconditions failed, by slot. */
  held: Map<Id, HeldPart[]>;
  /** Slots whose entries were worked out from a history that has since changed, with the hash of the one they have. */
  stale: Map<Id, number>;
  /** A running hash of all that has touched each force, player and place. */
  hashes: Map<Id, number>;
}

export type Origin = Pick<CampaignFile, 'name' | 'rules'>;

export function emptyFold({ name, rules }: Origin): Fold {
  return { entries: [], state: emptyState(name, rules), held: new Map(), stale: new Map(), hashes: new Map() };
}

/** A hash of all that an entry with these `touches` can have been worked out from. */
export function historyHashOf({ hashes }: Fold, touches: Id[]): number {
  const holders = touches.filter((id) => id !== CAMPAIGN);
  return holders.reduce((hash, id) => mix(hash, hashes.get(id) ?? 0), hashes.get(CAMPAIGN) ?? 0);
}

/** Checking takes far longer than folding, and each correction folds the same edits again. */
const verdicts = new Map<number, string | undefined>();

function requireWorking(rules: RuleSet): void {
  const key = fingerprint(rules);
  if (!verdicts.has(key)) verdicts.set(key, attempt(() => soundRules(rules)).problem);
  const problem = verdicts.get(key);
  if (problem) refuse(`With this edit the rules would not work. ${problem}`);
}

const FATE_WORDS: Record<Fate, string> = { active: 'is free', captive: 'is a captive', gone: 'has left the campaign' };

/** Losses that were recorded apart can add up to a whole group, though neither took its last member. */
function endEmptyGroups(before: State, world: Overlay): void {
  const { rules } = world.campaign;
  for (const group of [...world.changed.values()]) {
    if (group.kind !== 'character' || group.gone || headcount(rules, group) > 0) continue;
    if (headcount(rules, before.holders.get(group.id) ?? group) > 0)
      applyChange({ kind: 'fate', who: group.id, gone: 'Died out' }, world);
  }
}

/** Applies a part whole, or says why it is held back. Edited rules were checked when saved, unless it `isStale`. */
function applyPart(state: State, world: Overlay, { needs = [], changes }: Part, isStale: boolean): string | undefined {
  world.reset();
  try {
    for (const [id, needed] of needs) {
      const character = characterOf(state, id);
      const fate = fateOf(character);
      if (fate !== needed) refuse(`${character.name} ${FATE_WORDS[fate]} at that point.`);
    }
    for (const change of changes) applyChange(change, world);
    if (isStale) endEmptyGroups(state, world);
    if (isStale && world.campaign.rules !== state.campaign.rules) requireWorking(world.campaign.rules);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  state.campaign = world.campaign;
  for (const holder of world.changed.values()) state.holders.set(holder.id, holder);
  return undefined;
}

/** Adds an entry to a fold, in place. No rule is run: an entry carries its own changes. */
export function foldEntry(fold: Fold, entry: Entry): void {
  const { parts, touches, changesHash, historyHash } = entry.content;
  const past = historyHashOf(fold, touches);
  if (historyHash !== past) fold.stale.set(entry.slot, past);
  const held: HeldPart[] = [];
  const scratch = new Overlay(fold.state);
  for (const part of parts) {
    const because = applyPart(fold.state, scratch, part, historyHash !== past);
    if (because) held.push({ part, because });
  }
  if (held.length > 0) fold.held.set(entry.slot, held);
  for (const id of touches) fold.hashes.set(id, mix(fold.hashes.get(id) ?? 0, changesHash + held.length));
  fold.entries.push(entry);
}

function copyOf({ entries, state, held, stale, hashes }: Fold): Fold {
  const { campaign, holders } = state;
  return {
    entries: [...entries],
    state: { campaign, holders: new Map(holders) },
    held: new Map(held),
    stale: new Map(stale),
    hashes: new Map(hashes),
  };
}

/**
 * A correction says what its preview said, and an Undo what an earlier revision did, so one fold serves for both.
 * But a fold knows a held-back part by identity, so it cannot stand in for an equal copy of that entry.
 */
function foldsAlike({ held }: Fold, folded: Entry, entry?: Entry): boolean {
  if (folded === entry) return true;
  return folded.slot === entry?.slot && !held.has(entry.slot) && dequal(folded.content, entry.content);
}

function leadsTo(fold: Fold, entries: Entry[]): boolean {
  return fold.entries.every((folded, index) => foldsAlike(fold, folded, entries[index]));
}

/** Folds entries in order, carrying on from the first of the `known` folds that they extend. */
export function foldAll(origin: Origin, entries: Entry[], known: Fold[] = []): Fold {
  const start = known.find((fold) => leadsTo(fold, entries));
  if (start?.entries.length === entries.length && entries.every((entry, index) => entry === start.entries[index]))
    return start;
  const fold = start ? copyOf({ ...start, entries: entries.slice(0, start.entries.length) }) : emptyFold(origin);
  for (const entry of entries.slice(fold.entries.length)) foldEntry(fold, entry);
  return fold;
}

/** An entry's parts, without those that are held back. */
export function appliedParts({ held }: Fold, { slot, content }: Entry): Part[] {
  const back = held.get(slot);
  return back ? content.parts.filter((part) => !back.some((one) => one.part === part)) : content.parts;
}
