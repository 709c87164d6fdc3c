import type { Player } from '../player.ts';
import { expect, test } from './at-home.ts';

const card = ({ page }: Player, name) => page.getByRole('region', { name, exact: true });

async function recruit(player: Player, type: string, ...items: string[]) {
  if (type) await player.press(new RegExp(`^Add ${type}, \\d`));
  for (const item of items) await player.press(new RegExp(`^${item} \\d+`));
}

/** In each game's example: someone's aftermath, and a newcomer's force. The same presses serve at home and on the laptop. */
const GAMES = {
  mordheim: {
    who: ['Ben', 'The Children of the Comet'],
    async aftermath(player: Player) {
      await player.roll(card(player, 'Exploration'), '12345');
      await player.press('Sell wyrdstone');
      await player.press(/^Helmet \d+$/);
    },
    list: /^Reikland/,
    async muster(player: Player) {
      await recruit(player, '', 'Sword');
      await recruit(player, 'Champion', 'Axe');
      await recruit(player, 'Warrior', 'Mace');
    },
  },
  'trench-crusade': {
    who: ['Idris', 'Wardens of the Third Gate'],
    async aftermath(player: Player) {
      const advance = card(player, 'Zahra the Measurer: Advance due');
      await player.press('Ranged', advance.getByRole('group', { name: 'First table' }));
      await player.press('Wildcard', advance.getByRole('group', { name: 'Second table' }));
      await player.roll(advance, '3445');
      await player.press('Friends in High Places');
    },
    list: /^New Antioch/,
    async muster(player: Player) {
      await player.page.getByLabel('Patron').selectOption('Temporal Lord');
      await recruit(player, '', 'Standard armour');
      await recruit(player, 'Yeoman', 'Bolt-action rifle');
    },
  },
  'necromunda-2026': {
    who: ['Ingrid', 'The Candle Choir'],
    async aftermath(player: Player) {
      await player.press('Work Territory', card(player, 'Father Tallow: Action'));
      await player.press('Train', card(player, 'Ember: Action'));
      await player.press('Take the income');
      await player.press('Collect income');
    },
    list: /^Orlock/,
    async muster(player: Player) {
      await recruit(player, 'Road Captain', 'Stub gun');
      await player.page.getByRole('group', { name: /skill/ }).getByRole('button').first().click();
      await player.roll(player.page.getByRole('main'), '3412');
      await recruit(player, 'Greenhorn', 'Autopistol');
    },
  },
  'crusade-40k': {
    who: ['Morag', '12th Oskar Rifles'],
    async aftermath(player: Player) {
      await player.roll(player.page.getByRole('main'), '3');
    },
  },
};

/** Ids are drawn at random, so those that are new are numbered in the order in which they occur. */
function withoutNewIds(after, before) {
  const text = ({ campaign: { rules, name, ...campaign }, holders }) => JSON.stringify({ campaign, holders }, null, 1);
  const old = JSON.stringify(before);
  const ids = [];
  return text(after).replace(/\b[0-9a-z]{11,13}\b/g, (id) => {
    if (old.includes(id)) return id;
    if (!ids.includes(id)) ids.push(id);
    return `new ${ids.indexOf(id)}`;
  });
}

for (const [
  game,
  {
    who: [name, force],
    aftermath,
    list,
    muster,
  },
] of Object.entries(GAMES)) {
  async function seeToAftermath(player: Player) {
    await player.press(new RegExp(` for ${force}$`));
    await aftermath(player);
    await player.press('Record');
    await expect(player.page.getByRole('heading', { level: 1 })).toHaveText(force);
  }

  async function found(player: Player, typed: Record<string, string>) {
    if (list) await player.press(list);
    await player.fill(list ? player.page.locator('.fields').first() : player.dialog, { Name: 'Latecomers', ...typed });
    await muster?.(player);
    await player.press(list ? 'Muster' : 'Save');
    await expect(player.page.getByRole('heading', { level: 1 })).toHaveText('Latecomers');
    if (list) return;
    await player.press(/^Add a (unit|character)$/);
    await player.fill(player.dialog, { Name: 'Scouts' });
    await player.confirm('Save');
  }

  test(`in ${game}, an aftermath and a new force from home make the campaign that the laptop would`, async ({
    app,
    page,
    player: organiser,
    takeHome,
  }) => {
    const campaign = await app.call('openExample', { game });
    const now = () => app.call('open', { campaign });
    const before = await now();
    const home = await takeHome(campaign);
    await organiser.goTo(force);
    await seeToAftermath(organiser);
    await organiser.press(/^\+ Add an? /);
    await found(organiser, { Player: 'Zed' });
    const typed = await now();
    for (let at = typed; at.undo !== before.undo;) at = await app.call('undo', { campaign, version: at.version });
    expect((await now()).holders).toEqual(before.holders);

    await home.press(name);
    await seeToAftermath(home);
    const first = await home.slip();
    await home.changeName();
    await home.arriveAs('Zed');
    await home.press(/^Muster an? /);
    await found(home, {});

    await organiser.goTo('From home');
    await page.getByLabel('Slips', { exact: true }).fill(`${first}\nand mine\n${await home.slip()}`);
    await organiser.press(`Accept all that are clean (${list ? 3 : 4})`);
    await expect(page.getByRole('article')).toHaveCount(0);
    expect(withoutNewIds(await now(), before)).toBe(withoutNewIds(typed, before));
    expect(typed.campaign.forces).toHaveLength(before.campaign.forces.length + 1);
  });
}
