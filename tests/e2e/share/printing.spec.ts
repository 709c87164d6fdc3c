import { battle, byHand, force, note, recruit } from '../../../scripts/play/moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { forcesOf, livingOf } from '../../../shared/model/state.ts';
import { builtIn } from '../../../shared/rulesets/index.ts';
import { expect, test } from '../fixtures.ts';
import { drawn, openExample, printed, show } from './printer.ts';

test.use({ locale: 'en-GB' });

const SIZES = { A4: [210, 297], Letter: [216, 279] };
const choosePaper = (page, paper) => page.getByRole('button', { name: paper, exact: true }).click();

/** The text of each row and card in the preview. */
const wholes = (page) =>
  page
    .locator('.sheet')
    .locator('tbody.row, .card')
    .evaluateAll((all) => all.map((one) => one.textContent));

async function expectSoundPages(page) {
  const pages = await printed(page);
  for (const [index, { has, left, right, size }] of pages.entries()) {
    expect(has(`Page ${index + 1} of ${pages.length}`)).toBe(true);
    expect(has('Print and share')).toBe(false);
    expect(left).toBeGreaterThan(12);
    expect(right).toBeLessThan(size[0] - 12);
  }
  const split = (await wholes(page)).filter((text) => !pages.some(({ has }) => has(text)));
  expect(split, 'rows and cards that are not whole on one page').toEqual([]);
  return pages;
}

for (const { id, name } of builtIn) {
  test(`every report of the ${name} example prints whole rows on the pages that its preview shows`, async ({
    app,
    page,
  }) => {
    const seat = await openExample(app, id);
    const forces = forcesOf(seat.state);
    for (const kind of ['status', 'force', 'cards', 'battle', 'rules']) {
      await show(page, app, seat, `kind=${kind}`);
      const pages = await expectSoundPages(page);
      await expect(page.locator('.leaf')).toHaveCount(pages.length);
      if (kind === 'battle' || kind === 'rules') continue;
      for (const { name } of forces.flatMap((force) => livingOf(seat.state, force))) {
        expect(
          pages.some(({ has }) => has(name)),
          name,
        ).toBe(true);
      }
      if (kind === 'force') {
        const owners = pages.map(({ has }) => forces.find(({ name }) => has(`${name} – `))?.name);
        expect([...new Set(owners)], 'the name on each page').toEqual(forces.map(({ name }) => name));
        for (const { name } of forces) expect(owners.filter((owner) => owner === name).length).toBeLessThanOrEqual(2);
      }
      if (kind === 'cards') expect(pages.length).toBeLessThanOrEqual(Math.ceil((await wholes(page)).length / 4));
    }
  });
}

test('long names and 20 marks are neither clipped nor split, and a long roster repeats its header', async ({
  app,
  page,
}) => {
  const seat = await Seat.found(
    app.call,
    'A campaign whose name goes on and on '.repeat(5).trim(),
    'crusade-of-vengeance',
  );
  const army = `The ${'Very '.repeat(30)}Long Company`;
  await seat.play(force(army, 'Wolfeschlegelsteinhausen'.repeat(8)));
  for (let number = 1; number <= 14; number++) {
    const name = `${number} ${number % 2 ? 'Maximilian'.repeat(19) : 'Zoë of the Nine Hills '.repeat(8).trim()}`;
    const marks = Array.from({ length: 20 }, (_, mark) =>
      byHand(name, 'addMark', `Scar ${number}.${mark} from a long war`),
    );
    await seat.play(recruit(army, name, { stats: '5 4 4 4 3 4 3 9 2+/4++(5+fire)', notes: 'x'.repeat(300) }), ...marks);
  }
  for (const paper of Object.keys(SIZES)) {
    for (const kind of ['status', 'force', 'cards']) {
      await show(page, app, seat, `kind=${kind}`);
      await choosePaper(page, paper);
      const pages = await expectSoundPages(page);
      expect(pages.length).toBeGreaterThan(1);
      expect(pages[0].size).toEqual(SIZES[paper]);
      // A force sheet's casualty strip can have the last page to itself.
      const roster = kind === 'force' ? pages.filter(({ has }) => has('from a long war')) : pages;
      expect(roster.at(-1).has('Scar 14.19 from a long war')).toBe(true);
      if (kind !== 'cards') for (const { has } of roster) expect(has('WS BS S T W I A Ld Sv')).toBe(true);
    }
  }
});

