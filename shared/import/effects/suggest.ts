import { capitalised } from '../../base/words.ts';
import type { StatLabel } from '../stats.ts';
import { amountFinder, COUNT, countOf, type Amount } from './amounts.ts';

/** What a row's text seems to do. A string in place of a number is dice, such as "D3". */
export type SuggestedEffect =
  | { kind: 'stat'; stat: string; by: number; lasts: 'always' | 'battle' }
  | { kind: 'miss'; games: number | string }
  | { kind: 'die' }
  | { kind: 'captured' }
  | { kind: 'loseItems' }
  | { kind: 'counter'; label: string; by: number | string }
  | { kind: 'trait'; label: string };

interface Finding {
  effect: SuggestedEffect;
  at: number;
}

const MAX_LENGTH = 4000;
const GAME = '(?:game|battle|mission|match|scenario|fight)(?:e?s)?';
const GEAR = '(?:weapons|equipment|wargear|gear|items|possessions)';

/** From here on, the text gives the outcomes of a further roll or of a choice. */
const BRANCH =
  /\broll(?:s|ing)? (?:again|(?:a |an |another |one )?(?:further )?\d?d\d|\w{1,5} more times)|\bre-?roll any\b|\bd\d+:|(?:^|[.\n] ?)\d(?: ?- ?\d[ =:]|\+? ?[=:])|\b(?:choose|pick) (?:one|between)|one of the following/i;
const UNCERTAIN =
  /\b(?:if|unless|when|whenever|should|might|either|otherwise|instead|on an? (?:roll|result|\d)|re-?roll\w*|until the end|rest of the (?:turn|battle|game))\b/i;
const NEGATED_OR_OPTIONAL =
  /\b(?:not|no|may|can|never|cannot|nor|without|avoids?|escapes?|ignores?|nearly|almost|left for)\b|n['’]t\b/i;
const SOMEONE_ELSE = /\b(?:attacker|enemy|enemies|opponent|captor|killer|other|another|friendly)\b/i;
const NEXT_GAME = new RegExp(
  String.raw`\b(?:(?:for|in|during) (?:the |his |her |their |its |your )?(?:next|following|one|1)|next) (?:\w+/)?${GAME}\b`,
  'i',
);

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
    [...sentence.matchAll(pattern)].map((match) => ({ effect: effect(match), at: match.index }));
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

function amountFindings({ quantity, by, at }: Amount, lasts: 'always' | 'battle'): Finding[] {
  if ('counter' in quantity) return [{ effect: { kind: 'counter', label: quantity.counter, by }, at }];
  return typeof by === 'number' ? [{ effect: { kind: 'stat', stat: quantity.stat, by, lasts }, at }] : [];
}

/** Whether the clause that leads up to `at` affirms something of the character himself. */
function isAffirmed(sentence: string, at: number): boolean {
  const clause =
    sentence
      .slice(0, at)
      .split(/[,;:(]|(?<!\bmay\b(?! not).{0,80}) - |\b(?:but|and|so)\b/i)
      .at(-1) ?? '';
  return !NEGATED_OR_OPTIONAL.test(clause) && !SOMEONE_ELSE.test(clause);
}

/** Suggests only what a row does for certain: nothing negated, conditional, or left to a further roll. */
export function suggestEffects(text: string, stats: readonly StatLabel[]): SuggestedEffect[] {
  const plain = text
    .slice(0, MAX_LENGTH)
    .replace(/[‐‑–—−]/g, '-')
    .replace(/[*_]/g, '')
    .replace(/[^\S\n]+/g, ' ');
  const [certain = ''] = plain.split(BRANCH, 1);
  const sentences = certain.split(/(?<=[.!?])\s|\n/).map((sentence) => sentence.trim());
  const findAmounts = amountFinder(stats);
  const effects = sentences.flatMap((sentence) => {
    if (UNCERTAIN.test(sentence)) return [];
    const isTemporary = NEXT_GAME.test(sentence.replace(MISS, '')) && !/permanent/i.test(sentence);
    const amounts = findAmounts(sentence).flatMap((amount) =>
      amountFindings(amount, isTemporary ? 'battle' : 'always'),
    );
    const findings = [...amounts, ...plainFindings(sentence)].sort((a, b) => a.at - b.at);
    if (findings.some(({ at }) => /\bor (?:\w+ ){0,2}$/i.test(sentence.slice(0, at)))) return [];
    return findings.filter(({ at }) => isAffirmed(sentence, at)).map(({ effect }) => effect);
  });
  return [...new Map(effects.map((effect) => [JSON.stringify(effect).toLowerCase(), effect])).values()];
}
