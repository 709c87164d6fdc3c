import { dequal } from 'dequal/lite';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from '../../../../shared/base/zod.ts';
import { controlsFor } from '../../../../shared/editing/derived/form.ts';
import { newRule } from '../../../../shared/editing/derived/rules.ts';
import { hasPageForEach, ruleSchema } from '../../../../shared/editing/derived/schemas.ts';
import { rootsOf, spotOfStep } from '../../../../shared/editing/derived/spots.ts';
import { NEW_STEPS, stepControls } from '../../../../shared/editing/derived/steps.ts';
import { formulaControls } from '../../../../shared/editing/formulas/builder.ts';
import { readNumbers } from '../../../../shared/editing/formulas/numbers.ts';
import { paragraphsOf, sentenceOf } from '../../../../shared/editing/rulebook.ts';
import { languageOf } from '../../../../shared/rules/language.ts';
import { stepsIn } from '../../../../shared/rules/nested-steps.ts';
import { ruleSet } from '../../../../shared/rules/schema.ts';
import { namesFor } from '../../../../shared/rules/view-types.ts';
import { builtIn, builtInRules } from '../../../../shared/rulesets/index.ts';

/** As a campaign holds them: no step stands in two places. */
const stored = (rules) => JSON.parse(JSON.stringify(rules));
const mordheim = stored(builtInRules('mordheim'));
const games = builtIn.map(stored);

/** Every box, dropdown and button of a form, those of its formulas included. */
function flattened(controls) {
  return controls.flatMap((control) => {
    if (typeof control !== 'object') return [];
    if (control.controls) return flattened(control.controls);
    if (control.type !== 'formula') return control;
    return flattened(formulaControls(control.vocabulary, control.value, control.wanted, control.onchange));
  });
}

/** The labels of the controls that change something when they are given what they show, or cannot show what they hold. */
function unfaithful(value, formOf) {
  let saved;
  return flattened(formOf((next) => (saved = next)))
    .filter((control) => 'onchange' in control)
    .filter((control) => {
      saved = value;
      control.onchange(control.value);
      return (
        !dequal(saved, value) ||
        (control.type === 'choice' && !control.options.some((one) => one.value === control.value))
      );
    })
    .map(({ label }) => `${label} in ${JSON.stringify(value).slice(0, 200)}`);
}

const seen = new Set();
/** Games share rules, and a rule's form need only be opened once. */
const isNew = (part) => seen.size < seen.add(JSON.stringify(part)).size;

test.each(games)('opening and saving every form of $name leaves its rules equal', { timeout: 60_000 }, (rules) => {
  const ofRules = rootsOf(rules)
    .filter(({ section, rule }) => section !== 'basedOn' && isNew(rule))
    .flatMap((spot) =>
      unfaithful(spot.rule, (onchange) =>
        controlsFor(ruleSchema(spot.section), { spot, label: '', value: spot.rule, onchange }),
      ),
    );
  const ofSteps = stepsIn(rules)
    .filter(isNew)
    .flatMap((step) => unfaithful(step, (onchange) => stepControls(rules, step, 'character', onchange)));
  expect([...ofRules, ...ofSteps]).toEqual([]);
});

test.each(games)('every procedure of $name has a heading, and every step a sentence with no code in it', (rules) => {
  expect(rules.procedures.filter(({ name }) => !name).map(({ id }) => id)).toEqual([]);
  const sentences = stepsIn(rules).map((step) => sentenceOf(rules, step, new Map()));
  expect(sentences.filter((text) => text.length < 5 || /\b(self|force)\.\w|undefined|&&|==/.test(text))).toEqual([]);
});

test('Mordheim’s experience reads as its rulebook does, with the working apart', () => {
  const paragraphs = paragraphsOf(mordheim, mordheim.procedures.find(({ id }) => id === 'experience').steps);
  const texts = (working) => paragraphs.filter(({ isWorking }) => isWorking === working).map(({ text }) => text);
  expect(texts(false)).toContain(
    'Gains experience equal to the survivor’s award (1) + the winning leader’s award + “Enemies put out” × the award for each (1) + “Scenario XP” + the underdog’s bonus.',
  );
  expect(texts(true).join()).toContain('Works out the underdog’s bonus: 1 for each of 51, 76, 101, 151, 301 that');
});

