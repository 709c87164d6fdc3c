import type { Id } from '../../base/schemas.ts';
import { rulesIn } from '../../model/rule-edits.ts';
import { languageOf } from '../../rules/language.ts';
import { mentionsIn } from '../../rules/literals.ts';
import { literalOf, pathOf, sourceOf, syntaxOf, type Syntax } from '../../rules/syntax.ts';
import { HOLDER_TYPES } from '../../rules/view-types.ts';
import type { Vocabulary } from '../vocabulary.ts';

export type Removable = 'stats' | 'roles' | 'counters';

const NOTHING: Record<string, string> = { bool: 'false', string: "''" };

const nodeOf = (source: string): Syntax => syntaxOf(source) as Syntax;

/** Works out whatever `true` and `false` have settled. */
function folded(node: Syntax): Syntax {
  if (node.op === '!_' && typeof literalOf(node.args) === 'boolean') return nodeOf(`${!literalOf(node.args)}`);
  if (node.op === '?:' && typeof literalOf(node.args[0]) === 'boolean')
    return node.args[literalOf(node.args[0]) ? 1 : 2];
  if (node.op !== '&&' && node.op !== '||') return node;
  const decisive = node.op === '||';
  const open = node.args.filter((part) => literalOf(part) !== !decisive);
  return open.find((part) => literalOf(part) === decisive) ?? (open.length === 2 ? node : (open[0] ?? node.args[0]));
}

/** An expression as it must read once a stat, role or counter is gone: it counts as 0, and nobody has or is it. */
export function expressionWithout({ rules, names }: Vocabulary, source: string, section: Removable, id: Id): string {
  const syntax = syntaxOf(source);
  if (!syntax) return source;
  const language = languageOf(rules);
  const ids = rulesIn(rules, section).map((rule) => rule.id);
  const mentions = mentionsIn(rules, syntax, names).filter(
    ({ text, words }) => text === id && words.join() === ids.join(),
  );
  const isMention = (node: unknown): boolean => mentions.some((mention) => mention.node === node);
  const on = section === 'counters' && rules.counters?.find((counter) => counter.id === id)?.on;
  const owner = on ? HOLDER_TYPES[on] : section === 'stats' && 'Stats';
  const readsIt = (node: Syntax): boolean => {
    const path = pathOf(node);
    return path.at(-1) === id && language.typeAt(path.slice(0, -1), names) === owner;
  };
  const nothingFor = (node: Syntax): Syntax => {
    const found = language.typeOf(sourceOf(node), names);
    return nodeOf(('type' in found && NOTHING[found.type]) || '0');
  };

  function mended(node: Syntax): Syntax {
    if (node.op === 'value' || node.op === 'id') return node;
    const given: unknown[] = [node.args].flat(2);
    const isRank = node.op === 'rcall' && on && node.args[0] === 'rankIn' && literalOf(node.args[2][0]) === id;
    const isRole =
      node.op === 'rcall' && section === 'roles' && node.args[0] === 'is' && literalOf(node.args[2][0]) === id;
    if (node.op === '!=' && given.some(isMention)) return nodeOf('true');
    if (node.op === 'in' && node.args[1].op === 'list' && node.args[1].args.every(isMention)) return nodeOf('false');
    if (readsIt(node) || isRank || isRole || (node.op !== 'list' && given.some(isMention))) return nothingFor(node);
    const within = (part: unknown): unknown => {
      if (Array.isArray(part)) return part.filter((item) => !isMention(item)).map(within);
      return typeof part === 'object' && part !== null ? mended(part as Syntax) : part;
    };
    const next = { op: node.op, args: within(node.args) } as Syntax;
    return sourceOf(next) === sourceOf(node) ? node : folded(next);
  }

  const written = sourceOf(mended(syntax));
  return written === sourceOf(syntax) ? source : written;
}
