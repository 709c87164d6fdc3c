import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hire } from '../../../../scripts/play/list-moves.ts';
import { requestOf } from '../../../../shared/journal/entry.ts';
import { draftEditsBetween, withDraftEdits } from '../../../../shared/play/draft-edits.ts';
import { mordheim, won } from '../../support/armies.ts';
import { band } from '../../support/warbands.ts';

const carried = (value) => JSON.parse(JSON.stringify(value));
const sent = (before, after) => carried(draftEditsBetween(before, after));

/** The order of a line-up says nothing. */
function meaning(draft) {
  const copy = carried(draft);
  const { battle } = copy.request;
  for (const ids of battle
    ? [battle.putOff, ...battle.sides.flatMap(({ fielded, benched }) => [fielded, benched])]
    : [])
    ids?.sort();
  return copy;
}

const REAL = ['crusade-of-vengeance', 'heroes-and-villains', 'mordheim', 'mousillon']
  .flatMap((game) => JSON.parse(readFileSync(`examples/${game}.muster.json`, 'utf8')).journal)
  .filter(({ content }) => content.request)
  .map((entry) => ({
    slot: 'slot',
    request: requestOf(entry),
    inputs: Object.fromEntries(entry.content.inputs ?? []),
    throws: entry.content.throws ?? [],
  }));

test('the edits between any two drafts of the example campaigns turn the first into the second', () => {
  function expectSame(before, after) {
    expect(meaning(withDraftEdits(before, sent(before, after)))).toEqual(meaning(after));
  }
  REAL.forEach((draft, index) => expectSame(REAL.at(index - 1), draft));
  fc.assert(fc.property(fc.constantFrom(...REAL), fc.constantFrom(...REAL), expectSame), { seed: 1, numRuns: 500 });
});

const start = mordheim().page(won()).draft;
for (const side of start.request.battle!.sides) side.benched = [];
const without = (ids, id) => ids.filter((other) => other !== id);

/** Anything that the player of one side does, as a change to a draft. */
function moveOf(index) {
  const who = fc.constantFrom(...start.request.battle!.sides[index].fielded);
  const die = fc.integer({ min: 1, max: 6 });
  const moves = [
    (draft, id, face) => (draft.inputs[`casualty:${id}/injury`] = [face, face]),
    (draft, id) => Reflect.deleteProperty(draft.inputs, `casualty:${id}/injury`),
    ({ request }, id, face) => (request.battle.casualties[id] = face),
    ({ request }, id) => Reflect.deleteProperty(request.battle.casualties, id),
    ({ request: { battle } }, id) => (battle.putOff = [...without(battle.putOff, id), id]),
    ({ request: { battle } }, id) => (battle.putOff = without(battle.putOff, id)),
    ({ request: { battle } }, id) => {
      const side = battle.sides[index];
      const [from, to] = side.fielded.includes(id) ? ['fielded', 'benched'] : ['benched', 'fielded'];
      Object.assign(side, { [from]: without(side[from], id), [to]: [...side[to], id] });
    },
    ({ request }, _, face) => (request.battle.fields[`field${index}`] = `${face}`),
    ({ request }, _, face) => (index === 0 ? (request.note = `${face}`) : (request.battle.scenario = `${face}`)),
  ];
  return fc.tuple(fc.constantFrom(...moves), who, die);
}

function after(moves) {
  const draft = carried(start);
  for (const [move, ...given] of moves) move(draft, ...given);
  return draft;
}

test('two players’ edits to their own sides lose nothing, in either order and even if sent twice', () => {
  fc.assert(
    fc.property(fc.array(moveOf(0)), fc.array(moveOf(1)), (hers, theirs) => {
      const [first, second] = [sent(start, after(hers)), sent(start, after(theirs))];
      for (const batches of [
        [first, second],
        [second, first],
        [first, second, first],
      ])
        expect(meaning(batches.reduce(withDraftEdits, start))).toEqual(meaning(after([...hers, ...theirs])));
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('recruits and deeds that two people add to one page at once are all kept', () => {
  const { draft } = band().page(hire('Band', ['Warrior']));
  const adding = (name) => {
    const copy = carried(draft);
    const [{ recruits }] = copy.request.deeds;
    recruits.push({ ...recruits[0], id: name, name });
    copy.request.deeds.push({ kind: 'buy', key: name, subject: name, name: 'Axe' });
    return sent(draft, copy);
  };
  const { deeds } = withDraftEdits(draft, [...adding('Ada'), ...adding('Ben')]).request;
  expect(deeds.map(({ key }) => key).sort()).toEqual(['Ada', 'Ben', 'd0']);
  expect(deeds[0]['recruits'].map(({ name }) => name).sort()).toEqual(['', 'Ada', 'Ben']);
});
