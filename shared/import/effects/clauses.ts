import { COUNT, countOf } from './amounts.ts';

/** Where a phrase lies in its sentence. */
export interface Span {
  at: number;
  end: number;
}

/** How long an effect lasts. */
interface Term {
  /** For good, if left out. */
  games?: number | string;
  /** Whether its own clause says so, and not just its sentence. */
  isOwn: boolean;
}

export const GAME = '(?:game|battle|mission|match|scenario|fight)(?:e?s)?';
const ITS = '(?:(?:the|his|her|their|its|your|this) )';
const GAMES = new RegExp(
  String.raw`\b(?:(?:for|in|during) ${ITS}?(?:(?:next|following)(?: ${COUNT})?|${COUNT})|next(?: ${COUNT})?) (?:\w+/)?${GAME}\b(?: only)?`,
  'gi',
);
const FOR_GOOD = new RegExp(
  String.raw`\b(?:permanent(?:ly)?|for ?ever|for (?:good|life)|from now on|for the (?:rest|remainder) of ${ITS}(?:campaign|life|days))\b`,
  'gi',
);
/** Words that can follow a phrase and leave its meaning as it was. */
const ASIDE = new RegExp(
  String.raw`\b(?:characteristics?|stats?|scores?|points?|penalty|bonus|skill|trait|(?:special )?rule|instantly|outright|in action|as a result|to a minimum of \d|(?:of|from) ${ITS}(?:wounds|injuries|\w+ skill list)|by ${ITS}(?:\w+ )?(?:enemy|opponents?|warband|gang|army)|(?:(?:while|whilst|as) (?:\S+ ){0,3}?|to )?(?:recover|recuperat|heal)\w*)\b`,
  'gi',
);
const CLAUSE_END = /[,;:()]| - |\b(?:but|and|so)\b/i;
const CONDITION =
  /\b(?:if|unless|when|whenever|should|might|either|otherwise|instead|on an? (?:roll|result|\d)|re-?roll\w*|until|till|against|versus|vs|except|rest of the (?:turn|battle|game))\b/i;
const REPEATED = /\b(?:per|each|every)\b/i;
/** A clause that sets the others in a time or a place, or offers another outcome. */
const QUALIFIER = /^ ?(?:or|for|in|during|while|whilst|before|at|on|with|only)\b/i;
const NEGATED_OR_OPTIONAL =
  /\b(?:not|no|may|can|never|cannot|nor|without|avoids?|escapes?|ignores?|nearly|almost|left for)\b|n['’]t\b/i;
const SOMEONE_ELSE = /\b(?:attacker|enemy|enemies|opponent|captor|killer|other|another|friendly)\b/i;

/** The sentence with its phrases struck out, and everything else where it was. */
function around(sentence: string, spans: Span[]): string {
  return spans.reduce((text, { at, end }) => text.slice(0, at) + '·'.repeat(end - at) + text.slice(end), sentence);
}

const unexplained = (words: string): string => words.replace(GAMES, '').replace(FOR_GOOD, '').replace(ASIDE, '');

/** Whether the sentence hangs on a condition, or is one of a choice. */
export function isUncertain(sentence: string, spans: Span[]): boolean {
  const rest = unexplained(around(sentence, spans));
  const isChoice = /\bor (?:\w+ ){0,2}·/i.test(rest);
  return (
    isChoice ||
    REPEATED.test(rest) ||
    CONDITION.test(sentence) ||
    rest.split(CLAUSE_END).some((clause) => QUALIFIER.test(clause))
  );
}

/** Words that only say whom an effect is on, or join two effects. */
const FRAME =
  /\b(?:s?he|they|you|his|her|their|its|your|the|this|an?|all|(?:warrior|hero|fighter|character|model|unit)(?:['’]s)?|is|are|ha(?:s|ve)|must|will|be|at|and|but|also|now|gains?|gets?|suffers?|takes?|characteristics?|stats?|penalty|bonus|skill|trait|instantly|outright|to a minimum of \d)\b/gi;
const MENDING = /\b(?:(?:while|whilst|as) (?:\S+ ){0,3}?|to )?(?:recover|recuperat|heal)\w*/gi;

/** Whether the sentence says nothing beyond its phrases and how long they last. A rest may be said to be for healing. */
export function saysNoMore(sentence: string, spans: Span[], isRest: boolean): boolean {
  const rest = around(sentence, spans).replace(GAMES, '').replace(FOR_GOOD, '');
  return !/[\p{L}\d]/u.test((isRest ? rest.replace(MENDING, '') : rest).replace(FRAME, ''));
}

export function qualifiesTheLast(sentence: string): boolean {
  return /^(?:or|alternatively|(?:this|it|that)(?: \w+)? (?:only|lasts|ends|wears off)|lasts)\b/i.test(sentence);
}

/** Whether the clause that leads up to `at` affirms something of the character. */
export function isAffirmed(sentence: string, at: number): boolean {
  const clauses = sentence.slice(0, at).split(/[,;:(]|(?<!\bmay\b(?! not).{0,80}) - |\b(?:but|and|so)\b/i);
  const clause = clauses.at(-1) ?? '';
  return !NEGATED_OR_OPTIONAL.test(clause) && !SOMEONE_ELSE.test(clause);
}

function termsIn(words: string): Term['games'][] {
  const games = [...words.matchAll(GAMES)].map(([, ...counts]) => countOf(counts.find(Boolean) ?? '1'));
  return [...new Set([...games, ...(words.match(FOR_GOOD) ? [undefined] : [])])];
}

/** How long the phrase at `span` holds, or nothing if its clause goes on in words that could change its meaning. */
export function termOf(sentence: string, span: Span, all: Span[]): Term | undefined {
  const rest = around(sentence, all);
  const before = rest.slice(0, span.at).split(CLAUSE_END).at(-1) ?? '';
  const [after = ''] = rest.slice(span.end).split(CLAUSE_END, 1);
  if (/\p{L}/u.test(unexplained(after))) return undefined;
  const saysForGood = sentence.slice(span.at, span.end).match(FOR_GOOD);
  const own = saysForGood ? [undefined] : termsIn(`${before} ${after}`);
  const terms = own.length > 0 ? own : termsIn(rest);
  return terms.length > 1 ? undefined : { games: terms[0], isOwn: own.length > 0 };
}
