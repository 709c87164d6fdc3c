import { capitalised } from '../../base/words.ts';
import type { StatLabel } from '../stats.ts';
import { amountFinder, COUNT, countOf, type Amount } from './amounts.ts';
import { GAME, isAffirmed, isUncertain, qualifiesTheLast, saysNoMore, termOf, type Span } from './clauses.ts';

/** What a row's text seems to do. A string in place of a number is dice, such as "D3". */
export type SuggestedEffect =
  | { kind: 'stat'; stat: string; by: number; /** For good, if left out. */ games?: number | string }
  | { kind: 'miss'; games: number | string }
  | { kind: 'die' }
  | { kind: 'captured' }
  | { kind: 'loseItems' }
  | { kind: 'counter'; label: string; by: number | string }
  | { kind: 'trait'; label: string };

interface Finding extends Span {
  effect: SuggestedEffect;
}

const MAX_LENGTH = 4000;
const GEAR = '(?:weapons|equipment|wargear|gear|items|possessions)';

/** From here on, the text gives the outcomes of a further roll or of a choice. */
const BRANCH =
  /\broll(?:s|ing)? (?:again|(?:a |an |another |one )?(?:further )?\d?d\d|\w{1,5} more times)|\bre-?roll any\b|\bd\d+:|(?:^|[.\n] ?)\d(?: ?- ?\d[ =:]|\+? ?[=:])|\b(?:choose|pick) (?:one|between)|one of the following/i;

const MISS = new RegExp(
  String.raw`\b(?:miss(?:es)?|sits? out|skips?|(?:out|unavailable|out of action) for|(?:cannot|can't|may not|unable to) (?:fight|play|take part|participate|be used|be fielded)(?: in| for)?) (?:the |his |her |their |its |your )?(?:(?:next|following)(?: ${COUNT})?|${COUNT}) ${GAME}\b`,
  'gi',
);
const FATES: [SuggestedEffect, RegExp][] = [
  [
    { kind: 'die' },
    /^(?:dead|death|killed|slain)(?=[.!:]|$)|\b(?:is|are) (?:\w{1,12}ly )?(?:dead|killed|slain)\b|\b(?:dies|has died|you die)\b/gi,
  ],
  [
    { kind: 'captured' },
    /^captured(?=[.!:]|$)|\b(?:is|are|been) (?:captured|taken (?:prisoner|captive))\b|\bheld captive\b/gi,
  ],
  [
    { kind: 'loseItems' },
    new RegExp(
      String.raw`\b(?:loses?|robbed of|stripped of) (?:all |of |his |her |their |its |your ){0,3}${GEAR}\b|\b${GEAR}\b[^.;]{0,60}? (?:is|are) (?:lost|stolen)\b`,
      'gi',
    ),
  ],
];
const NAME = String.raw`\p{Lu}[\p{L}-]{2,30}(?: (?:(?:to|of|the) )?\p{Lu}[\p{L}-]{1,30}){0,3}`;
const TRAITS = [
  new RegExp(
    String.raw`\b(?:[Gg]ains?|[Ss]uffers from|subject to) (?:the )?["“‘']?(?!Experience|EXP)(${NAME})(?![\p{L}\d])`,
    'gu',
  ),
  /\b(?:gains?|has) the ["“‘']?([\p{L}-]{2,30}(?: [\p{L}-]{1,30}){0,3}?)["”’']? (?:skill|trait|(?:special )?rule|keyword|ability)\b/giu,
  /\b(immune to \p{L}{3,30}|causes? (?:fear|terror))\b/giu,
];

function plainFindings(sentence: string): Finding[] {
  const where = (pattern: RegExp, effect: (match: RegExpExecArray) => SuggestedEffect): Finding[] =>
    [...sentence.matchAll(pattern)].map((match) => ({
      effect: effect(match),
      at: match.index,
      end: match.index + match[0].length,
    }));
  const trait = ([, label = '']: RegExpExecArray): SuggestedEffect => ({
    kind: 'trait',
    label: capitalised(label),
  });
  return [
    ...where(MISS, ([, next, count]) => ({ kind: 'miss', games: countOf(next ?? count ?? '1') })),
    ...FATES.flatMap(([effect, pattern]) => where(pattern, () => effect)),
    ...TRAITS.flatMap((pattern) => where(pattern, trait)),
  ];
}

function amountFindings({ quantity, by, ...span }: Amount): Finding[] {
  if ('counter' in quantity) return [{ effect: { kind: 'counter', label: quantity.counter, by }, ...span }];
  return typeof by === 'number' ? [{ effect: { kind: 'stat', stat: quantity.stat, by }, ...span }] : [];
}

function understood(sentence: string, findings: Finding[]): SuggestedEffect[] {
  if (isUncertain(sentence, findings)) return [];
  return findings.flatMap(({ effect, ...span }) => {
    const term = isAffirmed(sentence, span.at) ? termOf(sentence, span, findings) : undefined;
    if (!term) return [];
    if (term.games === undefined) return [effect];
    if (effect.kind === 'stat') return [{ ...effect, games: term.games }];
    // Only a change to a stat can be made to wear off.
    return effect.kind === 'trait' || term.isOwn ? [] : [effect];
  });
}

function plainWords(text: string): string {
  return text
    .slice(0, MAX_LENGTH)
    .replace(/[‐‑–—−]/g, '-')
    .replace(/[*_]/g, '')
    .replace(/[^\S\n]+/g, ' ');
}

function sentencesOf(words: string, stats: readonly StatLabel[]): { sentence: string; findings: Finding[] }[] {
  const findAmounts = amountFinder(stats);
  return words.split(/(?<=[.!?])\s|\n/).map((written) => {
    const sentence = written.trim();
    const findings = [...findAmounts(sentence).flatMap(amountFindings), ...plainFindings(sentence)];
    return { sentence, findings: findings.toSorted((a, b) => a.at - b.at) };
  });
}

/** Suggests what a row seems to do: nothing negated, conditional, or left to a further roll. */
export function suggestEffects(text: string, stats: readonly StatLabel[]): SuggestedEffect[] {
  const [certain = ''] = plainWords(text).split(BRANCH, 1);
  const effects = sentencesOf(certain, stats).flatMap(({ sentence, findings }, at, all) =>
    qualifiesTheLast(all[at + 1]?.sentence ?? '') ? [] : understood(sentence, findings),
  );
  return [...new Map(effects.map((effect) => [JSON.stringify(effect).toLowerCase(), effect])).values()];
}

/** Whether the suggestions account for every word, so that nothing unread can change what they mean. */
export function isWhollyUnderstood(text: string, stats: readonly StatLabel[]): boolean {
  if (text.length > MAX_LENGTH) return false;
  return sentencesOf(plainWords(text), stats).every(({ sentence, findings }) => {
    const kinds = findings.map(({ effect }) => effect.kind);
    const isRest = kinds.includes('miss') && !kinds.includes('stat') && !kinds.includes('trait');
    const isRead = findings.length > 0 && understood(sentence, findings).length === findings.length;
    return !sentence || (isRead && saysNoMore(sentence, findings, isRest));
  });
}

/** A row's title may be only a name. If it is more, it must be understood like the rest. */
export function isTitleUnderstood(title: string, stats: readonly StatLabel[]): boolean {
  const isName = suggestEffects(title, stats).length === 0 && !/\d|\btempora/i.test(title);
  return isName || isWhollyUnderstood(title, stats);
}
