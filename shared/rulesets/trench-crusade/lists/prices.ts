// Each armoury as the book prints it, kind by kind.

type Kind = 'ranged' | 'melee' | 'grenade' | 'armour' | 'shield' | 'equipment';

interface Terms {
  /** The most in a warband. */
  max?: number;
  /** Roles or types. */
  only?: string[];
}

/** A price is in ducats, or in glory if it ends in g. */
type Line = [name: string, price: number | `${number}g`, terms?: Terms];
export type Shelves = Partial<Record<Kind, Line[]>>;

const most = (max: number): Terms => ({ max });
const only = (who: string, max?: number): Terms => ({ only: who.split(' '), ...(max && { max }) });
const elites = (max?: number): Terms => only('elite', max);

/** The factions that stock them, then the items. */
// prettier-ignore
export const ARMOURIES: [factions: string, shelves: Shelves][] = [
  ['antioch pilgrims sultanate heretics grail court', {
    ranged: [['Pistol', 6], ['Shotgun', 10]],
    melee: [['Trench knife', 1], ['Trench club', 3], ['Sword/axe', 4], ['Polearm', 7], ['Great hammer/maul', 10], ['Great sword/axe', 12]],
    shield: [['Trench shield', 10]],
    armour: [['Standard armour', 15], ['Reinforced armour', 40, only('elite janissary')]],
    equipment: [['Musical instrument', 15, most(1)], ['Troop flag', '1g', most(1)]],
  }],
  ['antioch pilgrims sultanate heretics grail', { melee: [['Bayonet', 2]] }],
  ['antioch pilgrims sultanate heretics court', { equipment: [['Gas mask', 5]] }],
  ['antioch sultanate heretics grail court', { equipment: [['Combat helmet', 5]] }],
  ['antioch', {
    ranged: [['Bolt-action rifle', 10], ['Semi-automatic rifle', 15], ['Automatic pistol', 20, elites(3)], ['Automatic rifle', 40, most(1)], ['Automatic shotgun', 15, most(2)],
      ['Heavy shotgun', 20, most(2)], ['Submachine gun', 30, most(2)], ['Machine gun', 50, most(2)], ['Sniper rifle', 35, most(3)], ['Grenade launcher', 30, most(2)],
      ['Flamethrower', 30, most(3)], ['Heavy flamethrower', 55, most(1)]],
    grenade: [['Frag grenades', 7], ['Incendiary grenades', 15, most(2)], ['Satchel charge', 15, most(3)]],
    armour: [['Machine armour', 50, elites(1)]],
    shield: [['Heavy ballistic shield', 15]],
    equipment: [['Binoculars', 10, elites()], ['Medi-kit', 5], ['Mountaineer kit', 3, most(4)], ['Shovel', 5], ['Field shrine', '2g'], ['Martyrdom pills', '1g', elites(2)]],
  }],
  ['pilgrims', {
    ranged: [['Musket', 5], ['Blunderbuss', 5], ['Bolt-action rifle', 10], ['Semi-automatic rifle', 15], ['Automatic pistol', 20, most(2)], ['Punt gun', 20, most(2)],
      ['Flamethrower', 30, most(2)], ['Machine gun', '2g'], ['Sniper rifle', '2g'], ['Submachine gun', '2g']],
    melee: [['Flail/scourge', 5], ['Misericordia', 15, most(1)], ['Anti-tank hammer', 35, elites(3)]],
    grenade: [['Molotov cocktail', 5], ['Warcross', 5], ['Incendiary grenades', 15]],
    shield: [['Holy icon shield', '2g', elites()]],
    equipment: [['Iron capirote', 7], ['Blessed icon', 15], ['Incendiary ammunition', 15, most(1)], ['Martyrdom pills', 20, most(3)], ['Medi-kit', 5],
      ['Mountaineer kit', 3, most(1)], ['Field shrine', '2g'], ['Holy relic', '2g', elites()]],
  }],
  ['sultanate', {
    ranged: [['Musket', 5], ['Jezzail', 7], ['Siege jezzail', 30], ['Flamethrower', 30, most(3)], ['Machine gun', 50, most(1)], ['Sniper rifle', 35, only('elite janissary', 2)],
      ['Halberd-gun', 20, elites()], ['Alaybozan', 9, only('sultanateSapper')], ['Flame cannon', 60, only('brazenBull', 1)], ['M.U.R.A.D. bombard', 50, only('brazenBull', 1)]],
    melee: [['Assassin’s dagger', 15, only('sultanateAssassin')], ['Titan zulfiqar', 30, only('brazenBull')]],
    grenade: [['Frag grenades', 7], ['Incendiary grenades', 15, only('jabireanAlchemist')]],
    armour: [['Alchemist armour', 50, elites(1)]],
    equipment: [['Alchemical ammunition', 3], ['Binoculars', 10, elites()], ['Cloak of Alamut', 25, elites(1)], ['Wind amulet', 10, most(2)], ['Medi-kit', 5],
      ['Mountaineer kit', 3, most(2)], ['Shovel', 5], ['Holy relic', '2g', elites()], ['Takwin anqā bird', '2g', elites(1)], ['Marid shovel', 15, only('brazenBull')]],
  }],
  ['heretics', {
    ranged: [['Bolt-action rifle', 10], ['Semi-automatic rifle', 15], ['Automatic shotgun', 15], ['Silenced pistol', 15, elites()], ['Machine gun', 50, most(1)],
      ['Grenade launcher', 30, most(2)], ['Flamethrower', 30, most(3)], ['Heavy flamethrower', 55, most(2)], ['Submachine gun', '2g'], ['Automatic rifle', '2g', most(2)],
      ['Anti-materiel rifle', '3g', most(1)]],
    melee: [['Sacrificial blade', 23, elites(2)], ['Hellblade', '1g', most(2)], ['Blasphemous staff', '2g', elites()], ['Tartarus claws', 15, only('deathCommando')]],
    grenade: [['Frag grenades', 7], ['Gas grenades', 10], ['Incendiary grenades', 15]],
    equipment: [['Incendiary ammunition', 15, most(1)], ['Binoculars', 10, elites()], ['Infernal brand', 5], ['Mountaineer kit', 3, most(2)], ['Shovel', 5],
      ['Unholy relic', 15], ['Unholy trinket', 15], ['Hellbound soul contract', 5, only('hereticTrooper', 3)]],
  }],
  ['grail', {
    ranged: [['Musket', 5], ['Blunderbuss', 5], ['Bolt-action rifle', 10], ['Infested rifle', 15], ['Putrid shotgun', 20, most(2)], ['Corruption belcher', 30, most(2)],
      ['Viscera cannon', 50, elites(2)], ['Machine gun', 50, only('amalgam', 1)]],
    melee: [['Plague blade', 7, elites(3)], ['Beelzebub’s axe', 30, elites(1)]],
    grenade: [['Gas grenades', 10], ['Parasite grenades', 15]],
    shield: [['Black Grail shield', 20, elites()]],
    equipment: [['Compound eyes helmet', 10, only('elite heraldOfBeelzebub', 3)], ['Grail devotee', 15, elites(2)], ['Field shrine', '2g'], ['Unholy trinket', 15]],
  }],
  ['court', {
    ranged: [['Blunderbuss', 5], ['Arquebus', 8], ['Ophidian rifle', 25, elites(3)], ['Serpent assault gun', 50, most(2)], ['Flamethrower', 30, most(2)], ['Heavy flamethrower', 55, most(1)]],
    melee: [['Torture instrument', 8], ['Headtaker', 15, most(2)], ['Hellblade', 15, most(3)], ['Malebranche sword', 50, most(1)]],
    grenade: [['Gas grenades', 10], ['Incendiary grenades', 15, most(2)]],
    equipment: [['Incendiary ammunition', 15, most(1)], ['Crown of hellfire', 15, only('elite pitLocust')], ['Unholy relic', 15], ['Unholy trinket', 15],
      ['Restraining muzzle', 10, only('yokeFiend', 3)], ['Shovel', 5, only('yokeFiend wretched')]],
  }],
];

