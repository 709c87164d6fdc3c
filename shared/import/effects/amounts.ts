import { spellingsOf, type StatLabel } from '../stats.ts';

/** Something that a row can raise or lower. */
type Quantity = { stat: string } | { counter: string };

export interface Amount {
  quantity: Quantity;
  /** A number, or dice to be gained. */
  by: number | string;
  /** Where its phrase starts and ends in the sentence. */
  at: number;
  end: number;
}

const COUNTERS = [
  ['Experience', 'experience points', 'experience point', 'xp', 'exp'],
  ['Gold', 'gold crowns', 'gc'],
  ['Credits', 'credit'],
];
const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six'];
export const COUNT = String.raw`(\d?d\d{1,2}(?:\+\d)?|\d{1,4}|an?|${NUMBER_WORDS.join('|')})`;

export function countOf(written: string): number | string {
  if (/^\d?d\d/i.test(written)) return written.toUpperCase();
  return /^\d/.test(written) ? Number(written) : Math.max(1, NUMBER_WORDS.indexOf(written.toLowerCase()) + 1);
}

// Each quantity is replaced by a token, so that the phrases below need not know the rule set's words.
const TOKEN = String.raw`⟦\d+⟧`;
const OWNER = String.raw`(?:(?:his|her|their|its|your|the|this|both) )?(?:\w{1,20}['’]s )?`;
const AND_MORE = String.raw`(?:(?:,? and |, ?| ?[&/] ?)(?:his |her |their )?${TOKEN}){0,9}`;
const LIST = `(${TOKEN}${AND_MORE})`;
/** "Toughness tests" and "Toughness modifier" are named after the stat, but are not the stat. */
const NOT_ITS_NAMESAKE = String.raw`(?!${AND_MORE} (?:(?:roll|test|check|token|modifier|save|limit|maximum)s?\b|or ⟦))`;
const BEFORE_IT = String.raw`(?: [\w'’]{1,20}){0,5}?`;
/** Any other word after a stat may make it something else, as in "the Strength of the bow". */
const AFTER_IT = String.raw`(?: (?:characteristics?|scores?|values?|stats?|of (?:the|this) (?:model|warrior|hero|fighter|character)|is|are|gets?|will|must|be|ha(?:s|ve)|been|both|each|all|now|also|then|\w{2,20}ly)){0,5}?`;
/** A weapon’s stat, or the most that the character’s own could be. */
const NOT_THEIR_OWN = String.raw`(?<!\b(?:max|maximum|minimum|(?:weapon|mount)(?:s|['’]s|s['’])?) )`;
const DOWN = 'reduc|decreas|lower|drop|los|subtract|deduct|worse(?:n)?';
const VERB = String.raw`\b((?:${DOWN}|increas|improv|better|rais|gain|add|earn|receiv)(?:e|es|ed|s|t|ped|ing)?)`;
const UNIT = String.raw`(?:["″”]| inch(?:es)?)?`;

/** Each phrase names its groups in order: `v` gives the direction, `n` the size and `q` the quantities. */
const PHRASES = Object.entries({
  vqn: String.raw`${VERB}${BEFORE_IT} ${LIST}${AFTER_IT} by [-+]?${COUNT}\b`,
  qvn: String.raw`${LIST}${AFTER_IT} ${VERB}(?: \w{1,20})? by [-+]?${COUNT}\b`,
  vnq: String.raw`${VERB} [-+]?${COUNT}${UNIT}(?: \([^()]{0,40}\))? ?(?:additional |extra |permanent )?(?:points? )?(?:(?:of|from|to|in) )?${OWNER}${LIST}${NOT_ITS_NAMESAKE}`,
  '±nq': String.raw`(?<![\d⟧])([-+]) ?${COUNT}${UNIT} ?(?:penalty |bonus )?(?:(?:to|on|from|in) )?${OWNER}${LIST}${NOT_ITS_NAMESAKE}`,
  'q±n': String.raw`${LIST}:? ?([-+])${COUNT}\b(?! ?(?:to |on |⟦))`,
}).map(([order, source]) => ({ order: order.replace('±', 'v'), pattern: new RegExp(source, 'gi') }));

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** Returns a finder of phrases such as "-1 WS", "Toughness is reduced by 1" and "gains D3 experience". */
export function amountFinder(stats: readonly StatLabel[]): (sentence: string) => Amount[] {
  const terms = [
    ...stats.flatMap((stat) => spellingsOf(stat).map((word) => ({ word, quantity: { stat: stat.id } }))),
    ...COUNTERS.flatMap((words) => words.map((word) => ({ word, quantity: { counter: words[0] ?? '' } }))),
  ].filter(({ word }) => word && !/^(in|will)$/i.test(word));
  const longestFirst = terms.map(({ word }) => escaped(word)).sort((a, b) => b.length - a.length);
  const mention = new RegExp(
    String.raw`(?<![\p{L}'’])${NOT_THEIR_OWN}(?:${longestFirst.join('|')})(?![\p{L}'’])`,
    'giu',
  );

  return (sentence) => {
    const mentions: string[] = [];
    // A lone small letter is a word: "a", not Attacks.
    const marked = sentence.replace(mention, (word) =>
      /^\p{Ll}$/u.test(word) ? word : `⟦${mentions.push(word) - 1}⟧`,
    );
    const wordAt = (index: string): string => mentions[Number(index)] ?? '';
    const offsetOf = (at: number): number =>
      marked.slice(0, at).replace(/⟦(\d+)⟧/g, (_, index) => wordAt(index)).length;
    const found: Amount[] = [];
    let unread = marked;
    for (const { order, pattern } of PHRASES) {
      for (const match of [...unread.matchAll(pattern)]) {
        const group = (letter: string): string => match[order.indexOf(letter) + 1] ?? '';
        const verb = group('v');
        const size = group('n');
        const isLoss = new RegExp(`^(?:-|${DOWN})`, 'i').test(verb) || /^\w+ -\d/.test(match[0]);
        const count = countOf(size);
        // "Receives a wound" is damage, not a gain.
        if (/^receiv/i.test(verb) && /^an?$/i.test(size)) continue;
        unread = unread.replace(match[0], ' '.repeat(match[0].length));
        if (typeof count === 'string' && isLoss) continue;
        const span = { at: offsetOf(match.index), end: offsetOf(match.index + match[0].length) };
        for (const index of group('q').match(/\d+/g) ?? []) {
          const quantity = terms.find(({ word }) => word.toLowerCase() === wordAt(index).toLowerCase())?.quantity;
          if (quantity) found.push({ quantity, by: isLoss ? -Number(count) : count, ...span });
        }
      }
    }
    return found;
  };
}
