import { expect, test } from 'vitest';
import { migratedCampaign } from '../../../../shared/journal/migration/index.ts';

const entry = (id, after, change) => ({ step: { id, after }, content: { parts: [{ changes: [change] }] } });
const leaves = (gone) => ({ kind: 'fate', who: 'ash', gone });
const calls = (id, label) => ({ kind: 'campaign', ruleEdits: [{ section: 'fates', id, now: { id, label } }] });

/** The id that the last entry's fate is given. */
function fateAfter(...journal) {
  const file = migratedCampaign({ format: 2, rules: { fates: [{ id: 'dead', label: 'Dead' }] }, journal });
  return file.journal.at(-1).content.parts[0].changes[0].fate;
}

test('one who left in format 2 gets the id of the fate that had that label then', () => {
  expect({
    first: fateAfter(entry('a', [], leaves('Dead'))),
    renamed: fateAfter(entry('a', [], calls('dead', 'Slain')), entry('b', ['a'], leaves('Slain'))),
    unknown: fateAfter(entry('a', [], leaves('Eaten'))),
  }).toEqual({ first: 'dead', renamed: 'dead', unknown: undefined });
});

test('a fate that another laptop added meanwhile makes no difference, so merged and unmerged copies agree', () => {
  const own = [entry('a', [], calls('exiled', 'Exiled')), entry('b', ['a'], calls('dead', 'Slain'))];
  const exile = entry('d', ['b'], leaves('Exiled'));
  expect({
    alone: fateAfter(...own, exile),
    merged: fateAfter(...own, entry('c', [], calls('banished', 'Exiled')), exile),
  }).toEqual({ alone: 'exiled', merged: 'exiled' });
});

test('a fate that a club added in format 1 gets its id too, as in a copy that was saved in format 2', () => {
  const adding = { kind: 'campaign', rules: { fates: [{ id: 'exiled', label: 'Exiled' }] } };
  const journal = [entry('a', undefined, adding), entry('b', undefined, leaves('Exiled'))];
  const file = migratedCampaign({ format: 1, rules: { fates: [] }, journal });
  expect(file.journal.at(-1).content.parts[0].changes[0].fate).toBe('exiled');
});
