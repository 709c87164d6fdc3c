import { expect, test } from 'vitest';
import { battle } from '../../../../scripts/play/moves.ts';
import { clubNight, DAY } from '../../support/phones.ts';

test('two phones whose battle a merge overtakes are told so by Confirm, and the organiser has their dice', async () => {
  const { table, ann, bob, organiser, fight, fell, battles } = await clubNight();
  const away = await table.takeHome();
  const slot = await fight();
  await ann.edit(slot, fell('Ulf', [1, 1]));
  await bob.edit(slot, fell('Bran', [2, 2]));
  const presses = [
    [ann, await ann.confirming(slot)],
    [bob, await bob.confirming(slot)],
  ] as const;
  const theirs = away.draft('2026-02-02', battle({ win: ['Wolves'], loss: ['Ravens'] }));
  await away.seat.record({ ...theirs, slot });
  await table.mergeIn(await away.text());

  for (const [phone, press] of presses)
    await expect(phone.ask('confirm', press)).rejects.toThrow(/another laptop.*Your dice are kept/);
  await table.seat.record(await organiser.draft(slot));
  expect(await battles()).toBe(1);
  expect(table.named('Ulf').gone).toBe('Dead');
  expect(table.named('Bran').marks).toMatchObject([{ label: 'Leg Wound' }]);
});

test('no phone can confirm a battle that both sides won', async () => {
  const { table, ann } = await clubNight();
  const { slot } = await ann.begin(table.draft(DAY, battle({ win: ['Ravens', 'Wolves'] })));
  await expect(ann.confirm(slot)).rejects.toThrow('Opposing sides cannot both have won');
});
