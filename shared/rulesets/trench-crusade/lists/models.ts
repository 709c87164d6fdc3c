import type { Faction, ListedType } from '../../../model/lists.ts';
import { idOf } from '../ids.ts';

/** A field that a list fills in is not asked for, and only the Court has a Sin. */
const faction = (id: string, name: string, tags?: string[]): Faction => ({
  id,
  name,
  ...(tags && { tags }),
  fields: { faction: name, ...(id !== 'court' && { sin: '' }) },
});

export const factions: Faction[] = [
  faction('antioch', 'New Antioch', ['faithful']),
  faction('pilgrims', 'Trench Pilgrims', ['faithful']),
  faction('sultanate', 'Iron Sultanate', ['faithful']),
  faction('heretics', 'Heretic Legions'),
  faction('grail', 'Black Grail'),
  faction('court', 'The Court'),
];

/** The tags that a player should know of. A `surgeon` can run a field hospital, and no skill raises a `rare` model's limit. */
const REMINDERS: Record<string, string> = {
  flies: 'Flies.',
  lowly: 'Never promoted.',
  limited: 'Stops at 7 XP.',
  equipped: 'Its cost includes fixed kit.',
  unarmed: 'Buys little or no kit.',
};

const LEADS = { min: 1, max: 1 };

type Model = Omit<ListedType, 'role'>;

/** `profile` is Move, Ranged, Melee and Armour. `words` are its tags. */
function model(name: string, cost: number, profile: string, more: Partial<Model> = {}, words = ''): Model {
  const [move = 0, ranged = 0, melee = 0, armour = 0] = profile
    .split(' ')
    .map((stat) => (stat === '-' ? stat : Number(stat)));
  const tags = words.split(' ').filter(Boolean);
  const text = tags.flatMap((tag) => REMINDERS[tag] ?? []).join(' ');
  return {
    id: idOf(name),
    name,
    cost,
    stats: { move, ranged, melee, armour },
    ...(words && { tags }),
    ...(text && { text }),
    ...more,
  };
}

function list(faction: string, elites: Model[], troops: Model[]): ListedType[] {
  const as = (role: string) => (one: Model) => ({ ...one, role, factions: [faction], equipment: [faction] });
  return [...elites.map(as('elite')), ...troops.map(as('troop'))];
}

// prettier-ignore
export const types: ListedType[] = [
  ...list('antioch', [
    model('Lieutenant', 70, '6 +2 +2 0', LEADS),
    model('Sniper Priest', 50, '6 +2 -1 0', { max: 2 }),
    model('Trench Cleric', 60, '6 +1 +1 0', { max: 1 }),
  ], [
    model('Yeoman', 30, '6 0 0 0', { plural: 'Yeomen' }),
    model('Shock Trooper', 45, '6 0 +1 0', { max: 5 }),
    model('Combat Engineer', 80, '6 0 +1 -2', { max: 2 }, 'equipped'),
    model('Mechanized Heavy Infantry', 85, '6 +1 0 -2', { max: 3 }, 'equipped mechanized'),
    model('Mechanized Heavy Infantry, Armour −3', 95, '6 +1 0 -3', { max: 3 }, 'equipped mechanized'),
    model('Combat Medic', 65, '6 0 0 -1', { max: 1 }, 'equipped surgeon'),
  ]),
  ...list('pilgrims', [
    model('War Prophet', 80, '6 +2 +2 0', LEADS),
    model('Communicant', 100, '6 -3 +2 0', { max: 1 }, 'limited equipped'),
    model('Castigator', 50, '6 +1 +1 0', { max: 1 }),
  ], [
    model('Trench Pilgrim', 30, '6 0 0 0'),
    model('Stigmatic Nun', 50, '8 +1 +1 0', { max: 4 }),
    model('Ecclesiastic Prisoner', 20, '6 - -1 0', {}, 'lowly equipped unarmed'),
    model('Anchorite Shrine', 140, '6 - +2 -3', { max: 1 }, 'lowly equipped unarmed rare'),
  ]),
  ...list('sultanate', [
    model('Yüzbaşı', 70, '6 +2 +2 0', { ...LEADS, aliases: ['Yuzbasi'] }),
    model('Jabirean Alchemist', 55, '6 +2 +1 0', { max: 1 }, 'surgeon'),
    model('Sultanate Assassin', 85, '6 +1 +2 0', { max: 1 }),
  ], [
    model('Azeb', 25, '6 0 -1 0'),
    model('Sultanate Sapper', 50, '6 +1 0 0', { max: 2 }, 'equipped'),
    model('Lion of Jabir', 60, '8 - +1 0', { max: 2 }, 'limited unarmed rare'),
    model('Janissary', 55, '6 +1 +1 0', { max: 6, plural: 'Janissaries' }),
    model('Brazen Bull', 100, '6 0 +2 0', { max: 1 }, 'limited rare'),
  ]),
  ...list('heretics', [
    model('Heretic Priest', 80, '6 +2 +2 0', LEADS),
    model('Death Commando', 90, '6 +1 +2 0', { max: 1 }),
    model('Chorister', 65, '6 -2 +2 0', { max: 1 }),
  ], [
    model('Heretic Trooper', 30, '6 0 0 0'),
    model('Wretched', 25, '6 -1 -1 0', { id: 'hereticWretched' }, 'lowly wretched'),
    model('Anointed Heavy Infantry', 95, '6 +1 +1 -2', { max: 5 }, 'equipped'),
    model('War Wolf Assault Beast', 145, '8 - +2 -3', { max: 1 }, 'lowly equipped unarmed'),
    model('Artillery Witch', 100, '6 0 -1 0', { max: 1 }, 'limited equipped'),
  ]),
  ...list('grail', [
    model('Lord of Tumours', 130, '6 +1 +4 0', { max: 1 }),
    model('Plague Knight', 60, '6 0 +2 0', { max: 2 }),
    model('Corpse Guard', 55, '6 0 +1 0', { max: 3 }),
  ], [
    model('Grail Thrall', 25, '5 - -1 0', {}, 'lowly unarmed'),
    model('Fly Thrall', 25, '6 - -1 0', {}, 'flies lowly unarmed'),
    model('Hound of the Black Grail', 55, '8 - +1 0', { max: 3 }, 'lowly unarmed'),
    model('Herald of Beelzebub', 50, '10 0 0 0', { max: 4 }, 'flies'),
    model('Amalgam', 140, '6 0 0 0', { max: 1 }, 'lowly'),
  ]),
  ...list('court', [
    model('Praetor', 115, '8 +3 +3 0', { max: 1 }, 'flies'),
    model('Sorcerer', 75, '6 +1 +1 0', { max: 1 }, 'flies'),
    model('Hunter of the Left-Hand Path', 110, '6 +2 +1 0', { max: 1 }, 'equipped'),
    model('Hell Knight', 100, '6 0 +2 -2', { max: 3 }, 'equipped'),
  ], [
    model('Wretched', 20, '6 -1 -1 0', { id: 'courtWretched' }, 'lowly wretched'),
    model('Yoke Fiend', 30, '6 0 +1 0', {}, 'lowly'),
    model('Pit Locust', 90, '8 0 +2 -2', { max: 3 }, 'flies limited unarmed'),
    model('Desecrated Saint', 140, '6 - +3 -3', { max: 1 }, 'limited'),
  ]),
];
