import { remembered } from '../../base/remembered.ts';
import { capitalised } from '../../base/words.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { inWords } from '../../rules/in-words.ts';
import { languageOf, type Signature } from '../../rules/language.ts';
import { namedExpressionsOf } from '../../rules/named-expressions.ts';
import { pathOf, type Syntax } from '../../rules/syntax.ts';
import { BUILT_IN, namesFor, shapesOf } from '../../rules/view-types.ts';
import { pathTo } from '../conditions.ts';
import type { Vocabulary } from '../vocabulary.ts';

/** A named thing that a formula can use: a figure of the character's, an earlier answer, a function. */
export interface Term {
  /** As `keyOf` gives it. */
  key: string;
  label: string;
  group: string;
  /** The types of what it is given, if it is a call. */
  takes: string[];
  /** Its expression, given those of what it takes. */
  write(given: string[]): string;
}

/** Tells terms apart, whatever they are given. */
export function keyOf(node: Syntax): string {
  if (node.op === 'call') return `${node.args[0]}/${node.args[1].length}`;
  if (node.op === 'rcall') return `${pathOf(node.args[1]).join('.')}.${node.args[0]}/${node.args[2].length}`;
  return pathOf(node).join('.');
}

/** These would offer everything a second time, or are only for book-keeping. An expression can still use them. */
const UNOFFERED = new Set(['force', 'player', 'lasting', 'matters', 'id', 'string', 'int', 'lowerAscii']);

const BLANKS = ['first', 'second', 'third', 'fourth'];

interface Path {
  names: string[];
  source: string;
  type: string;
}

function pathsFrom(shapes: Record<string, Record<string, string>>, path: Path): Path[] {
  const fields = path.names.length < 3 ? Object.entries(shapes[path.type] ?? {}) : [];
  const deeper = fields
    .filter(([key]) => !UNOFFERED.has(key))
    .flatMap(([key, type]) =>
      pathsFrom(shapes, { names: [...path.names, key], source: pathTo(path.source, key), type }),
    );
  return [path, ...deeper];
}

const fits = (type: string, wanted: string): boolean =>
  type === wanted || (type === 'dyn' && ['int', 'string'].includes(wanted));

function findTerms({ rules, names, glossary }: Vocabulary, wanted: string): Term[] {
  const blanked = new Map([...glossary, ...BLANKS.map((blank): [string, string] => [blank, '…'])]);
  const say = (source: string): string => inWords(rules, source, wanted === 'bool' ? 'condition' : 'value', blanked);
  const groupOf = (name: string): string =>
    name in namesFor('character') ? capitalised(inWords(rules, name, 'value')) : 'From earlier steps';
  const roots = Object.entries(names).map(([name, type]): Path => ({ names: [name], source: name, type }));
  const shapes = shapesOf(rules);
  const isFigure = (key?: string): boolean => wanted === 'int' && !Object.hasOwn(BUILT_IN.character, key ?? '');
  const things = roots
    .flatMap((root) => pathsFrom(shapes, root))
    .filter(({ type, names }) => type === wanted && (!names.includes('before') || isFigure(names[2])))
    .map(({ names, source }): Term => {
      return {
        key: names.join('.'),
        label: say(source),
        group: names.includes('before') ? 'Before the battle' : groupOf(names[0] ?? ''),
        takes: [],
        write: () => source,
      };
    });

  const call = ({ name, takes }: Signature, group: string, owner?: string): Term => {
    const callee = owner ? `${owner}.${name}` : name;
    const write = (given: string[]): string => `${callee}(${given.join(', ')})`;
    const label =
      rules.expressions?.find(({ id }) => id === callee)?.label ?? say(write(BLANKS.slice(0, takes.length)));
    return { key: `${callee}/${takes.length}`, label, group, takes, write };
  };
  const { callable } = namedExpressionsOf(rules);
  const isAtHand = (type: string): boolean => type in LITERALS || roots.some((root) => root.type === type);
  const calls = languageOf(rules)
    .signatures.filter(({ name, takes, gives }) => !UNOFFERED.has(name) && fits(gives, wanted) && takes.every(isAtHand))
    .flatMap((signature) => {
      const named = callable.get(signature.name);
      if (named) return [...named.reads].every((name) => name in names) ? call(signature, 'Named in these rules') : [];
      if (!signature.of) return call(signature, 'Worked out');
      const owners = roots.filter(({ type }) => type === signature.of && type in shapes);
      return owners.map(({ source }) => call(signature, groupOf(source), source));
    });
  const all = [...things, ...calls];
  return all.filter(({ key }, at) => all.findIndex((other) => other.key === key) === at);
}

/** Every formula of a page asks for nearly the same terms, on each keystroke. */
const termsUnder = remembered<RuleSet, Map<string, Term[]>>(() => new Map());

export function termsOf(vocabulary: Vocabulary, wanted: string): Term[] {
  const known = termsUnder(vocabulary.rules);
  const key = JSON.stringify([wanted, vocabulary.names, [...vocabulary.glossary]]);
  if (!known.has(key)) known.set(key, findTerms(vocabulary, wanted));
  return known.get(key) as Term[];
}

/** What a new value of each plain type starts as. */
export const LITERALS: Record<string, string> = {
  int: '1',
  bool: 'true',
  string: "''",
  list: '[1]',
  'list<int>': '[1]',
  'list<string>': "['']",
};

export function startingTerm(vocabulary: Vocabulary, wanted: string): string {
  return (
    LITERALS[wanted] ??
    termsOf(vocabulary, wanted)
      .find(({ takes }) => takes.length === 0)
      ?.write([]) ??
    'self'
  );
}
