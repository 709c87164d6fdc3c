import type { EquipmentList } from '../../../model/lists.ts';
import { idOf } from '../../mordheim/lists/ids.ts';

function list(name: string, ...lines: string[]): EquipmentList {
  const items = lines
    .flatMap((line) => line.split(', '))
    .sort()
    .map((item) => ({ item: idOf(item) }));
  return { id: idOf(name), name, items };
}

const EVERYONE = 'hand flamer, mesh armour, refractor field, medicae kit, photo-goggles, respirator';
const BUT_DELAQUE = 'fighting knife, frag grenades, krak grenades, drop rig';

// prettier-ignore
export const equipmentLists: EquipmentList[] = [
  list('Cawdor', EVERYONE, BUT_DELAQUE, 'stub gun, flamer',
    'autogun, autopistol, heavy stubber, long rifle, heavy flamer, sawn-off shotgun, axe, flail, maul, two-handed axe, two-handed hammer',
    'blasting charges, incendiary charges, autogun/flamer, heavy crossbow, polearm with autogun, polearm with blunderbuss, polearm with flamer',
    'chain glaive, frag lance, krak lance, stun lance, cleaver'),
  list('Redemptionist', EVERYONE, BUT_DELAQUE, 'stub gun, smoke grenades',
    'autogun, autopistol, heavy flamer, grenade launcher, shotgun, chainaxe, chainsword, blasting charges, incendiary charges, fire pike, eviscerator'),
  list('Delaque', EVERYONE, 'stub gun, smoke grenades, flamer',
    'autogun, autopistol, long rifle, heavy flamer, grav gun, grav pistol, lasgun, laspistol, meltagun, plasma gun, plasma pistol, throwing knives',
    'shotgun, web gun, web pistol, shock stave, stiletto knife, grapnel launcher, flechette pistol, web gauntlet'),
  list('Psy-Gheist', 'psychomantic claws'),
  list('Nacht-Ghul', 'serpent’s fangs, shivver sword'),
  list('Escher', EVERYONE, BUT_DELAQUE, 'stub gun, smoke grenades, flamer',
    'autogun, autopistol, heavy stubber, lasgun, laspistol, meltagun, plasma gun, plasma pistol, throwing knives, shotgun, needle pistol, needle rifle',
    'chainsword, power sword, shock whip, stiletto knife, stiletto sword, choke gas grenades, bolter/needler, chem-thrower'),
  list('Wyld Runner', 'wyld bow, whip'),
  list('Death-Maiden', 'venom claw'),
  list('Goliath', EVERYONE, BUT_DELAQUE, 'stub gun, smoke grenades, flamer',
    'boltgun, bolt pistol, grenade launcher, meltagun, combat shotgun, shotgun, power hammer, maul, two-handed axe, two-handed hammer',
    'incendiary charges, stimm-slug stash, stub cannon, stub/plasma pistol, rivet cannon, cleaver, pulverizer, paired pulverizers, renderizer',
    'spud-jacker, paired spud-jackers'),
  list('Stimmer', 'assault grenade launchers'),
  list('Forge-Born', 'storm welder, rock saw'),
  list('Orlock', EVERYONE, BUT_DELAQUE, 'stub gun, smoke grenades, flamer',
    'autogun, autopistol, heavy stubber, boltgun, bolt pistol, heavy bolter, heavy flamer, grenade launcher, meltagun, plasma gun, harpoon launcher',
    'shotgun, combat shotgun, sawn-off shotgun, chainsword, maul, two-handed hammer, servo-claw, blasting charges, demo charges, bio-booster',
    'partial servo-harness, full servo-harness'),
  list('Arms Master', 'arc hammer'),
  list('Van Saar', EVERYONE, BUT_DELAQUE, 'smoke grenades, flamer',
    'grav gun, lasgun, laspistol, meltagun, multi-melta, plasma pistol, plasma gun, plasma cannon, rad cannon, rad gun, power knife, servo-claw',
    'shock baton, shock stave, plasma grenades, rad grenades, bio-booster, grav chute',
    'laspistol/meltagun, las carbine, las sub-carbine, suppression laser, energy shield'),
  list('Archeotek', 'rad beamer, spider-rig'),
  list('Van Saar Specialists', 'flamer/man-catcher, light carapace, long las'),
];

/** On Van Saar's list for one kind of Specialist. The Trading Post sells them to anyone. */
export const SPECIALIST_KIT = [
  { item: 'long-las', specialist: 'specialist-sniper', rule: 'the long las only for a Sniper' },
  { item: 'light-carapace', specialist: 'specialist-gunner', rule: 'light carapace only for a Gunner' },
];
