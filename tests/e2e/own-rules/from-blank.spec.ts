import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { act, battle, force, recruit } from '../../../scripts/play/moves.ts';
import { counterValue, titlesOf } from '../../../shared/model/attributes.ts';
import { builtInRules } from '../../../shared/rulesets/index.ts';
import { Game } from '../../unit/support/game.ts';
import { expect, test, type Organiser } from './organiser.ts';

const SCARS = ['Crippling Damage', 'Battle-weary', 'Fatigued', 'Disgraced', 'Mark of Shame', 'Deep Scars'];
const RANKS = { 'Battle-ready': 0, Blooded: 6, 'Battle-hardened': 16, Heroic: 31, Legendary: 51 };

const group = (within: Locator, name: string) => within.getByRole('group', { name, exact: true }).last();

/** Chooses what the last operand of a formula is. */
const makeLast = (formula: Locator, label: string) => formula.getByLabel('What it is').last().selectOption({ label });

/** Adds an operand to a formula: a named thing, or a number. */
async function extend(formula: Locator, sign: string, operand: string | number) {
  await formula.getByRole('button', { name: '+ …' }).last().click();
  await formula.getByLabel('Joined by').last().selectOption({ label: sign });
  if (typeof operand === 'number') await formula.getByLabel('Number').last().fill(`${operand}`);
  else await makeLast(formula, operand);
}

async function addCounter(organiser: Organiser, owner: string, fields: Record<string, string>, highest?: string) {
  const counter = organiser.page.getByRole('region', { name: 'The counter' });
  await organiser.press(`+ For each ${owner}`);
  await expect(counter.getByLabel('Name', { exact: true })).toHaveValue('New counter');
  await organiser.fill(counter, fields);
  if (!highest) return counter;
  await organiser.choose('Add a detail', 'Highest', counter);
  await group(counter, 'Highest').getByLabel('Number').fill(highest);
  return counter;
}

async function addRule(organiser: Organiser, whom: string, heading: string) {
  await organiser.choose('Add a rule', whom, organiser.page.getByRole('region', { name: 'After a battle' }));
  await organiser.page.getByLabel('Its heading').fill(heading);
  return organiser.page.getByRole('article', { name: heading });
}

async function gain(organiser: Organiser, within: Locator, amount: string, counter: string) {
  await organiser.addEffect(within, 'Gain or lose experience, gold or the like');
  await within.getByLabel('Counter', { exact: true }).last().selectOption({ label: counter });
  await within.getByLabel('Amount', { exact: true }).last().fill(amount);
}

/** Four battles, which the Reserve sits out, and a requisition, played by the names that both sets of rules share. */
function seasonUnder(rules) {
  const counter = (label) => rules.counters.find((rule) => rule.label === label);
  const unit = (name, cost, xp = 0, kills = 0) =>
    recruit('Host', name, {
      cost: `${cost}`,
      counters: { [counter('Experience').id]: `${xp}`, [counter('Kills').id]: `${kills}` },
    });
  // The whole game also has army limits and blessings. They are waved through.
  const waved = (prompt) => (prompt.kind === 'choice' ? prompt.options.at(-1).value : true);
  const before = Object.fromEntries(['Orsk', 'Cinder', 'Host'].map((name) => [name, [waved]]));
  const fight = (fell, after = {}) =>
    battle({ draw: ['Host', 'Foe'], benched: ['Reserve'], before, fell, after: { Host: ['Nobody'], ...after } });

  const game = Game.of(
    rules,
    force('Host', 'Ann'),
    unit('Orsk', 100, 4),
    unit('Cinder', 340, 28, 11),
    unit('Ferrum', 80),
    unit('Reserve', 460),
  );
  const overSupply = game.obstacle(unit('Anvil', 210));
  game
    .play(act('Host', rules.actions.find(({ label }) => label === 'Increase Supply Limit').id))
    .play(unit('Anvil', 210));
  game.play(
    fight({ Ferrum: [1, 2], Anvil: [2] }, { Orsk: [{ Kills: '2' }], Cinder: [{ Kills: '4' }], Host: ['Orsk'] }),
  );
  // Battle-weary fails on a 2, and a scar that it has is rolled again.
  game.play(fight({ Ferrum: [2, 2, 3] }, { Orsk: [{ Kills: '1' }] }));
  game.play(fight({ Ferrum: [1, 4] }));
  game.play(fight({ Ferrum: [2] }));

  const counts = (name, ...labels) =>
    Object.fromEntries(labels.map((label) => [label, counterValue(game.get(name), counter(label))]));
  const cards = ['Orsk', 'Cinder', 'Ferrum', 'Anvil'].map((name) => [
    name,
    {
      ...counts(name, 'Experience', 'Kills'),
      rank: titlesOf(rules, game.get(name)).at(-1),
      marks: game.marks(name),
      isGone: 'gone' in game.get(name),
    },
  ]);
  return { overSupply, force: counts('Host', 'Requisition points', 'Supply limit'), ...Object.fromEntries(cards) };
}

