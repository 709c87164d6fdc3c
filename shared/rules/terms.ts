import { fieldsFor, storedValue } from '../model/attributes.ts';
import { distinctTerms, itemTerm, keywordsOf, markTerm, termNamed, termsIn, withMentions } from '../model/glossary.ts';
import type { Term } from '../model/glossary.ts';
import type { Character, Force } from '../model/holders.ts';
import { entriesOf, entryOf } from '../model/listed.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { World } from '../model/state.ts';
import { Evaluator } from './evaluator.ts';

function typeTerm(rules: RuleSet, { listed, type }: Character): Term | undefined {
  return entryOf(termsIn(rules).types, listed) ?? (type ? termNamed(rules, type, ['types', 'glossary']) : undefined);
}

/** Those that the glossary gives a character, then those of their type. */
export function keywordsFor(world: World, character: Character): Term[] {
  const { rules } = world.campaign;
  const evaluator = new Evaluator(world);
  const earned = (rules.glossary ?? []).flatMap(({ id, when }) =>
    when && evaluator.about(character.id, when) === true ? id : [],
  );
  return distinctTerms([
    ...entriesOf(termsIn(rules).glossary, earned),
    ...keywordsOf(rules, typeTerm(rules, character)),
  ]);
}

/** The words of the glossary that a holder's list fields name. */
function wordsInFields(rules: RuleSet, holder: Character | Force): Term[] {
  const values = fieldsFor(rules, holder).map((field) => storedValue(holder.fields, field));
  const names = values.filter((value) => Array.isArray(value)).flat();
  return names.map((name) => termNamed(rules, name)).filter(({ id }) => id);
}

/** All that a player may need reminding of about a character or a force, blanks included. */
export function termsFor(world: World, holder: Character | Force, withItems = true): Term[] {
  const { rules } = world.campaign;
  const type = holder.kind === 'character' && typeTerm(rules, holder);
  return withMentions(rules, [
    ...(holder.kind === 'character' ? keywordsFor(world, holder) : []),
    ...(type ? [{ ...type, keywords: undefined }] : []),
    ...wordsInFields(rules, holder),
    ...holder.marks.flatMap((mark) => markTerm(rules, mark) ?? []),
    ...(withItems ? holder.items.map((item) => itemTerm(rules, item)) : []),
  ]);
}
