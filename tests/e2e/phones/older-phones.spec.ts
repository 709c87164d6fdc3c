import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findNamed } from '../../../scripts/play/page.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { GANGS } from '../../unit/support/dominion.ts';
import { tinyRules } from '../../unit/support/tiny-game.ts';
import { ROOT } from '../launch.ts';
import { clubNight, expect, heroOf, test } from './club-night.ts';

/** What iOS 16.4 or Chrome 111 lacks, or a page over plain HTTP, and the build cannot rewrite. */
const TOO_NEW = {
  js: [
    /\b(Object|Map)\.groupBy\b|\bPromise\.(withResolvers|try)\b|\bArray\.fromAsync\b|\bIterator\.from\b/,
    /\.(symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom|checkVisibility|startViewTransition)\(/,
    /\.(keys|values|entries)\(\)\.(map|filter|find|some|every|flatMap|reduce|take|drop|toArray)\(/,
    /\bAbortSignal\.any\b|\bURL\.(canParse|parse)\b|\bRegExp\.escape\b|\bcrypto\.(randomUUID|subtle)\b/,
    /light-dark\(/,
  ],
  css: [
    /light-dark\(|@scope|@starting-style|:user-invalid|\bsubgrid\b|\b(rgb|hsl|oklch)\(from /,
    // Text for a screen reader after a slash, with no plain `content` before it.
    /(?<!content:"[^"]*";)content:"[^"]*" ?\//,
  ],
};

test('the phone’s built scripts and styles use nothing that is known to be too new for the oldest phone', async () => {
  const folder = join(ROOT, 'dist/phone/assets');
  for (const [kind, patterns] of Object.entries(TOO_NEW)) {
    const names = (await readdir(folder)).filter((name) => name.endsWith(`.${kind}`));
    expect(names).not.toEqual([]);
    const text = (await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')))).join('\n');
    expect(patterns.flatMap((pattern) => text.match(pattern)?.[0] ?? [])).toEqual([]);
  }
});

test('with no popovers of its own, a phone closes a die’s table, no box is small enough to zoom, and an older phone is told', async ({
  app,
  phonesOf,
}) => {
  const campaign = await app.call('openExample', { game: 'mordheim' });
  const { state } = await Seat.take(app.call, campaign);
  const force = [...state.holders.values()].find(({ kind, listed }) => kind === 'force' && listed);
  const [buyer] = await phonesOf(campaign, [state.holders.get(force.player).name]);
  await buyer.goTo('Roster');
  await buyer.tap('Hire');
  await buyer.page.getByRole('button', { name: /^Add Marksman/ }).tap();
  const boxes = buyer.page.locator('input:not([type=checkbox], [type=radio]), select, textarea');
  await expect(buyer.page.locator('input[inputmode=numeric]').first()).toBeAttached();
  const sizes = await boxes.evaluateAll((all) => all.map((box) => parseFloat(getComputedStyle(box).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);

  await app.call('stopPhones', {});
  const [ann] = await phonesOf((await clubNight(app.call, ['Ann', 'Ben'])).campaign, ['Ann']);
  await ann.page.addInitScript(() => {
    for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover'])
      Reflect.deleteProperty(HTMLElement.prototype, name);
    // Chromium's own style sheet would go on hiding a popover that the polyfill has opened.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('[popover][class*="popover-open"] { display: block }');
    document.adoptedStyleSheets = [sheet];
  });
  await ann.reload();
  await ann.tap('Enter your side');
  await ann.roll(heroOf('Ann', 'Blade'), '22');
  await ann.tap(`Table for ${heroOf('Ann', 'Blade')}, Serious Injuries`);
  const lastRow = ann.page.getByRole('button', { name: 'Survives Against the Odds' });
  await lastRow.scrollIntoViewIfNeeded();
  await expect(ann.page.getByRole('button', { name: 'Close', exact: true })).toBeInViewport({ ratio: 1 });
  await ann.tap('Close');
  await expect(lastRow).toBeHidden();
  await expect(ann.row(heroOf('Ann', 'Blade'))).toContainText('Leg Wound');

  await expect(ann.page.getByText('too old')).toHaveCount(0);
  await ann.page.addInitScript(() => Reflect.deleteProperty(String.prototype, 'isWellFormed'));
  await ann.page.reload();
  await expect(ann.page.getByText('this browser is too old: it takes iOS 16.4')).toBeVisible();
});

test('a number that can be negative has a button for its sign', async ({ app, phonesOf }) => {
  const steps = [
    { do: 'ask', type: 'number', bind: 'swing', label: 'Swing' },
    { do: 'count', counter: 'fame', by: 'swing' },
  ];
  const counters = [{ id: 'fame', label: 'Fame', on: 'force', min: -9 }];
  const rules = tinyRules({ counters, actions: [{ id: 'boast', label: 'Boast', for: 'force', steps }] });
  const seat = await Seat.found(app.call, 'Boasts', rules);
  await seat.play(...GANGS[0]);
  const [ann] = await phonesOf(seat.campaign, ['Ann']);
  await ann.goTo('Roster');
  await ann.tap('Boast');
  await ann.page.getByLabel('Swing').fill('1');
  await ann.tap('Change the sign');
  await expect(ann.page.getByLabel('Swing')).toHaveValue('-1');
  await ann.tap('Record');
  await expect
    .poll(async () => findNamed((await Seat.take(app.call, seat.campaign)).state, 'Ravens').counters.fame)
    .toBe(-1);
});
