import { groups, sum } from 'd3-array';
import { headcount } from '../model/condition.ts';
import type { Character } from '../model/holders.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { joined, list, section, type Block, type Span, type Text } from './model.ts';
import type { Questionnaire } from './rehearsal.ts';

/** Room is left for this many who are asked the same, if that is only a roll, or else for fewer. Most of an army's units may fall. */
const SLOTS = { rolls: 6, questions: 3 };

const LINE: Span = { blank: 'line' };

/** The label and the boxes, if a casualty is asked nothing but one roll. */
function onlyRoll(lines: Text[]): { label: string; dice: Span[] } | undefined {
  const [span, ...others] = lines.flat();
  if (others.length > 0 || typeof span !== 'object' || !('together' in span)) return undefined;
  const [label, ...dice] = span.together;
  return typeof label === 'string' ? { label: label.trim(), dice } : undefined;
}

function linesFor(rules: RuleSet, alike: Character[], questions: Text[]): Text[] {
  const models = sum(alike, (character) => headcount(rules, character));
  const roll = onlyRoll(questions);
  if (roll) {
    const slot: Text = [{ together: [LINE, ...roll.dice, ' then ', { blank: 'dash' }] }];
    return [[{ strong: roll.label }, ' ', ...joined(Array<Text>(Math.min(models, SLOTS.rolls)).fill(slot), ' ')]];
  }
  const names: Span[] =
    alike.length > SLOTS.questions && !rules.units
      ? Array<Span>(SLOTS.questions).fill({ together: [{ strong: 'Who? ' }, LINE] })
      : alike.map(({ name }) => ({ strong: `${name}.` }));
  return names.map((name) => [name, ' ', ...joined(questions, ' '), ' then ', LINE]);
}

/** Room for the casualty rolls, in the Battle page's order. Those who would be asked the same share their lines. */
export function casualtyStrip(rules: RuleSet, characters: Character[], blanks: Questionnaire): Block[] {
  const asked = characters
    .map((character) => ({ character, questions: blanks('casualty', character.id) }))
    .filter(({ questions }) => questions.length > 0);
  const lines = groups(asked, ({ questions }) => JSON.stringify(questions)).flatMap(([, alike]) =>
    linesFor(
      rules,
      alike.map(({ character }) => character),
      alike[0]?.questions ?? [],
    ),
  );
  return section({ text: 'Casualties', aside: 'Who fell, their dice, then any further rolls' }, list(lines));
}