/** Each is limited to one, unless it says otherwise. */
// prettier-ignore
export const GLORY_ITEMS: [factions: string, shelves: Shelves][] = [
  ['antioch sultanate', { ranged: [['Rocket-propelled grenade', '2g', most(2)]] }],
  ['pilgrims heretics grail court', { ranged: [['Rocket-propelled grenade', '2g']] }],
  ['antioch pilgrims sultanate heretics grail court', { equipment: [['Trench dog', '1g']] }],
  ['antioch sultanate heretics grail court', { equipment: [['Knighthood', '4g', elites()]] }],
  ['antioch heretics grail court', { equipment: [['Battlefield title', '5g', elites()]] }],
  ['antioch sultanate heretics', { equipment: [['Sniper scope', '2g', most(2)]] }],
  ['antioch', {
    armour: [['Ducal winged armour', '8g']],
    equipment: [['Salvage golem', '4g'], ['Smokescreen', '5g'], ['Book of battle prayers', '7g', elites()], ['Field hospital', '10g'], ['Resurrection engine', '11g'], ['Great banner', '12g']],
  }],
  ['pilgrims', { grenade: [['Holy grenade', '2g', most(3)]], melee: [['Donkey’s jawbone', '4g', elites()]], equipment: [['Horn of Joshua', '9g']] }],
  ['sultanate', {
    ranged: [['Masterwork jezzail', '4g', elites()], ['Grand cannon', '10g', only('brazenBull')]],
    melee: [['Kilij', '2g', elites(2)]],
    armour: [['Damascus armour', '5g', elites()]],
    equipment: [['Field hospital', '10g']],
  }],
  ['heretics', {
    grenade: [['Demonic aura grenade', '3g']],
    melee: [['Tormentor chain', '3g', most(2)], ['Executioner’s axe', '6g']],
    armour: [['Armour of Cobar', '8g', elites()]],
    equipment: [['Mark of Cain', '4g', elites()]],
  }],
  ['grail', {
    ranged: [['Locust spitter', '6g']],
    armour: [['Armour of the fly', '7g', elites()]],
    equipment: [['Cup of filth', '4g'], ['Beelzebub’s embrace', '12g', elites()]],
  }],
  ['court', {
    equipment: [['Restraining muzzle, for glory', '1g', only('yokeFiend', 3)], ['Cruel helmet', '2g', only('wretched', 2)], ['Bestial skin cloak', '6g', elites()],
      ['Koraktor', '8g', only('sorcerer')], ['Lordship of this world', '9g', only('sorcerer praetor')], ['Piece of silver', '12g', elites()]],
  }],
];

// prettier-ignore
export const CONSUMABLES = ['Satchel charge', 'Martyrdom pills', 'Blessed icon', 'Incendiary ammunition', 'Unholy trinket', 'Rocket-propelled grenade', 'Smokescreen', 'Resurrection engine'];
