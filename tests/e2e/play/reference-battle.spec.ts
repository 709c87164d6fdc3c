import { army, recruit } from '../armies.ts';
import { expect, HUMAN, test } from '../player.ts';

for (const game of ['Mousillon', 'Mordheim']) {
  test(`the reference battle in ${game} takes at most 21 clicks and keys, and leaves nothing to do by hand`, async ({
    given,
    player,
    page,
  }) => {
    // Someone unhurt stands between the casualties, so that no box is reached for free.
    await given(
      game.toLowerCase(),
      army('Lilies', 'Ann', HUMAN, ['Aubin', 'Bret', 'Colin', 'Denis', 'Emil', 'Fabre']),
      recruit('Lilies', 'Spearmen', { stats: HUMAN, role: 'henchman', counters: { members: '3' } }),
      army('Drowned', 'Ben', HUMAN, ['Count', 'Dreg', 'Grub', 'Mire', 'Necro', 'Sludge']),
    );
    await player.goTo('Overview');
    await page.evaluate(() => {
      window.actions = 0;
      for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => window.actions++, true);
    });

    await player.fight('Lilies', 'Drowned', { Bret: '22', Denis: '233', Fabre: '44', Colin: '12' });

    const actions = await page.evaluate(() => window.actions);
    console.log(`The reference battle in ${game} took ${actions} actions.`);
    expect(actions).toBeGreaterThanOrEqual('222334412'.length);
    expect(actions).toBeLessThanOrEqual(21);
    await expect(page.getByRole('region', { name: 'Out of the next game' })).toContainText(
      /Denis.*misses the next game/,
    );
    await player.expectFigures('Lilies', 'Aubin', `${HUMAN} 2`);
    await player.expectFigures('Lilies', 'Bret', '3 3 3 3 3 1 3 1 7 1');
    for (const survivor of ['Denis', 'Emil', 'Fabre', 'Spearmen'])
      await player.expectFigures('Lilies', survivor, `${HUMAN} 1`);
    await player.expectGone('Lilies', 'Colin', 'Dead');
  });
}
