import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Chance } from '../../../../scripts/play/chance.ts';
import { run } from '../../../../shared/play/run.ts';
import { annaRolls, crusade, drew, heresy, lost, mordheim, mousillon } from '../../support/armies.ts';
import { row, scar, tinyGame } from '../../support/tiny-game.ts';

const waitingFor = ({ outcome }) => outcome.waiting.map(({ label }) => label);

/** The page after the first roll of Anna's row is typed over. */
function retyped(page, faces) {
  const { path } = page.prompts(`casualty:${page.named('Anna').id}`).find(({ kind }) => kind === 'dice');
  page.draft.inputs[path] = faces;
  page.redraw();
  return page;
}

test('a waiting roll holds up its own row and no other', () => {
  const page = mousillon().page(drew({ fell: { Anna: [23], Bram: [22] } }));
  expect([waitingFor(page), page.named('Bram').marks.length]).toEqual([['Arm Wound'], 1]);
});

test('changing a die asks its new follow-up afresh, leaves others’ dice alone, and records no stray die', () => {
  const page = retyped(mousillon().page(drew({ fell: { Anna: [23, 1], Bram: [25, 1] } })), [2, 5]);
  expect([waitingFor(page), page.named('Bram').marks.length]).toEqual([['Smashed Leg'], 1]);
  expect([Object.keys(page.draft.inputs).length, Object.keys(page.outcome.inputs).length]).toEqual([4, 3]);
});

test('a follow-up is kept when the new die lands on the same row', () => {
  expect(waitingFor(retyped(mousillon().page(annaRolls(14, 45)), [2, 1]))).toEqual([]);
});

test('one victim’s die is not reused for another', () => {
  const game = tinyGame([
    {
      do: 'pick',
      from: 'members',
      as: 'victim',
      label: 'Whom?',
      steps: [{ do: 'as', who: 'victim', steps: [{ do: 'roll', dice: 'D6', label: 'Harm' }] }],
    },
  ]);
  expect(waitingFor(game.page(annaRolls('Bram', 4, { Whom: 'Anna' })))).toEqual(['Harm']);
});

describe('a die does not pass to the next roll when its own is skipped', () => {
  const cursed = { do: 'ask', type: 'tick', bind: 'cursed', label: 'Cursed', default: 'true' };
  const roll = (label) => ({ do: 'roll', dice: 'D6', label, rows: [row(1, 6, scar(1))] });

  test.each([
    ['by a condition', [{ ...roll('Curse'), when: 'cursed' }, roll('Luck')]],
    [
      'with no rows',
      [
        { do: 'roll', dice: 'D6', label: 'Curse', when: 'cursed' },
        { do: 'roll', dice: 'D6', label: 'Luck' },
      ],
    ],
    [
      'by a branch',
      [
        { do: 'if', test: 'cursed', then: [roll('Luck')] },
        { do: 'if', test: 'true', then: [roll('Luck')] },
      ],
    ],
  ])('%s', (_, steps) =>
    expect(waitingFor(tinyGame([cursed, ...steps]).page(annaRolls(3, { Cursed: false })))).toEqual(['Luck']),
  );
});

test('the record says which dice the app threw, and keeps a throw that was typed over', () => {
  const game = crusade();
  const { draft } = game.page(drew({ fell: { Anna: [34], Bram: [44] } }));
  draft.throws = Object.keys(draft.inputs).map((path) => ({ path, label: 'the table', faces: [3, 4] }));
  expect(game.record(draft).rolls.map(({ app }) => app)).toEqual([true, undefined]);
  expect(game.said).toContain('The app rolled 3, 4 for the table, which was not used');
});

describe.each([
  ['Crusade of Vengeance', crusade],
  ['Heroes and Villains', heresy],
  ['Mordheim', mordheim],
  ['Mousillon', mousillon],
])('in %s, for any dice,', (_, start) => {
  const { state } = start();
  const blank = start().page(lost({ fell: { Anna: [], Bram: [], Cato: [], Dara: [] } })).draft;

  /** Each prompt's dice depend on its path alone, and `order` decides which waiting row is typed next. */
  function filled(dice, order) {
    const draft = structuredClone(blank);
    const turns = new Chance(order);
    for (let outcome = run(state, draft); outcome.waiting.length > 0; outcome = run(state, draft)) {
      const prompt = turns.pick(outcome.waiting);
      const chance = new Chance(
        [...prompt.path].reduce((seed, letter) => (Math.imul(seed, 31) + letter.charCodeAt(0)) | 0, dice),
      );
      draft.inputs[prompt.path] =
        prompt.kind === 'dice'
          ? prompt.sides.map((sides) => chance.between(1, sides))
          : chance.pick(prompt.options).value;
    }
    return draft;
  }
  const forAnyDice = (check) =>
    fc.assert(fc.property(fc.integer(), fc.integer(), fc.integer(), check), { seed: 7, numRuns: 30 });

  test('the order in which they are typed changes nothing', () =>
    forAnyDice((dice, one, another) => {
      expect(run(state, filled(dice, one)).parts).toEqual(run(state, filled(dice, another)).parts);
    }));

  test('a run alters neither the campaign nor the draft, and its record replays from plain JSON', () =>
    forAnyDice((dice, order) => {
      const draft = filled(dice, order);
      const before = JSON.stringify([draft, [...state.holders]]);
      const { parts, inputs, problems } = run(state, draft);
      expect([problems, JSON.stringify([draft, [...state.holders]])]).toEqual([[], before]);
      expect(run(state, JSON.parse(JSON.stringify({ ...draft, inputs }))).parts).toEqual(
        JSON.parse(JSON.stringify(parts)),
      );
    }));

  test('the campaign that is recorded is the one that the wizard showed', () =>
    forAnyDice((dice, order) => {
      const draft = filled(dice, order);
      const { world } = run(state, draft);
      for (const [id, holder] of start().record(draft).state.holders) expect(holder).toEqual(world.holders.get(id));
    }));
});
