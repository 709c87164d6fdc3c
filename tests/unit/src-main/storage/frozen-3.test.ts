import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { missingFrom } from '../../../../scripts/samples/coverage.ts';
import { GREY_SQUARE, greySquare } from '../../../../scripts/samples/picture.ts';
import { idFrom } from '../../../../shared/base/hash.ts';
import { readRulesFile } from '../../../../shared/journal/rules-file.ts';
import { summaryFor } from '../../../../shared/play/parties.ts';
import { run } from '../../../../shared/play/run.ts';
import { opened } from '../../support/format-1.ts';
import { CAMPAIGNS, sample } from '../../support/format-3.ts';
import { rulesOf } from '../../support/laptops.ts';

const parsed = async (name) => JSON.parse(await sample(name));
const mordheim = async () => opened(await sample('mordheim.muster'));

test.each(CAMPAIGNS)('the format 3 sample %s opens whole, to the state that it was frozen with', async (name) => {
  const table = await opened(await sample(`${name}.muster`));
  expect(await table.ask('open')).toMatchObject(await parsed(`${name}.state`));
  expect(JSON.parse(await table.text()).journal).toEqual((await parsed(`${name}.muster`)).journal);
  expect(await table.ask('review')).toHaveLength(name === 'mordheim' ? 1 : 0);
  await table.write('Years later');
  expect(await table.notes()).toContain('Years later');
});

test('without the Necromunda sample, its deed and the steps of its rules are named as missing', async () => {
  const files = await Promise.all(CAMPAIGNS.map((name) => parsed(`${name}.muster`)));
  const others = files.filter(({ rules }) => rules.id !== 'necromunda-2026');
  const rules = await parsed('house.rules');
  const missing = missingFrom(others, rules).filter((kind) => !missingFrom(files, rules).includes(kind));
  expect(missing).toEqual(expect.arrayContaining(['the deed "deal"', 'the step "place"']));
});

test('what two laptops bought counts as it was answered line by line, beside the bow that came on a slip', async () => {
  const table = await mordheim();
  const { items, player } = table.named('The Night Watch');
  expect([...items].map(({ name }) => name).sort()).toEqual(['Axe', 'Bow', 'Shield', 'Spear']);
  const parts = (await parsed('mordheim.muster')).journal.flatMap(({ content }) => content.parts);
  expect(parts.flatMap(({ fromHome }) => fromHome ?? [])).toEqual([player]);
});

test('one picture is kept, and the one that was removed is gone from the file', async () => {
  const table = await mordheim();
  const { emblem } = table.named('The Night Watch');
  expect(await table.ask('picture', { id: emblem['picture'] })).toBe(`data:image/jpeg;base64,${GREY_SQUARE}`);
  const { erased } = await table.ask('open');
  expect(erased).toHaveLength(1);
  expect(await table.ask('picture', { id: erased[0] })).toBeNull();
  expect(await table.text()).not.toContain(greySquare(2));
});

test('the league’s settings and the club’s glossary are still there, and the friendly did not score', async () => {
  const table = await mordheim();
  const league = {
    counts: { best: 5 },
    bye: 1,
    scores: true,
    friendlies: true,
    tieBreaks: ['difference', 'headToHead'],
  };
  expect(table.seat.state.campaign.league).toEqual(league);
  expect(rulesOf(table).glossary.slice(-2)).toMatchObject([{ name: 'Fog' }, { name: 'Storm lantern' }]);
  // It won on the club night, in the league, and in the friendly.
  expect(table.named('The Night Watch').record).toMatchObject({ win: 2 });
});

test('a backup brings its unfinished battle, and its draft file lets the other player’s word record it', async () => {
  const table = await opened(await sample('next-season.muster'));
  expect((await table.ask('open')).drafts).toEqual((await parsed('next-season.muster')).drafts);
  const text = await sample('next-season.draft');
  const { progress, ...draft } = JSON.parse(text);
  const folder = join(table.club.dataDir, 'drafts', idFrom(table.campaign));
  await table.club.restart(async () => {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, `${idFrom(draft.slot)}.json`), text);
  });
  const player = progress.parties.find((party) => party !== progress.startedBy);
  const seen = summaryFor(player, draft, run(table.seat.state, draft));
  expect((await table.ask('confirm', { slot: draft.slot, player, seen })).isRecorded).toBe(true);
});

test('the format 3 rules file opens whole, with its ruling and its glossary', async () => {
  const text = await sample('house.rules');
  const rules = readRulesFile(Buffer.from(text));
  expect(rules).toEqual(JSON.parse(text));
  expect(rules.rulings.map(({ id }) => id)).toContain('house');
  expect(rules.glossary.map(({ name }) => name)).toEqual(['Fog', 'Storm lantern']);
});
