import { expect, test } from 'vitest';
import { valueHash } from '../../../../shared/base/hash.ts';
import { Provisions } from '../../../../shared/editing/provisions.ts';
import { migratedEntry, migratedRules } from '../../../../shared/journal/migration/index.ts';
import { experienceCounter } from '../../../../shared/model/listed.ts';
import { inspectRules } from '../../../../shared/rules/checker.ts';
import { knownMarks } from '../../../../shared/rules/known-marks.ts';
import { updateFor } from '../../../../shared/rulesets/update.ts';
import { opened, sample as firstSample } from '../../support/format-1.ts';
import { sample } from '../../support/format-2.ts';
import { rulesOf } from '../../support/laptops.ts';
import { casualtyRules, tinyRules } from '../../support/tiny-game.ts';

const counter = (label) => ({ id: 'points', label, on: 'character' });
const types = [{ id: 'star', name: 'Star', role: 'fighter', cost: 1, experience: 6, stats: {} }];

test('experience is the counter that the rules say, whatever it is called', () => {
  expect(experienceCounter(tinyRules({ counters: [counter('SPP')], experience: 'points' }))).toBe('points');
  expect(experienceCounter(tinyRules({ counters: [counter('Experience')] }))).toBeUndefined();
});

test('a type whose starting experience has no counter to go to is warned about', () => {
  const warnings = (more) => inspectRules(tinyRules({ counters: [counter('SPP')], types, ...more })).warnings;
  expect(warnings({})).toMatchObject([{ name: 'Star', message: expect.stringContaining('goes nowhere') }]);
  expect(warnings({ experience: 'points' })).toEqual([]);
});

test('an effect that gives experience uses the declared counter, or declares a new one', () => {
  expect(new Provisions(tinyRules({ counters: [counter('SPP')], experience: 'points' })).ensureExperience()).toBe(
    'points',
  );
  const provisions = new Provisions(tinyRules());
  expect(provisions.ensureExperience()).toBe(provisions.rules.experience);
});

test('older rules keep the experience that went by its label, from the start or from an edit', () => {
  expect(migratedRules(tinyRules({ format: 2, counters: [counter('XP')] })).experience).toBe('points');
  const edit = { section: 'counters', id: 'points', was: 0, now: counter('Experience') };
  const entry = (...ruleEdits) => ({ content: { parts: [{ changes: [{ kind: 'campaign', ruleEdits }] }] } });
  expect(migratedEntry(entry(edit), 2, { firstRules: {} })).toEqual(
    entry(edit, { section: 'experience', now: 'points' }),
  );
});

test.each([['1', firstSample]])('battles of format %s keep the kills that only their answers held', async (_, read) => {
  const table = await opened(await read('mordheim.muster'));
  const { entries } = await table.ask('chronicle', { skip: 0, take: 1000 });
  const sentences = entries.flatMap(({ news }) => news.byForce.flatMap(({ sentences }) => sentences));
  expect(sentences.map(({ rest }) => rest).join()).toContain('felled 2 enemies');
});

test('an older battle keeps the kills that a club asked for in its own words, and no other count', () => {
  const killsOf = (text) => {
    const entry = { content: { parts: [{ who: { id: 'ulf' }, lines: [{ kind: 'answer', text }] }] } };
    return (migratedEntry(entry, 2, { firstRules: { words: { kills: 'Foes slain' } } }) as never as { content }).content
      .parts[0].kills;
  };
  expect(killsOf('Foes slain: 3')).toBe(3);
  expect(killsOf('Enemies put out: 2')).toBe(2);
  expect(killsOf('Shards carried: 4')).toBeUndefined();
});

test('an update does not take an older campaign’s words for the club’s own', async () => {
  const rules = rulesOf(await opened(await sample('mousillon.muster')));
  const { edits } = (await updateFor(rules))!;
  expect(edits.find(({ section }) => section === 'words')).toMatchObject({ was: valueHash(rules.words) });
});

test.each(["settings.harsh == 'yes'", 'settings.harsh=="yes"', "('yes' == settings['harsh'])"])(
  'a mark that is given when %s is known to depend on that setting',
  (when) => expect(knownMarks(casualtyRules([{ do: 'mark', label: 'Limp', when }]))[0]?.conditions).toEqual([when]),
);

test.each([{ tracks: [{ counter: 'renown' }] }, { counters: [{ ...counter('Experience'), id: 'renown' }] }])(
  'a later counter called XP spent does not take over from the experience that older rules had: %#',
  (firstRules) => {
    const ruleEdits = [{ section: 'counters', id: 'points', was: 0, now: counter('XP spent') }];
    const entry = { content: { parts: [{ changes: [{ kind: 'campaign', ruleEdits }] }] } };
    expect(migratedEntry(entry, 2, { firstRules })).toEqual(entry);
  },
);
