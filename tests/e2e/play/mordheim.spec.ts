import { expect, HUMAN, test, type Player } from '../player.ts';

const EQUIPMENT = 'Equipment, with commas between';

async function hire(player: Player, name: string, fields: Record<string, string>) {
  await player.describe(name, HUMAN, fields);
  await player.confirm('Save');
}

/** Starts one of a warband's open matters on the Battle page, and gives its card. */
async function start(player: Player, matter: string, way: string) {
  await player.press(way, player.matter(matter));
  return player.page.getByRole('region', { name: `${matter.split(':')[0]}: ${way}` }).last();
}

async function advance(player: Player, name: string, dice: string) {
  const card = await start(player, `${name}: Advance due`, 'Roll an advance');
  await player.roll(card, dice);
  return card;
}

async function explore(player: Player, force: string, dice: string) {
  const card = await start(player, `${force}: Exploration`, 'Explore');
  await player.roll(card, dice);
  return card;
}

async function errand(player: Player, force: string, item: string) {
  await player.choose('More', item, player.page.getByRole('region', { name: `Still to do for ${force}` }));
  return player.page.getByRole('region', { name: item }).last();
}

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
  // 500 − 60 − 35 − 75. Rating 25 + 13 + 15.
  await expectBooks(player, 'Reavers', { 'Gold crowns': 330, Rating: 53 });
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
    // Kurt: 20 + 1 + 1 + 2 = 24, an advance. 8 then 5 is +1 Ld.
    await advance(player, 'Kurt', '44' + '5');
    // Two heroes and a win. 12 is three shards, and two 3s are the Corpse.
    const found = await explore(player, 'Reavers', '336');
    await expect(found).toContainText('Corpse');
    await found.getByLabel('Gold crowns found').fill('10');
    // Three shards among four warriors fetch 70.
    await start(player, 'Reavers: Wyrdstone to sell', 'Sell wyrdstone');
    // One hero standing. 4 is one shard, kept.
    await explore(player, 'Rats', '4');
    await start(player, 'Rats: Wyrdstone to sell', 'Keep it');
    await start(player, 'Grom: Upkeep to pay', 'Pay upkeep');
    await player.record();
    await expect(page.getByRole('region', { name: 'Open matters' })).toContainText('Nothing is waiting');
    // Rating 29 + 14 + 2 × 6, and 26 + 6 + 26.
    await expectBooks(player, 'Reavers', { 'Gold crowns': 410, 'Wyrdstone shards': 0, Rating: 55 });
    await expectBooks(player, 'Rats', { 'Gold crowns': 310, 'Wyrdstone shards': 1, Rating: 58 });
  });

  await test.step('second battle', async () => {
    await player.beginBattle('Rats', 'Reavers');
    await player.roll('Kurt', '11');
    await start(player, 'Reavers: A new leader is needed', 'Appoint a leader');
    // The Bowmen reach 2. The Lad's Got Talent; he rolls 7 and takes BS; the other rolls 5, +1 S.
    const lad = await advance(player, 'Bowmen', '55');
    await lad.getByLabel('What is the new hero called?').fill('Otto');
    await player.roll(lad, '34');
    await player.press('BS', lad);
    await player.roll(lad, '23');
    // Lena alone. 6 is two shards, and two among three warriors fetch 60.
    await explore(player, 'Reavers', '6');
    await start(player, 'Reavers: Wyrdstone to sell', 'Sell wyrdstone');
    const bought = await errand(player, 'Reavers', 'Lena: Buy equipment');
    await player.fill(bought, { 'What is bought?': 'Axe', 'The price of one': '5' });
    await player.press('A weapon', bought);
    // Nib and Grom reach 2. 9 then 6 is +1 T; 6 then 6 is +1 A.
    await advance(player, 'Nib', '45' + '6');
    await advance(player, 'Grom', '33' + '6');
    // 7 is two shards, which makes three: 75 for two warriors, as Grom does not count.
    await explore(player, 'Rats', '124');
    await start(player, 'Rats: Wyrdstone to sell', 'Sell wyrdstone');
    await start(player, 'Grom: Upkeep to pay', 'Pay upkeep');
    await player.record();
    // Rating 15 + 7 + 7, and 28 + 7 + 27.
    await expectBooks(player, 'Reavers', { 'Gold crowns': 465, Rating: 29 });
    await expect(player.line('Lena')).toContainText(/Leader.*Axe/);
    await expect(player.line('Otto')).toContainText('Bow');
    await expectBooks(player, 'Rats', { 'Gold crowns': 355, 'Wyrdstone shards': 0, Rating: 62 });
  });

  await test.step('third battle', async () => {
    await player.beginBattle('Reavers', 'Rats');
    await player.side('Reavers').getByLabel('Scenario XP for every survivor').fill('1');
    // Multiple Injuries, two of them: 11 is rolled again, then 26 and 66.
    await player.roll('Skit', '16' + '2' + '11' + '26' + '66');
    // Lena: 10 + 1 + 1 + 1 = 13, past 11. Otto: 2 + 1 + 1 = 4. Skit: 23 + 1 + 1 = 25, past 24.
    await (await advance(player, 'Lena', '12')).getByLabel('Which skill or spell?').fill('Dodge');
    await advance(player, 'Otto', '44' + '1');
    await advance(player, 'Skit', '45' + '4');
    // 15 is three shards. Two are sold, for 60.
    await explore(player, 'Reavers', '456');
    await (await start(player, 'Reavers: Wyrdstone to sell', 'Sell wyrdstone')).getByLabel('Shards sold').fill('2');
    // One more bowman with 4 experience, of the 7 available: 25 + 2 × 4.
    await player.roll(await errand(player, 'Reavers', 'Bowmen: Hire more members'), '34');
    // Nib alone. One shard fetches 45.
    await explore(player, 'Rats', '2');
    await start(player, 'Rats: Wyrdstone to sell', 'Sell wyrdstone');
    await start(player, 'Grom: Upkeep to pay', 'Let him leave');
    await player.record();
  });

  // Rating 18 + 9 + 2 × 9, and 30 + 8.
  await expectBooks(player, 'Reavers', { 'Gold crowns': 492, 'Wyrdstone shards': 1, Rating: 45 });
  await player.press(/Show the ledger/, player.fact('Gold crowns'));
  const changes = page.getByRole('table', { name: 'Ledger of Gold crowns' }).locator('td:nth-child(3)');
  await expect(changes).toHaveText(['−33', '+60', '−5', '+60', '+70', '+10', '−75', '−35', '−60', '+500']);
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

test('a captive is sold to slavers, another is freed, and a third dies', async ({ player }) => {
  await player.startCampaign('Mordheim');
  await player.addArmy('Reavers', 'Ann', HUMAN, ['Kurt', 'Lena', 'Otto']);
  await player.addArmy('Rats', 'Ben', HUMAN, ['Skit']);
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
