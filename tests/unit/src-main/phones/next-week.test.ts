import { expect, onTestFinished, test, vi } from 'vitest';
import { gamesOf } from '../../../../shared/model/fixtures.ts';
import { fixtureDraft } from '../../../../shared/planning/fixture-draft.ts';
import { plan } from '../../support/nights.ts';
import { withPhones } from '../../support/phones.ts';
import { ashes } from '../../support/table.ts';

test.each([
  ['on its day has that day’s date', '2026-03-12'],
  ['a week early has today’s date', '2026-03-05'],
])('next week’s game that is begun %s, on the laptop and on a phone', async (_, today) => {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(new Date('2026-03-05T19:00'));
  const table = await ashes();
  await table.play('2026-03-05', plan({ date: '2026-03-12' }));
  vi.setSystemTime(new Date(`${today}T19:30`));
  const ann = await (await withPhones(table)).admit(table.named('Ann').id);
  const { state } = table.seat;
  const onTheLaptop = fixtureDraft(state, gamesOf(state)[0], { today, now: new Date().toISOString() });
  const { draft: onAPhone } = await ann.begin(onTheLaptop);
  expect([onTheLaptop, onAPhone].map(({ request }) => request.battle.date)).toEqual([today, today]);
});
