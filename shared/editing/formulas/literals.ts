import { splitList } from '../../base/typed.ts';
import { rulesIn } from '../../model/rule-edits.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { mentionsIn } from '../../rules/literals.ts';
import type { Option } from '../../rules/prompts.ts';
import { itemsOf, literalOf, nodesIn, quoted, syntaxOf, type Syntax } from '../../rules/syntax.ts';
import { optionsOf, type PlainControl } from '../controls.ts';
import type { Put } from './chains.ts';
import type { Vocabulary } from '../vocabulary.ts';

const NAMED = [
  'roles',
  'stats',
  'marks',
  'counters',
  'tables',
  'catalogues',
  'factions',
  'types',
  'items',
  'skillLists',
];

const BLANK: Option = { value: '', label: 'blank' };

const namedIn = (rules: RuleSet): Option[] => NAMED.flatMap((section) => optionsOf(rulesIn(rules, section)));

/** The words that each text of an expression has to be among, by where that text starts. */
export function choicesIn({ rules, names }: Vocabulary, source: string): Map<number, Option[]> {
  const syntax = syntaxOf(source);
  // Blank text mentions nothing, and here it is about to be filled in.
  for (const node of nodesIn(syntax)) if (literalOf(node) === '') Object.assign(node, { args: ' ' });
  const labelled = (value: string): Option =>
    namedIn(rules).find((one) => one.value === value) ?? { value, label: value };
  const mentions = mentionsIn(rules, syntax, names).filter(({ catalogue }) => !catalogue);
  return new Map(mentions.map(({ node, words }) => [node.start, words.map(labelled)]));
}

/** The tags and ids that functions such as `is` and `holds` know things by. */
function knownWords(rules: RuleSet): Option[] {
  const tags = NAMED.flatMap((section) => rulesIn(rules, section)).flatMap((rule) =>
    'tags' in rule ? (rule.tags as string[]) : [],
  );
  const totals = optionsOf(rules.army?.totals ?? []);
  return [...[...new Set(tags)].map((value) => ({ value, label: value })), ...totals, ...namedIn(rules)];
}

export const isLiteral = (node: Syntax): boolean => itemsOf(node).every((item) => literalOf(item) !== undefined);

/** The box for a number, a text, or a list of either. `choices` are all that the text can be, if that is known. */
export function literalControl(
  rules: RuleSet,
  node: Syntax,
  type: string,
  choices: Option[] | undefined,
  put: Put,
): PlainControl {
  const values = itemsOf(node).map(literalOf);
  const putList = (items: (string | number)[]): void => put(`[${items.join(', ')}]`);
  if (type === 'list<string>') {
    const words = values.map(String);
    const onchange = (ticked: string[]): void => putList(ticked.map(quoted));
    const options = [...(words.includes('') ? [BLANK] : []), ...(choices ?? [])];
    if (choices) return { type: 'ticks', label: 'Which', options, value: words, onchange };
    return {
      type: 'parsed',
      label: 'Words, with commas between',
      value: words.join(', '),
      onchange: (text) => onchange(splitList(text)),
    };
  }
  if (node.op === 'list') return { type: 'numbers', label: 'Numbers', value: values as number[], onchange: putList };
  const [value] = values;
  if (typeof value === 'number')
    return { type: 'whole', label: 'Number', value, onchange: (number) => put(`${number}`) };
  const text = { label: 'Which', value: String(value), onchange: (word: string) => put(quoted(word)) };
  if (!choices) return { type: 'word', suggestions: () => knownWords(rules), ...text };
  return { type: 'choice', options: value === '' ? [BLANK, ...choices] : choices, ...text };
}
