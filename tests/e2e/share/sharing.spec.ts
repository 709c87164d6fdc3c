import { execFileSync } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { battle, force, recruit } from '../../../scripts/play/moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { BRIDGE_NAME } from '../../../shared/base/transport.ts';
import { violations } from '../axe.ts';
import { expect, test } from '../fixtures.ts';
import { drawn, openExample, show } from './printer.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const preview = (page) => page.getByRole('region', { name: 'Preview' }).locator('.sheet');
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name, exact: true }).first().click();

/** Windows changes the line endings of whatever is copied. */
const clipboard = async (page) => (await page.evaluate(() => navigator.clipboard.readText())).replaceAll('\r\n', '\n');

test('each format is saved with the bytes that the command line writes, and can be copied', async ({ app, page }) => {
  await show(page, app, await openExample(app, 'mousillon'));
  const folder = join(app.dataDir, 'campaigns');
  const file = join(folder, (await readdir(folder))[0]);
  for (const name of ['BBCode', 'HTML', 'Markdown', 'CSV']) {
    const written = execFileSync(process.execPath, ['dist/cli/main.js', 'sheet', file, '--format', name.toLowerCase()]);
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, `Save ${name}`)]);
    expect(download.suggestedFilename()).toMatch(/^A Wet Autumn in Mousillon – Status sheet\.\w+$/);
    expect((await readFile(await download.path())).equals(written)).toBe(true);
    await press(page, `Copy ${name}`);
    await expect(page.getByText(`Copied as ${name === 'CSV' ? 'cells' : name}`)).toBeVisible();
    const copied = await clipboard(page);
    expect(copied).toContain('Maître Volpin');
    if (name === 'CSV') expect(parse(copied, { delimiter: '\t' })).toEqual(parse(written, { bom: true }));
    else expect(written.toString().replaceAll('\r\n', '\n')).toContain(copied);
  }
});

test('a Letter page is previewed whole, beside the choices, on a small laptop', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await show(page, app, await openExample(app, 'mousillon'));
  await press(page, 'Letter');
  const leaf = page.locator('.leaf').first();
  const rightEdge = async () => {
    const { x, width } = await leaf.boundingBox();
    return x + width;
  };
  await expect.poll(rightEdge).toBeLessThan(1280);
  await expect(leaf).toBeInViewport({ ratio: 0.5 });
  await expect(page.getByRole('button', { name: 'Print', exact: true })).toBeInViewport();
  expect(await page.locator('.desk').evaluate((desk) => desk.scrollWidth - desk.clientWidth)).toBe(0);
});

test('the HTML keeps its tables, rules and chart when it is pasted into an editor', async ({ app, page, context }) => {
  await show(page, app, await openExample(app, 'mousillon'));
  await press(page, 'Copy HTML');
  await expect(page.getByText('Copied as HTML')).toBeVisible();
  const blog = await context.newPage();
  await blog.setContent('<div contenteditable></div>');
  await blog.locator('div').focus();
  await blog.keyboard.press('ControlOrMeta+v');
  await expect(blog.locator('tbody', { hasText: 'Maître Volpin' })).toHaveCSS('border-bottom-style', 'solid');
  expect(
    await blog
      .getByAltText(/^Rating, battle by battle/)
      .evaluate((image) => image.decode().then(() => image.naturalWidth)),
  ).toBeGreaterThan(0);
});

test('Discord’s pieces are copied one after another', async ({ app, page }) => {
  await show(page, app, await openExample(app, 'heroes-and-villains'));
  await press(page, 'Copy in pieces');
  const pieces = [];
  for (const next = page.getByRole('button', { name: /^Copy piece/ }); await next.isVisible();) {
    await next.click();
    await expect(page.getByText(`Piece ${pieces.length + 1} of`, { exact: false }).first()).toContainText('is copied');
    pieces.push(await clipboard(page));
  }
  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces[0]).toMatch(/^# The Shadow over Ultramar/);
  expect(pieces.at(-1)).toContain('Esh Malakai');
});

