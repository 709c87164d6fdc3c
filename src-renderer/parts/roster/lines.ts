import { characterCounters, counterValue, sizeCounter, titlesOf } from '../../../shared/model/attributes.ts';
import {
  headcount,
  markEffect,
  markName,
  markText,
  roleLabel,
  shownStats,
  typeBesideName,
  whyOut,
} from '../../../shared/model/condition.ts';
import type { Character, Mark } from '../../../shared/model/holders.ts';
import { entryOf } from '../../../shared/model/listed.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';
import { statClass, statTitle } from './stat-look.ts';

interface Cell {
  text: string;
  title?: string;
  class: string;
}

/** A character's line on a roster. It is worked out in one go, as a page holds hundreds of cells. */
interface RosterLine {
  /** " ×3" for a group. */
  models: string;
  subtitle: string;
  /** The stats, then the counters. */
  figures: Cell[];
  tags: Cell[];
  equipment: string;
}

function figuresOf(rules: RuleSet, character: Character): Cell[] {
  const stats = shownStats(rules, character).map((shown) => ({
    text: shown.text,
    title: statTitle(rules, shown),
    class: `figure ${statClass(shown)}`,
  }));
  const counters = characterCounters(rules).map((counter) => ({
    text: counter.roles?.includes(character.role) === false ? '' : `${counterValue(character, counter)}`,
    class: 'figure',
  }));
  return [...stats, ...counters];
}

/** Marks of one name that change stats share a tag, which gives their sum. */
function markTags(rules: RuleSet, { marks }: Character): Cell[] {
  const shown = marks.filter(({ out }) => !out);
  const nameOf = (mark: Mark): string => (mark.stats ? mark.label : markName(mark));
  return [...new Set(shown.map(nameOf))].map((name) => {
    const alike = shown.filter((mark) => nameOf(mark) === name);
    const sums = rules.stats.map(
      ({ id }) => [id, alike.reduce((sum, { stats }) => sum + (stats?.[id] ?? 0), 0)] as const,
    );
    const stats = Object.fromEntries(sums.filter(([, by]) => by !== 0));
    const effect = markEffect(rules, { stats, book: alike[0]?.book });
    const text = [name, effect || (alike.length > 1 && `×${alike.length}`)].filter(Boolean).join(' ');
    return { text, title: alike.map((mark) => markText(rules, mark)).join('; '), class: 'tag' };
  });
}

/** One who was promoted keeps the group's type, which then does not tell their role. */
function mayHaveRisen(rules: RuleSet, { listed, role }: Character): boolean {
  const type = entryOf(rules.types, listed);
  return type ? type.role !== role : !sizeCounter(rules, role) && rules.roles.some(({ members }) => members);
}

/** `force` is named where the characters come from several. */
export function rosterLine(rules: RuleSet, character: Character, force?: string): RosterLine {
  const models = headcount(rules, character);
  const out = whyOut(rules, character);
  const type = typeBesideName(character);
  const role = rules.roles.length > 1 && (!type || mayHaveRisen(rules, character)) && roleLabel(rules, character.role);
  return {
    models: models > 1 ? ` ×${models}` : '',
    subtitle: [type, role, ...titlesOf(rules, character), force].filter(Boolean).join(' · '),
    figures: figuresOf(rules, character),
    tags: [...(out ? [{ text: out, class: 'tag alert' }] : []), ...markTags(rules, character)],
    equipment: character.items.map(({ name }) => name).join(', '),
  };
}
