import { army } from '../armies.ts';
import { expect, HUMAN, test, type Player } from '../player.ts';

const EQUIPMENT = 'Equipment, with commas between';

async function hire(player: Player, name: string, fields: Record<string, string>) {
  await player.describe(name, HUMAN, fields);
  await player.confirm('Save');
}

const card = (player: Player, name: string) =>
  player.page.getByRole('region', { name: new RegExp(`^${name}( \\d)?$`) }).last();

/** Opens a warband's aftermath from the Overview, does the work, and records it. */
async function aftermath(player: Player, force: string, work: () => Promise<void>) {
  await player.goTo('Overview');
  await player.press(`Aftermath for ${force}`);
  await work();
  await player.press('Record');
  await expect(player.page.getByRole('table', { name: 'Roster' })).toBeVisible();
}

async function advance(player: Player, name: string, dice: string) {
  await player.roll(card(player, `${name}: Advance due`), dice);
  return card(player, `${name}: Advance due`);
}

const explore = (player: Player, dice: string) => player.roll(card(player, 'Exploration'), dice);

async function expectBooks(player: Player, force: string, books: Record<string, number>) {
  await player.goTo(force);
  for (const [label, figure] of Object.entries(books)) await expect(player.fact(label)).toHaveText(`${figure}`);
}

