import { Seat } from '../../../scripts/play/seat.ts';
import { forcesOf, membersOf } from '../../../shared/model/state.ts';
import { army, recruit } from '../armies.ts';
import { expect, HUMAN, MARINE, test } from '../player.ts';

const GAMES = [
  { name: 'Mordheim', id: 'mordheim', stats: HUMAN },
  {
    name: 'Mousillon',
    id: 'mousillon',
    stats: HUMAN,
    typed: { 'Warband type': 'Undead' },
    fields: { warbandType: 'Undead' },
  },
  { name: 'Crusade of Vengeance', id: 'crusade-of-vengeance', stats: MARINE },
  {
    name: 'Heroes and Villains',
    id: 'heroes-and-villains',
    stats: MARINE,
    typed: { Army: 'Word Bearers', Warzones: 'Calth' },
    fields: { army: 'Word Bearers', warzones: 'Calth' },
  },
];

const IDS = ['id', 'force', 'members', 'player'];

async function rosterIn({ call }) {
  const { state } = await Seat.take(call, await call('last'));
  const [force] = forcesOf(state);
  const withoutIds = (key, value) => (IDS.includes(key) ? undefined : value);
  return JSON.parse(JSON.stringify([force, ...membersOf(state, force)], withoutIds));
}

for (const { name, id, stats, typed, fields } of GAMES) {
  test(`in ${name}, the forms muster the same force as the moves that other tests start from`, async ({
    app,
    player,
    given,
  }) => {
    await player.startCampaign(name);
    await player.addArmy('Lilies', 'Ann', stats, ['Aubin'], typed);
    await player.addCharacter('Margot', stats, { 'Equipment, with commas between': 'Sword, Helmet' });
    const byForm = await rosterIn(app);
    await given(
      id,
      army('Lilies', 'Ann', stats, ['Aubin'], fields),
      recruit('Lilies', 'Margot', { stats, items: 'Sword, Helmet' }),
    );
    expect(byForm.map(({ name }) => name)).toEqual(['Lilies', 'Aubin', 'Margot']);
    expect(byForm).toEqual(await rosterIn(app));
  });
}