test('a club of 8 forces of 2 heroes fits its status sheet on two pages', async ({ app, page }) => {
  const seat = await Seat.found(app.call, 'The Age of Darkness', 'heroes-and-villains');
  const hero = {
    type: 'Legion Praetor',
    stats: '6 5 4 4 3 5 4 10 2+/4++',
    cost: '160',
    items: 'Paragon blade, Iron halo, Archaeotech pistol, Artificer armour',
    notes: 'He was reviewing a parade when the sky fell. He has not stood his men down since.',
  };
  const marks = ['Warlord trait: Master of the Vanguard', 'Command Advance, rolled 2', 'Melee Advance, rolled 5'];
  for (let number = 1; number <= 8; number++) {
    const army = `Grand Company ${number}`;
    const names = [`Lucan Tiberos ${number}`, `Castor Aurel ${number}`];
    const about = {
      team: number % 2 ? 'Loyalists' : 'Traitors',
      fields: { warzones: number > 4 ? 'Calth' : 'Armatura' },
    };
    const heroes = names.flatMap((name) => [
      recruit(army, name, hero),
      ...marks.map((mark) => byHand(name, 'addMark', mark)),
    ]);
    await seat.play(force(army, `Player ${number}`, about), ...heroes);
  }
  for (const [number, die] of [
    [1, 3],
    [3, 4],
    [5, 5],
    [7, 5],
  ]) {
    const fell = { [`Castor Aurel ${number}`]: [die] };
    await seat.play(battle({ loss: [`Grand Company ${number}`], win: [`Grand Company ${number + 1}`], fell }));
  }
  for (const [army, name] of [
    ['Grand Company 2', 'Esh Malakai'],
    ['Grand Company 4', 'Zaruk Neth'],
  ]) {
    await seat.play(recruit(army, name, { ...hero, items: 'Phase-walker' }), byHand(name, 'setFate', 'Fatality'));
  }
  await show(page, app, seat);
  await expect(page.locator('.sheet')).toContainText(/Captives.*Lost relic.*Places.*The fallen/s);
  for (const paper of Object.keys(SIZES)) {
    await choosePaper(page, paper);
    expect(await expectSoundPages(page)).toHaveLength(2);
  }
});

test('every option changes what is printed', async ({ app, page }) => {
  const seat = await openExample(app, 'heroes-and-villains');
  const skirmish = { win: ['The Veridian Cohort'], loss: ['Orks'], fell: { 'Ottoline Varga': [1] } };
  await seat.play(battle(skirmish), note('A close thing.'));
  const output = async () => JSON.stringify((await printed(page)).map(({ size, text }) => [size, text]));
  const outputs = new Set();
  async function expectNew(option) {
    await drawn(page);
    const now = await output();
    expect(outputs.has(now), `${option} changed nothing`).toBe(false);
    outputs.add(now);
  }
  await show(page, app, seat);
  const choices = page.locator('section', { has: page.getByRole('group', { name: 'Report' }) });
  for (const report of await page
    .getByRole('group', { name: 'Report' })
    .getByRole('button')
    .filter({ hasNotText: 'Pocket edition' })
    .all()) {
    await report.click();
    await expectNew(await report.textContent());
    for (const tick of await page.getByRole('group', { name: 'Include' }).getByRole('checkbox').all()) {
      await tick.click();
      await expectNew(await tick.evaluate((box) => box.labels[0].textContent));
      await tick.click();
    }
    for (const list of await choices.getByRole('combobox').all()) {
      await list.selectOption({ index: 3 });
      await expectNew(await list.evaluate((select) => select.labels[0].textContent));
      await list.selectOption({ index: 0 });
    }
  }
  await choosePaper(page, 'Letter');
  await expectNew('Letter');
  expect(outputs.size).toBe(31);
});

test('a report too long for the preview is printed whole', async ({ app, page }) => {
  const seat = await Seat.found(app.call, 'Horde', 'crusade-of-vengeance');
  const many = Array.from({ length: 180 }, (_, number) =>
    recruit('Orks', `Boy ${number + 1}.`, { stats: '4 2 3 4 1 2 2 7 6+' }),
  );
  await seat.play(force('Orks', 'Dev'), ...many);
  await show(page, app, seat, 'kind=cards');
  await expect(page.getByText('These are the first pages')).toBeVisible();
  await expect(page.getByText('Boy 180.')).toBeHidden();
  const last = (await printed(page)).at(-1);
  expect([last.has('Boy 180.'), last.has('first pages')]).toEqual([true, false]);
});