test('two warbands go through three whole post-battle sequences', async ({ player, page }) => {
  await player.startCampaign('Mordheim');
  await player.addForce('Reavers', 'Ann');
  await hire(player, 'Kurt', { 'Base cost': '60', Experience: '20', [EQUIPMENT]: 'Sword' });
  await hire(player, 'Lena', { 'Base cost': '35', Experience: '8' });
  await hire(player, 'Bowmen', { role: 'Henchman group', 'Base cost': '25', Members: '3', [EQUIPMENT]: 'Bow' });
  // 500 − (60 + 10) − 35 − 3 × (25 + 10). Rating 25 + 13 + 15.
  await expectBooks(player, 'Reavers', { 'Gold crowns': 290, Rating: 53 });
  await player.addForce('Rats', 'Ben');
  await hire(player, 'Skit', { 'Base cost': '60', Experience: '20' });
  await hire(player, 'Nib', { 'Base cost': '20' });
  await hire(player, 'Grom', { role: 'Hired sword', Type: 'Ogre', 'Base cost': '80', Upkeep: '30' });
  // 500 − 60 − 20 − 80. Rating 25 + 5 + 25.
  await expectBooks(player, 'Rats', { 'Gold crowns': 340, Rating: 55 });

  await test.step('first battle', async () => {
    await player.beginBattle('Reavers', 'Rats');
    await page.getByLabel('How many of Bowmen fell').fill('4');
    await expect(player.row('Bowmen')).toContainText('has 3 members');
    await page.getByLabel('How many of Bowmen fell').fill('2');
    await player.roll('Bowmen', '25');
    await player.roll('Nib', '22');
    await page.getByLabel('Kurt: Enemies put out').fill('2');
    await player.record();
    await aftermath(player, 'Reavers', async () => {
      // Kurt: 20 + 1 + 1 + 2 = 24, an advance. 8 then 5 is +1 Ld.
      await advance(player, 'Kurt', '44' + '5');
      // Two heroes and a win. 12 is three shards, and two 3s are the Corpse, which on a 1 has D6 gold crowns.
      await explore(player, '336' + '1' + '5');
      await expect(card(player, 'Exploration')).toContainText('Corpse');
      // Three shards among four warriors fetch 70.
      await player.press('Sell wyrdstone');
    });
    await aftermath(player, 'Rats', async () => {
      // One hero standing. 4 is one shard, kept.
      await explore(player, '4');
      await player.press('Keep it');
      await player.press('Pay upkeep');
    });
    await player.goTo('Overview');
    await expect(page.getByRole('region', { name: 'To do' })).toContainText('Nothing is waiting');
    // Rating 29 + 14 + 2 × 6, and 26 + 6 + 26.
    await expectBooks(player, 'Reavers', { 'Gold crowns': 365, 'Wyrdstone shards': 0, Rating: 55 });
    await expectBooks(player, 'Rats', { 'Gold crowns': 310, 'Wyrdstone shards': 1, Rating: 58 });
  });

  await test.step('second battle', async () => {
    await player.beginBattle('Rats', 'Reavers');
    await player.roll('Kurt', '11');
    await player.record();
    await aftermath(player, 'Reavers', async () => {
      await player.press('Appoint a leader');
      // The Bowmen reach 2. The Lad's Got Talent: Otto rolls 7 and takes BS, and the other rolls 5, +1 S.
      const lad = await advance(player, 'Bowmen', '55');
      await lad.getByLabel('What is the new hero called?').fill('Otto');
      await player.roll(lad, '34');
      await player.press('BS', lad);
      await player.roll(lad, '23');
      // Lena alone. 6 is two shards, and two among three warriors fetch 60.
      await explore(player, '6');
      await player.press('Sell wyrdstone');
      await player.press('Lena');
      await player.press('Axe 5');
    });
    await aftermath(player, 'Rats', async () => {
      // Nib and Grom reach 2. 9 then 6 is +1 T; 6 then 6 is +1 A.
      await advance(player, 'Nib', '45' + '6');
      await advance(player, 'Grom', '33' + '6');
      // 7 is two shards, which makes three: 75 for two warriors, as Grom does not count.
      await explore(player, '124');
      await player.press('Sell wyrdstone');
      await player.press('Pay upkeep');
    });
    // Rating 15 + 7 + 7, and 28 + 7 + 27.
    await expectBooks(player, 'Reavers', { 'Gold crowns': 420, Rating: 29 });
    await expect(player.line('Lena')).toContainText(/Leader.*Axe/);
    await expect(player.line('Otto')).toContainText('Bow');
    await expectBooks(player, 'Rats', { 'Gold crowns': 355, 'Wyrdstone shards': 0, Rating: 62 });
  });

  await test.step('third battle', async () => {
    await player.beginBattle('Reavers', 'Rats');
    await player.side('Reavers').getByLabel('Scenario XP for every survivor').fill('1');
    // Multiple Injuries, two of them: 11 is rolled again, then 26 and 66.
    await player.roll('Skit', '16' + '2' + '11' + '26' + '66');
    await player.record();
    await aftermath(player, 'Reavers', async () => {
      // Lena: 10 + 1 + 1 + 1 = 13, past 11. Otto: 2 + 1 + 1 = 4.
      await (await advance(player, 'Lena', '12')).getByLabel('Which skill or spell?').fill('Dodge');
      await advance(player, 'Otto', '44' + '1');
      // 15 is three shards. Two are sold, for 60.
      await explore(player, '456');
      await player.press('Sell wyrdstone');
      await page.getByLabel('Shards sold').fill('2');
      // One more bowman with 4 experience, of the 7 available: 25 + 2 × 4, and 10 for a bow.
      await player.press('Bowmen');
      await player.press('Hire more members');
      await player.roll(card(player, 'Bowmen: Hire more members'), '34');
    });
    await aftermath(player, 'Rats', async () => {
      // Skit: 23 + 1 + 1 = 25, past 24.
      await advance(player, 'Skit', '45' + '4');
      // Nib alone. One shard fetches 45.
      await explore(player, '2');
      await player.press('Sell wyrdstone');
      await player.press('Let them go');
    });
  });

  // Rating 18 + 9 + 2 × 9, and 30 + 8.
  await expectBooks(player, 'Reavers', { 'Gold crowns': 437, 'Wyrdstone shards': 1, Rating: 45 });
  await player.press(/Show the ledger/, player.fact('Gold crowns'));
  const changes = page.getByRole('table', { name: 'Ledger of Gold crowns' }).locator('td:nth-child(3)');
  await expect(changes).toHaveText(['−43', '+60', '−5', '+60', '+70', '+5', '−105', '−35', '−70', '+500']);
  await page.keyboard.press('Escape');
  await player.press(/Show the working/, player.fact('Rating'));
  await expect(page.getByRole('table', { name: 'Working of Rating' })).toContainText(
    /Bowmen\s*2 × \(5 \+ 4 experience\)\s*18/,
  );
  await page.keyboard.press('Escape');
  await player.expectFigures('Reavers', 'Otto', '4 3 4 3 3 1 4 1 7 4');
  await player.expectFigures('Reavers', 'Bowmen', '4 3 3 4 3 1 3 1 7 4');
  await expectBooks(player, 'Rats', { 'Gold crowns': 400, Rating: 38 });
  await player.expectFigures('Rats', 'Skit', `${HUMAN} 25`);
  await player.expectFigures('Rats', 'Nib', '3 3 3 3 4 1 3 1 7 3');
});

test('a captive is sold to slavers, another is freed, and a third dies', async ({ given, player }) => {
  await given(
    'mordheim',
    army('Reavers', 'Ann', HUMAN, ['Kurt', 'Lena', 'Otto']),
    army('Rats', 'Ben', HUMAN, ['Skit']),
  );
  await player.fight('Rats', 'Reavers', { Kurt: '61', Lena: '61', Otto: '15' });
  await player.choose('Settle', 'Sold to slavers', player.matter('Kurt: Held by Rats'));
  await player.roll(player.dialog, '4');
  await player.confirm();
  await player.choose('Settle', 'Released freely', player.matter('Lena: Held by Rats'));
  await player.confirm();
  await expectBooks(player, 'Rats', { 'Gold crowns': 520 });
  await player.expectGone('Reavers', 'Kurt', 'Sold to slavers');
  await expect(player.line('Otto')).toContainText('Dead');
  await expect(player.line('Lena')).not.toContainText('Held');
});
