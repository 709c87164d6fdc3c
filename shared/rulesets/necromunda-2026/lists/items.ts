import { capitalised } from '../../../base/words.ts';
import type { ListedItem } from '../../../model/lists.ts';
import { idOf } from '../../mordheim/lists/ids.ts';

const KINDS = {
  ranged: ['ranged', 'weapon'],
  close: ['close-combat', 'weapon'],
  grenades: ['grenades'],
  armour: ['armour'],
  wargear: ['wargear'],
};
type Shelves = Partial<Record<keyof typeof KINDS, string>>;

/** Each is a name and a price. A star marks a weapon that counts as two. */
function priced(shelves: Shelves, more: Partial<ListedItem>): ListedItem[] {
  return Object.entries(KINDS).flatMap(([kind, tags]) =>
    (shelves[kind as keyof Shelves]?.split(', ') ?? []).map((line) => {
      const [, name = '', star, cost] = /^(.+?)(\*)? (\d+)$/.exec(line) ?? [];
      return {
        id: idOf(name),
        name: capitalised(name),
        cost: Number(cost),
        ...more,
        tags: [...tags, ...(star ? ['bulky'] : []), ...(more.tags ?? [])],
        ...(star && { text: 'Counts as two weapons.' }),
      };
    }),
  );
}

const atPost = (tp: number, shelves: Shelves): ListedItem[] => priced(shelves, tp > 0 ? { also: { tp } } : {});
const exclusive = (shelves: Shelves, more = {}): ListedItem[] => priced(shelves, { tags: ['exclusive'], ...more });

// prettier-ignore
export const items: ListedItem[] = [
  ...atPost(0, {
    ranged: 'stub gun 5, autopistol 10, laspistol 5, autogun 20, lasgun 15, shotgun 35, throwing knives 10',
    close: 'axe 15, fighting knife 5, flail 10, maul 20',
    grenades: 'frag grenades 30, smoke grenades 15',
    armour: 'hazard suit 10, mesh armour 40',
    wargear: 'bio-booster 25, drop rig 10, grapnel launcher 25, grav chute 30, medicae kit 20, photo-goggles 35, photo-lumens 15, respirator 15, stimm-slug stash 25',
  }),
  ...atPost(1, {
    ranged: 'long rifle 55, long las 40, bolt pistol 45, flamer 70, hand flamer 45, grenade launcher 80, combat shotgun 35, sawn-off shotgun 30, needle pistol 25',
    close: 'chainaxe 20, chainsword 20, power axe 40, power knife 30, power maul 45, two-handed axe* 40, two-handed hammer* 40, servo-claw 40, shock baton 20, shock stave 25, shock whip 10',
    grenades: 'choke gas grenades 45, krak grenades 45, photon flash grenades 15, rad grenades 25',
    armour: 'light carapace 100, reflec shroud 25',
  }),
  ...atPost(2, {
    ranged: 'heavy stubber* 70, boltgun 55, heavy flamer* 95, needle rifle 45',
    close: 'power hammer 40, power sword 40, stiletto knife 25, stiletto sword 45',
    grenades: 'blasting charges 60, incendiary charges 40',
    armour: 'refractor field 50',
    wargear: 'partial servo-harness 100',
  }),
  ...atPost(3, {
    ranged: 'heavy bolter* 100, grav pistol 40, plasma gun 85, plasma pistol 70, rad gun 60, harpoon launcher* 80, mining laser* 125, web pistol 50',
    close: 'las cutter 80, power fist 105',
    grenades: 'demo charges 85, phosphor canisters 65, plasma grenades 70',
    armour: 'heavy carapace 140',
    wargear: 'full servo-harness 130',
  }),
  ...atPost(4, { ranged: 'warpstorm bolter 65, grav gun 50, meltagun 140, multi-melta* 150, plasma cannon* 115, rad cannon* 55, web gun 65' }),

  // Cawdor and the Redemptionists
  ...exclusive({
    ranged: 'autogun/flamer 75, heavy crossbow* 110, polearm with autogun* 30, polearm with blunderbuss* 80, polearm with flamer* 85, fire pike* 80',
    close: 'chain glaive* 50, frag lance* 35, krak lance* 50, stun lance* 30, cleaver 25, eviscerator* 65',
  }),
  // Delaque
  ...exclusive({ ranged: 'flechette pistol 35', close: 'web gauntlet 10, psychomantic claws* 65, serpent’s fangs* 70, shivver sword 50' }),
  // Escher
  ...exclusive({ ranged: 'bolter/needler 70, chem-thrower 95, wyld bow 15', close: 'whip 5, venom claw 50' }),
  // Goliath
  ...exclusive({
    ranged: 'stub cannon 35, stub/plasma pistol 75, rivet cannon 45, assault grenade launchers* 45, storm welder 60',
    close: 'pulverizer 35, paired pulverizers* 55, renderizer* 65, spud-jacker 25, paired spud-jackers* 40, rock saw* 100',
  }),
  // Orlock
  ...exclusive({ close: 'arc hammer* 70' }),
  // Van Saar
  ...exclusive({
    ranged: 'laspistol/meltagun 140, las carbine 20, las sub-carbine 10, suppression laser 40, rad beamer 35',
    close: 'energy shield 35, spider-rig 50',
  }),
  ...exclusive({ ranged: 'flamer/man-catcher 85' }, { only: ['specialist-gunner'] }),
  ...exclusive({ wargear: 'ridge walker 0, jump booster 0, grav cutter 0' }, { unsold: true }),
];
