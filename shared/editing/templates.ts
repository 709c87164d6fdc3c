import { firstFree } from '../base/words.ts';
import { expressionsIn, fillTemplate, plain } from '../model/notation.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { inWords } from '../rules/in-words.ts';

export interface EditableText {
  shown: string;
  /** The template that some edited text stands for. */
  written(typed: string): string;
}

/**
 * A template as a box shows it: `Held by {matter.against.name}` is "Held by [the other force]".
 * `offered` are further expressions that can be typed in that way.
 */
export function editableText(rules: RuleSet, template: string, offered: string[] = []): EditableText {
  const literal = fillTemplate(template, () => '');
  const placeholders = new Map<string, string>();
  for (const source of new Set([...expressionsIn(template), ...offered])) {
    const words = inWords(rules, source, 'value').replaceAll('{', '');
    const isTaken = (text: string): boolean => literal.includes(text) || [...placeholders.values()].includes(text);
    const placeholder = firstFree(`[${words}]`, (copy) => `[${words} ${copy}]`, isTaken);
    placeholders.set(source, placeholder);
  }
  return {
    shown: fillTemplate(template, (source) => placeholders.get(source) ?? ''),
    written: (typed) =>
      [...placeholders].reduce((text, [source, words]) => text.replaceAll(words, () => `{${source}}`), plain(typed)),
  };
}
