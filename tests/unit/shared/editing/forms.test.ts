import fc from 'fast-check';
import { expect, test } from 'vitest';
import { battle, force, recruit, settle } from '../../../../scripts/play/moves.ts';
import { amended } from '../../../../shared/editing/amending.ts';
import { blankRules } from '../../../../shared/editing/blank.ts';
import { dependsOnRole, readCondition, writeCondition } from '../../../../shared/editing/conditions.ts';
import { formOf, linesOf, NEW_EFFECTS, writeEffect } from '../../../../shared/editing/effects.ts';
import { newExpression, withParameter } from '../../../../shared/editing/expressions.ts';
import { Provisions } from '../../../../shared/editing/provisions.ts';
import { editableText } from '../../../../shared/editing/templates.ts';
import { casualtyTables, gateOf } from '../../../../shared/editing/wiring.ts';
import { soundRules } from '../../../../shared/journal/rules-file.ts';
import { languageOf } from '../../../../shared/rules/language.ts';
import { stepsIn } from '../../../../shared/rules/nested-steps.ts';
import { saySteps } from '../../../../shared/rules/steps/index.ts';
import { sourceOf, syntaxOf } from '../../../../shared/rules/syntax.ts';
import { builtIn, builtInRules } from '../../../../shared/rulesets/index.ts';
import { Game } from '../../support/game.ts';

const mordheim = builtInRules('mordheim');
const site = { subject: 'character', title: 'Grudge', text: 'Must charge them if able.' } as const;

/** One effect in the editor, worked through the controls that its form describes. */
class Editing {
  constructor(
    offer,
    public rules = blankRules,
  ) {
    const { make } = NEW_EFFECTS.find(({ label }) => label === offer)!;
    this.steps = writeEffect(this.provide((provisions) => make(provisions, site)));
  }

  provide = (work) => {
    const provisions = new Provisions(this.rules);
    const result = work(provisions);
    this.rules = provisions.rules;
    return result;
  };

  get controls() {
    const { effect } = linesOf(this.steps)[0];
    const set = (changes) => (this.steps = writeEffect(amended(effect, changes)));
    return formOf(effect, { rules: this.rules, wares: [], site, set, provide: this.provide });
  }

  enter(label, value) {
    this.controls.find((control) => control?.label === label).onchange(value);
    return this;
  }

  /** A campaign in which every casualty suffers the effect. */
  play(items = '') {
    const rules = soundRules({ ...this.rules, procedures: [{ id: 'fall', on: 'casualty', steps: this.steps }] });
    const counters = rules.counters?.length ? { money: '50' } : {};
    return Game.of(
      rules,
      force('Rats', 'Ann', { counters }),
      recruit('Rats', 'Ash', { type: 'Cave Troll', items }),
      recruit('Rats', 'Bo', { type: 'Goblin' }),
      force('Cats', 'Ben'),
      recruit('Cats', 'Flo', {}),
    );
  }
}
const falls = (fell) => battle({ win: ['Cats'], loss: ['Rats'], fell });

test('a new trait keeps its row’s wording', () => {
  expect(new Editing('Gain a trait').rules.marks).toEqual([{ id: 'grudge', label: 'Grudge', text: site.text }]);
});

test('a trait can name the enemy force, or the enemy who struck the blow', () => {
  const editing = new Editing('Gain a trait that names the enemy');
  expect(
    editing
      .play()
      .play(falls({ Ash: [] }))
      .marks('Ash'),
  ).toEqual(['Grudge: Cats']);
  const game = editing
    .enter('Whom it names', 'attacker')
    .play()
    .play(falls({ Ash: ['Flo'], Bo: ['Nobody in particular'] }));
  expect([game.marks('Ash'), game.marks('Bo')]).toEqual([['Grudge: Flo'], ['Grudge: Cats']]);
});

test('a condition on a type holds for that type alone, however it is capitalised', () => {
  const game = new Editing('Only if…')
    .enter('Condition', writeCondition({ kind: 'type', type: 'cave troll' }))
    .enter('If so', [{ do: 'fate', fate: 'dead' }])
    .play()
    .play(falls({ Ash: [], Bo: [] }));
  expect([game.get('Ash').gone, game.get('Bo').gone]).toEqual(['Dead', undefined]);
});

test('an agreed ransom frees a captive and pays the captor, and can be taken out of the rules again', () => {
  const editing = new Editing('Be captured').enter('An agreed ransom can settle it', true);
  const game = editing.play().play(falls({ Ash: [] }));
  game.play(settle('Ash', 'captured', 'ransom', '35'));
  expect([game.canPlay('Ash'), game.count('Rats', 'money'), game.count('Cats', 'money')]).toEqual([true, 15, 35]);
  const { ways } = editing.enter('An agreed ransom can settle it', false).rules.matters[0];
  expect(ways.map(({ id }) => id)).toEqual(['freed', 'stripped', 'killed']);
});

test('a ransom can be agreed and paid at the table', () => {
  const editing = new Editing('Pay an agreed ransom now');
  expect(saySteps(editing.rules, editing.steps)).toContain('loses money equal to “The ransom that was agreed”');
  const game = editing.play().play(falls({ Ash: ['20'] }));
  expect([game.count('Rats', 'money'), game.count('Cats', 'money')]).toEqual([30, 20]);
});

