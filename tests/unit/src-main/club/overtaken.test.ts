import { expect, test } from 'vitest';
import { battle } from '../../../../scripts/play/moves.ts';
import { twoLaptops } from '../../support/laptops.ts';

const lost = (table, face) => ({
  ...table.draft('2026-02-01', battle({ win: ['Wolves'], loss: ['Ravens'], fell: { Ulf: [face] } })),
  slot: 'fixture',
});

test('a merge says that the copy recorded a battle which is being filled in, and keeps its dice as a correction', async () => {
  const { a, b } = await twoLaptops();
  await a.keep(lost(a, 2));
  await b.seat.record(lost(b, 3));
  const report = await a.mergeIn(await b.text());
  expect(report.overtakes).toEqual(['Wolves v Ravens']);
  await a.club.restart();
  await a.refresh();
  const [draft] = (await a.ask('open')).drafts;
  await a.seat.record(draft, undefined, 'As typed here');
  expect(a.named('Ulf').marks).toMatchObject([{ label: 'Limp' }]);
  expect(a.named('Wolves').record.win).toBe(1);
});
