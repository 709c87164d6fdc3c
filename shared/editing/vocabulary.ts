import type { RuleSet } from '../model/rule-set.ts';
import type { Glossary } from '../rules/in-words.ts';

/** What a formula can be built from. */
export interface Vocabulary {
  rules: RuleSet;
  /** The type of each name in scope. */
  names: Record<string, string>;
  glossary: Glossary;
}