test('only items of one kind are lost, all of them or one', () => {
  const entries = ['Axe', 'Bow'].map((name) => ({ name, values: {} }));
  const armed = { ...blankRules, catalogues: [{ id: 'arms', name: 'Arms', itemTag: 'weapon', columns: [], entries }] };
  const editing = new Editing('Lose equipment', armed).enter('Kind of item', 'weapon');
  expect(editing.controls[2].options).toContainEqual({ value: 'weapon', label: 'listed in Arms' });
  expect(
    editing
      .play('Axe, Rope, Bow')
      .play(falls({ Ash: [] }))
      .items('Ash'),
  ).toEqual(['Rope']);
  const game = editing.enter('Equipment lost', 'ask').play('Axe, Rope, Bow');
  expect(game.offers(falls({ Ash: [] }))).toEqual(['Axe', 'Bow']);
});

test.each(NEW_EFFECTS)('“$label” is recognised in whatever language its questions are asked', ({ label }) => {
  const { steps } = new Editing(label, mordheim);
  const translated = JSON.parse(JSON.stringify(steps), (key, text) =>
    ['label', 'none'].includes(key) ? `¿${text}` : text,
  );
  expect(linesOf(translated).map(({ effect }) => effect?.kind)).toEqual([linesOf(steps)[0].effect.kind]);
});

test.each([
  [[{ do: 'count', counter: 'xp', by: '-min(5,self["xp"])' }], { kind: 'counter', amount: -5 }],
  [
    [
      { do: 'roll', dice: 'D6', bind: 'n' },
      { do: 'count', counter: 'xp', by: '(1+n)*5' },
    ],
    { kind: 'counter', amount: { dice: 'D6', times: 5, plus: 5 } },
  ],
  [
    [
      {
        do: 'if',
        test: '(self.headcount>1)',
        then: [{ do: 'count', counter: 'n', by: '-1' }],
        else: [{ do: 'fate', fate: 'x' }],
      },
    ],
    { kind: 'leave', members: 'n' },
  ],
])('an effect is recognised however its expressions are written: %#', (steps, effect) => {
  expect(linesOf(steps)).toMatchObject([{ effect }]);
});

test('every line of Mordheim’s injury and advance rows begins with a form', () => {
  const rows = mordheim.tables.filter(({ id }) => /injuries|Advance/.test(id)).flatMap(({ rows }) => rows);
  const formless = rows.filter(({ steps }) => linesOf(steps).some(({ effect }) => !effect));
  expect(formless.map(({ title }) => title)).toEqual([]);
});

test.each([
  'self.role == "hero"',
  '"hero"==self.role',
  "(self['role'] in ['hero'])",
  "!(self.role != 'hero')",
  "self.role != 'henchman' && self.role != 'hired-sword'",
  'self.xp > 1 && self.role == "hero"',
  'isHero()',
])('under %s, only heroes roll on the heroes’ table', (when) => {
  const expressions = [{ id: 'isHero', value: "self.role == 'hero'" }];
  const steps = [{ do: 'roll', table: 'injuries' }];
  for (const procedure of [{ when, steps }, { steps: [{ do: 'if', test: when, then: steps }] }]) {
    const rules = { ...mordheim, expressions, procedures: [{ id: 'fall', on: 'casualty', ...procedure }] };
    expect(rules.roles.map(({ id }) => casualtyTables(rules, id))).toEqual([['injuries'], [], []]);
  }
  expect(dependsOnRole({ ...mordheim, expressions }, { variants: [{ when, dice: 'D6' }] })).toBe(true);
});

test('what a condition asks besides a role is kept whole', () => {
  const gate = gateOf(mordheim, '(self.xp - (2 - 1) > 1 || self.fell) && self.role == "hero" && self.learns');
  expect(gate).toEqual({ roles: ['hero'], rest: '(self.xp - (2 - 1) > 1 || self.fell) && self.learns' });
  expect(readCondition('2<self.xp', mordheim)).toEqual({ kind: 'counter', owner: 'self', counter: 'xp', least: 3 });
});

test('an expression written back from its syntax gives the same number', () => {
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 4 },
      fc.nat(9).map(String),
      fc.tuple(tie('sum'), fc.constantFrom('+', '-', '*'), tie('sum')).map((parts) => `(${parts.join(' ')})`),
      tie('sum').map((inner) => `-(${inner})`),
      fc.tuple(tie('sum'), tie('sum')).map(([a, b]) => `((${a} > 3) == (${b} < 5 || false) ? ${a} : 1)`),
    ),
  }));
  const value = (source) => languageOf(blankRules).evaluate(source, () => undefined);
  fc.assert(
    fc.property(sum, (source) => value(sourceOf(syntaxOf(source))) === value(source)),
    { seed: 15, numRuns: 300 },
  );
});

test('a box shows an expression as words, and typing around them keeps it', () => {
  const text = editableText(mordheim, 'Held by {matter.against.name} {{sic}');
  expect(text.shown).toBe('Held by [the other warband] {sic}');
  expect(text.written('[the other warband] holds {them}')).toBe('{matter.against.name} holds {{them}');
});

test.each(builtIn)('no wording of $name shows an expression in its box, or is altered by being shown', (rules) => {
  for (const template of stepsIn(rules).flatMap(({ label, detail, text }) => [label, detail, text].filter(Boolean))) {
    const { shown, written } = editableText(rules, template);
    expect([shown.includes('{'), written(shown)]).toEqual([false, template]);
  }
});

test.each(['Is a veteran', 'min', 'self', 'XP', '3 strikes', 'in', 'Ж'])(
  '“%s” can name an expression and its parameter',
  (name) => {
    const first = newExpression(blankRules, name);
    const second = withParameter(
      withParameter(newExpression({ ...blankRules, expressions: [first] }, name), name),
      name,
    );
    expect(soundRules({ ...blankRules, expressions: [first, second] }).expressions).toEqual([first, second]);
  },
);