test('names stay text in the preview, the chart and the timeline', async ({ app, page }) => {
  const army = '<img src=x>';
  const hero = '</b><script>1</script> 武田 💀';
  const seat = await Seat.found(app.call, '"}</style><i>', 'crusade-of-vengeance');
  await seat.play(force(army, '@everyone'), recruit(army, hero, { stats: '5 4 4 4 3 4 3 9 3+' }));
  await seat.play(battle({ win: [army], loss: ['<b>Orks'] }));
  await seat.play(battle({ win: [army], loss: ['Eldar'] }));
  await show(page, app, seat);
  await expect(preview(page)).toContainText(hero);
  await expect(preview(page).locator('img, script')).toHaveCount(0);
  await follow(page, 'Overview');
  await expect(page.getByRole('img', { name: /^Points, battle by battle/ })).toContainText(army);
  await follow(page, army);
  await follow(page, hero);
  await expect(page.getByRole('region', { name: 'Career' })).toContainText(`${army} v <b>Orks. Won.`);
});

test('closing a period offers its update, with what changed in it', async ({ app, page }) => {
  const { campaign } = await openExample(app, 'heroes-and-villains');
  await page.goto(`${app.url}#/c/${campaign}/campaign`);
  await press(page, 'Close this sub-era');
  await page.getByRole('dialog').getByRole('button', { name: 'Record' }).click();
  await follow(page, 'Post the end of The Underworld War');
  await expect(preview(page)).toContainText('The end of The Underworld War · after 5 battles');
  await expect(preview(page)).toContainText('Since the start of The Underworld War');
  await page.goBack();
  await follow(page, 'Post the start of Sub-era 3');
  await expect(preview(page)).toContainText('The start of Sub-era 3');

  await page.getByRole('button', { name: /Undo: Close/ }).click();
  await expect(page.getByText('The campaign has no moment "start:3"')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Copy BBCode' })).toBeDisabled();
  await press(page, 'Status sheet');
  await drawn(page);
});

test('a roster leads to its sheet and cards, and a chronicle entry to its report', async ({ app, page }) => {
  const { campaign } = await openExample(app, 'crusade-of-vengeance');
  await page.goto(`${app.url}#/c/${campaign}`);
  for (const link of ['Army sheet', 'Cards']) {
    await follow(page, 'The Hollow Choir');
    await follow(page, link);
    await expect(preview(page)).toContainText('Sael Ombrach');
    await expect(preview(page)).not.toContainText('Oren Valdis');
  }
  await follow(page, 'Chronicle');
  await page
    .getByRole('article')
    .filter({ hasText: 'The Emperor’s Will' })
    .getByRole('link', { name: 'Report' })
    .click();
  await expect(preview(page)).toContainText('Korr was dragged into the cathedral');
  await expect(page.getByRole('combobox', { name: 'Battle' })).toHaveValue('battle:6');
});

test('the Overview charts rating, or points', async ({ app, page }) => {
  const { campaign } = await openExample(app, 'mousillon');
  await page.goto(`${app.url}#/c/${campaign}`);
  await expect(page.getByRole('img', { name: /^Rating, battle by battle/ })).toBeVisible();
  await page.getByRole('group', { name: 'Chart' }).getByRole('button', { name: 'Points' }).click();
  await expect(
    page.getByRole('img', { name: /^Points, battle by battle. Now: The Company of the Black Lily 6/ }),
  ).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`Print and share has no accessibility faults in ${colorScheme}`, async ({ app, page }) => {
    const seat = await openExample(app, 'crusade-of-vengeance');
    await page.emulateMedia({ colorScheme });
    for (const kind of ['status', 'force', 'cards', 'battle', 'rules']) {
      await show(page, app, seat, `kind=${kind}`);
      expect(await violations(page), kind).toEqual([]);
    }
  });
}

test('in the desktop app, Save PDF asks the shell for a file named after the report', async ({ app, page }) => {
  const seat = await openExample(app, 'mordheim');
  await expect(app.call('savePdf', { name: 'Sheet' })).rejects.toThrow('choose Print');
  await page.exposeFunction('invoke', async (command, input) => ({
    ok: true,
    value: command === 'savePdf' ? `Documents/${input.name}.pdf` : await app.call(command, input),
  }));
  await page.addInitScript((name) => {
    const silent = () => () => {};
    window[name] = { call: (...args) => invoke(...args), subscribe: silent, onMenu: silent };
  }, BRIDGE_NAME);
  await show(page, app, seat, 'kind=rules');
  await page.reload();
  await press(page, 'Save PDF');
  await expect(page.getByText(`Saved as Documents/${seat.state.campaign.name} – Rules reference.pdf`)).toBeVisible();
});