test('a form knows the list that an id is from, and the names that a step can use', () => {
  const { steps } = mordheim.procedures.find(({ id }) => id === 'experience');
  const award = steps.find(({ counter }) => counter === 'xp');
  const controls = flattened(stepControls(mordheim, award, 'character', () => undefined));
  const offered = (label) => controls.find((control) => control.label === label).options.map((option) => option.label);
  expect(spotOfStep(mordheim, award, 'character').rule.id).toBe('experience');
  expect(offered('Counter')).toContain('Gold crowns');
  expect(offered('What it is')).toEqual(
    expect.arrayContaining(['the underdog’s bonus', 'the character’s experience', 'For the winning leader']),
  );
});

test('whatever step is added, with whichever detail, can be kept on disk', { timeout: 60_000 }, () => {
  const bare = {
    ...mordheim,
    items: mordheim.items.slice(0, 3),
    types: [],
    tables: mordheim.tables.slice(-1),
    matters: [],
  };
  const holding = (step) => ({ ...bare, procedures: [{ id: 'new', steps: [step] }] });
  for (const { make } of NEW_STEPS) {
    const step = make(bare, 'character');
    const steps = [step];
    const menu = stepControls(holding(step), step, 'character', (next) => steps.push(next)).find(
      (control) => control?.type === 'menu',
    );
    for (const { perform } of menu?.items ?? []) perform();
    expect(z.safeParse(ruleSet.shape.procedures, [{ id: 'new', steps }]).error?.message).toBeUndefined();
    for (const one of steps) expect(sentenceOf(bare, one, new Map())).not.toContain('undefined');
  }
});

test.each(Object.keys(ruleSet.shape).filter(hasPageForEach))(
  'a new rule among the %s can be kept on disk, with any detail',
  (section) => {
    const rule = newRule(mordheim, section, 'new');
    const rules = [rule];
    const slot = {
      spot: { rules: mordheim, section, rule, path: [] },
      label: '',
      value: rule,
      onchange: (next) => rules.push(next),
    };
    for (const { perform } of controlsFor(ruleSchema(section), slot).find((control) => control?.type === 'menu')
      ?.items ?? [])
      perform();
    expect(rules.flatMap((one) => z.safeParse(ruleSchema(section), one).error?.message ?? [])).toEqual([]);
  },
);

test.each(['int', 'bool'])('whatever is chosen in a formula’s dropdowns, it still gives an %s', (wanted) => {
  const names = { ...namesFor('character'), total: 'int', chosen: 'Mark' };
  const vocabulary = { rules: mordheim, names, glossary: new Map() };
  const built = (moves) =>
    moves.reduce(
      (source, [which, option]) => {
        let next = source;
        const controls = formulaControls(vocabulary, source, [wanted], (written) => (next = written));
        const usable = controls.filter((control) => ['choice', 'button'].includes(control?.type));
        const control = usable[which % usable.length];
        if (control.onclick) control.onclick();
        else control.onchange(control.options[option % control.options.length].value);
        return next;
      },
      wanted === 'int' ? '1' : 'true',
    );
  const move = fc.tuple(fc.nat(50), fc.oneof(fc.nat(10), fc.nat(500)));
  fc.assert(
    fc.property(fc.array(move, { minLength: 1, maxLength: 6 }), (moves) => {
      const source = built(moves);
      expect([wanted, 'dyn'], source).toContain(languageOf(mordheim).typeOf(source, names).type);
    }),
    { seed: 30, numRuns: 150 },
  );
});

test.each([
  ['2, 5 9', [2, 5, 9]],
  ['11-13, 61', [11, 12, 13, 61]],
  ['-1, 4 to 5', [-1, 4, 5]],
  ['5-2', undefined],
  ['1-999', undefined],
  ['two', undefined],
  ['', undefined],
])('the results “%s” are %j', (typed, numbers) => {
  expect(readNumbers(typed).value).toEqual(numbers);
});