test('Crusade’s supply, experience, ranks, Out of Action test and a requisition are built from blank, in forms alone', async ({
  organiser,
  page,
}) => {
  test.slow();
  const main = page.getByRole('main');
  await organiser.startBlank();

  await test.step('the Out of Action test', async () => {
    await organiser.paste(`Battle Scars (D6)\n${SCARS.map((scar, at) => `${at + 1} ${scar}`).join('\n')}`);
    await page.getByRole('radio', { name: /^Only from another table/ }).check();
    await organiser.press('Add the table');
    for (const face of ['1', '2', '3', '4', '5', '6']) {
      const row = await organiser.openRow(face);
      await organiser.addEffect(row, 'Gain a trait');
      await row.getByLabel('Roll again if').check();
    }
    await organiser.turnTo('Marks');
    for (const scar of SCARS) {
      await page.getByRole('navigation', { name: 'Marks' }).getByRole('link', { name: scar }).click();
      await expect(main.getByLabel('Name', { exact: true })).toHaveValue(scar);
      await organiser.choose('Add a detail', 'Tags');
      await page.getByRole('textbox', { name: 'Tags 1' }).fill('scar');
    }
    await organiser.turnTo('Tables');
    await page.getByRole('link', { name: 'Paste a table' }).click();
    await organiser.paste('Out of Action (D6)\n1 Failed\n2-6 Passed');
    await organiser.press('Add the table');
    await organiser.choose('Add a modifier', '1 for each Battle-weary');
    await organiser.fill(group(main, 'Modifier 1'), { Amount: '−1' });
    const failed = await organiser.openRow('1');
    await organiser.addEffect(failed, 'Only if…');
    await organiser.fill(failed, { Condition: 'two numbers compare' });
    await failed.getByLabel('What it is').first().selectOption({ label: 'the number of … that the character has' });
    await organiser.fill(failed, { Which: 'scar', 'How it compares': 'is below', Number: '3' });
    await organiser.addEffect(group(failed, 'If so'), 'Roll on another table');
    await organiser.fill(failed, { Table: 'Battle Scars' });
    await organiser.addEffect(group(failed, 'Otherwise'), 'Leave the campaign');
  });

  await test.step('counters, ranks and supply', async () => {
    await organiser.turnTo('Counters');
    await addCounter(organiser, 'force', { Name: 'Requisition points', 'Starts at': '5' }, '10');
    await addCounter(organiser, 'force', { Name: 'Supply limit', 'Starts at': '1000' });
    await addCounter(organiser, 'character', { Name: 'Kills' });
    const experience = await addCounter(organiser, 'character', { Name: 'Experience' }, '30');
    await organiser.choose('Add a detail', 'Ranks', experience);
    for (const [at, [title, from]] of Object.entries(RANKS).entries()) {
      if (at > 0) await organiser.press('+ Add one', experience);
      const rank = group(experience, `Ranks ${at + 1}`);
      await rank.getByRole('textbox', { name: 'Starts at' }).fill(`${from}`);
      await rank.getByRole('textbox', { name: 'Title' }).fill(title);
    }
    await organiser.turnTo('More rules', 'Ceilings');
    await organiser.press('Add one');
    await page.getByRole('textbox', { name: 'Called' }).fill('Supply');
    await makeLast(group(main, 'Used'), 'the force’s worth');
    await makeLast(group(main, 'Most'), 'the force’s supply limit');
  });

  await test.step('experience', async () => {
    await organiser.turnTo('Battles');
    const units = await addRule(organiser, 'For each character', 'Kills and experience');
    await organiser.addEffect(units, 'Ask for a number');
    await units.getByRole('textbox', { name: 'The question' }).fill('Kills');
    await organiser.addEffect(units, 'Change a counter by a formula');
    await units.getByRole('combobox', { name: 'Counter' }).selectOption('Kills');
    await makeLast(group(units, 'Amount'), '“Kills”');
    // 1, and 1 for each third kill of its career that this battle brought.
    await organiser.addEffect(units, 'Change a counter by a formula');
    await units.getByRole('combobox', { name: 'Counter' }).selectOption('Experience');
    const amount = group(units, 'Amount');
    await extend(amount, '+', 'the character’s kills');
    await extend(amount, '÷', 3);
    await extend(amount, '−', 'the character’s kills before the battle');
    await extend(amount, '÷', 3);

    const forces = await addRule(organiser, 'Once for each force', 'RP and Marked for Greatness');
    await gain(organiser, forces, '1', 'Requisition points');
    await organiser.addEffect(forces, 'Pick one character');
    await forces.getByRole('textbox', { name: 'The question' }).fill('Marked for Greatness');
    await organiser.choose('Add a detail', 'Only those where', forces);
    await organiser.fill(group(forces, 'Only those where'), { Condition: 'that character fought' });
    await organiser.choose('Add a detail', 'The answer for none', forces);
    await forces.getByRole('textbox', { name: 'The answer for none' }).fill('Nobody');
    await organiser.press('Change', group(forces, 'Effects'));
    await gain(organiser, group(forces, 'Effects'), '3', 'Experience');
  });

  await test.step('a requisition', async () => {
    await organiser.turnTo('Buttons');
    await organiser.press('+ For a force');
    await page.getByLabel('What it says').fill('Increase Supply Limit');
    await page.getByLabel('It costs').check();
    await organiser.fill(main, { 'Paid in': 'Requisition points' });
    await gain(organiser, group(main, 'When it is pressed'), '200', 'Supply limit');
  });

  await organiser.saveRules();
  const downloading = page.waitForEvent('download');
  await organiser.press('Save as a file');
  const built = JSON.parse(await readFile(await (await downloading).path(), 'utf8'));
  const expected = {
    overSupply: expect.stringContaining('Supply'),
    force: { 'Requisition points': 8, 'Supply limit': 1200 },
    // 4 + 4 battles + 3 for being Marked + 1 for its third kill.
    Orsk: { Experience: 12, Kills: 3, rank: 'Blooded', marks: [], isGone: false },
    Cinder: { Experience: 30, Kills: 15, rank: 'Battle-hardened', marks: [], isGone: false },
    Ferrum: {
      Experience: 3,
      Kills: 0,
      rank: 'Battle-ready',
      marks: ['Battle-weary', 'Fatigued', 'Disgraced'],
      isGone: true,
    },
    Anvil: { Experience: 4, Kills: 0, rank: 'Battle-ready', marks: [], isGone: false },
  };
  expect(seasonUnder(builtInRules('crusade-40k'))).toEqual(expected);
  expect(seasonUnder(built)).toEqual(expected);
});
