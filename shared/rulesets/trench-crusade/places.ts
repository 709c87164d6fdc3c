import type { MarkRule, Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import { add, d6, either, gains, note, row, when } from '../phrases.ts';
import { idOf } from './ids.ts';
import { choice, ducatsBy, earns, forOne, isAny, onlyIf, option, type Option } from './phrases.ts';
import { patronOffers, tableAndExplorationOffers } from './skills.ts';

const FAITHFUL = "force.is('faithful')";
const ORDINARY = 'isForDucats(item)';
const ANY_NUMBER = 30;

const take = (...options: Option[]): Step => choice('Take', ...options);
const ducats = (amount: number): Option => option(`${amount} ducats`, add('ducats', amount));
const glory = (amount: number): Option => option(`${amount} glory`, add('glory', amount));
const supply = (item: string): Step => ({ do: 'supply', item });
const supplied = (name: string): Option => option(name, supply(idOf(name)));

/** For an item with a limit, which a find keeps. */
const limited = (item: string, worth = 0): Step => ({
  do: 'find',
  where: `item.is('${item}')`,
  else: [worth > 0 ? add('ducats', worth) : note('The warband cannot have another.')],
});

const gloryItem = (upTo: number): Option =>
  option(`A Glory Item of up to ${upTo}`, { do: 'find', where: 'isGloryItem(item)', upTo });

const kit = (label: string, upTo: number, count: number, where = ORDINARY): Option =>
  option(label, { do: 'find', where, upTo, count });

const byFaction = (steps: Record<string, Step[]>): Step[] =>
  Object.entries(steps).map(([faction, then]) => either(isAny(faction), then));

const survivor = (type: string): Step[] => [{ do: 'enlist', type }];

const toasts: Step = {
  do: 'pick',
  from: 'members',
  as: 'first',
  label: 'The first elite',
  where: "first.role == 'elite'",
  steps: [
    { do: 'as', who: 'first', steps: [earns(1)] },
    forOne('The second elite', "model.role == 'elite' && model.id != first.id", earns(1)),
  ],
};

const treatsArmour = forOne('Whose armour?', "model.holds('armour') > model.marks.tektites", {
  do: 'pick',
  from: 'items',
  as: 'kit',
  where: "kit.is('armour')",
  steps: [{ do: 'mark', mark: 'tektites', item: 'kit' }],
});

const notForPilgrims = (offered: Option): Option => ({
  ...offered,
  barred: { when: isAny('pilgrims'), because: 'Trench Pilgrims must take the glory.' },
});

/** A warband finds each place once, and keeps a mark to show it. */
function place(total: number, name: string, text: string, ...steps: Step[]): Row {
  const found = either(
    `force.marks.${idOf(name)} > 0`,
    [note('It was found before, so there is only the loot.')],
    [gains(idOf(name)), ...steps],
  );
  return row(total, name, text, found);
}

// prettier-ignore
const COMMON = [
  place(4, 'Moonshine Stash', '30 ducats; or for the Faithful, 1 XP each to two elites; or for Antioch and Pilgrims, morale in the next game.',
    take(ducats(30), onlyIf(FAITHFUL, option('1 XP each to two elites', toasts)), onlyIf(isAny('antioch', 'pilgrims'), option('Morale in the next game', gains('moonshine'))))),
  place(5, 'Heavy Weapons Cache', 'One Heavy item, or a Glory Item of up to 5.',
    take(option('One Heavy item', { do: 'find', label: 'An item that is Heavy', where: '!isGloryItem(item)' }), gloryItem(5))),
  place(6, 'Trench Shrine', 'A troop flag, a field shrine or 2 glory.',
    take(option('Troop flag', limited('troopFlag')), supplied('Field shrine'), glory(2))),
  place(8, 'Ruined House', 'Equipment of up to 30 ducats, or a Glory Item of up to 7.',
    take(kit('Equipment of up to 30 ducats', 30, ANY_NUMBER, `item.is('equipment') && ${ORDINARY}`), gloryItem(7))),
  place(9, 'Survivor', 'One of the faction’s lowliest troops joins, with no kit.',
    ...byFaction({ antioch: survivor('yeoman'), pilgrims: survivor('ecclesiasticPrisoner'), sultanate: survivor('azeb'),
      heretics: survivor('hereticWretched'), grail: survivor('grailThrall'), court: survivor('courtWretched') })),
  place(10, 'Fallen Soldier', 'A ranged weapon of up to 15, a helmet and standard armour. On a D6 of 4+, a medi-kit, mountaineer kit or shovel too.',
    { do: 'find', label: 'A ranged weapon', where: `item.is('ranged') && ${ORDINARY}`, upTo: 15 }, supply('combatHelmet'), supply('standardArmour'),
    d6('The pack', row([1, 3], 'Empty', ''), row([4, 6], 'Something more', '', take(supplied('Medi-kit'), option('Mountaineer kit', limited('mountaineerKit')), supplied('Shovel'))))),
  place(11, 'Trench Merchant', '2 glory, or the right to buy Glory Items of up to 5.',
    take(glory(2), option('Trade, from now on', gains('merchantsTrade')))),
  place(14, 'Map & Document Bag', 'The Re-roll skill.', gains('reRoll')),
  place(16, 'Sniper’s Lair', 'The faction’s own marksman’s kit, or its price if the warband cannot have it.',
    ...byFaction({
      antioch: [take(option('Sniper rifle', limited('sniperRifle', 35)), option('Sniper scope', limited('sniperScope')))],
      pilgrims: [take(option('Sniper rifle', limited('sniperRifle')), supplied('Sniper scope'))],
      sultanate: [supply('siegeJezzail'), supply('alchemicalAmmunition'), limited('cloakOfAlamut', 25)],
      heretics: [limited('automaticRifle')],
      grail: [limited('corruptionBelcher', 30), supply('fieldShrine')],
      court: [limited('ophidianRifle', 25)],
    })),
  place(18, 'Fallen Knight', 'Reinforced armour, a trench shield, a helmet and a sword or polearm; or 2 glory.',
    take(option('The knight’s kit', supply('reinforcedArmour'), supply('trenchShield'), supply('combatHelmet'), choice('Which weapon?', supplied('Sword/axe'), supplied('Polearm'))), glory(2))),
  place(20, 'Warband Strongbox', 'Kit of up to 120 ducats; or Glory Items of up to 9 in all, with weapons 1 less.',
    take(kit('Kit of up to 120 ducats', 120, ANY_NUMBER),
      option('Glory Items of up to 9', { do: 'find', where: 'isGloryItem(item)', upTo: 9, count: ANY_NUMBER, price: "item.is('weapon') ? max(1, item.cost - 1) : item.cost" }))),
];

// prettier-ignore
const RARE = [
  place(5, 'Angelic Instrument', 'That item.', supply('angelicInstrument')),
  place(9, 'Abandoned Prophetic Radio Post', 'The Extra Dice skill.', gains('extraDice')),
  place(11, 'Pot of Manna', '10 more loot, now and each time.', add('ducats', 10)),
  place(12, 'Ransacked Alchemist Workshop', 'Once, later: remove a scar, but not its injury.', gains('elixir')),
  place(15, 'Black Market', 'May buy Glory Items of up to 8.'),
  place(17, 'Book of Golems', 'A Homunculus joins, with 50 ducats of formulas. It is never promoted.',
    { do: 'recruit', name: 'Homunculus', type: 'Homunculus', role: 'troop', steps: [gains('homunculus'), note('Its profile and formulas are in the book: edit it to type them in.')] }),
  place(19, 'Ruined Church/Masjid/Synagogue', '4 glory, or a Glory Item of up to 10.', take(glory(4), gloryItem(10))),
  place(21, 'Stash of Drugs & Erotica', 'Lasting morale, 120 ducats or 4 glory. Pilgrims must take the glory.',
    take(notForPilgrims(option('Lasting morale', gains('lastingMorale'))), notForPilgrims(ducats(120)), glory(4))),
  place(23, 'Saint’s Reliquary', 'A Saintly Relic, for an elite.', forOne('Who carries it?', "model.role == 'elite'", supply('saintlyRelic'))),
  place(25, 'High-Ranking Captive', '100 ducats, 4 glory, a Glory Item of up to 8, or the Set Dice skill.',
    take(ducats(100), glory(4), gloryItem(8), option('Set Dice', gains('setDice')))),
  place(32, 'Abandoned Resurrection Machines', 'Once, later: remove a scar and its injury.', gains('resurrection')),
];

// prettier-ignore
const LEGENDARY = [
  place(6, 'Battlefield of Corpses', 'Two items, of up to 100 ducats in all.', { do: 'find', where: ORDINARY, upTo: 100, count: 2 }),
  place(8, 'Esoteric Library', '6D6 × 10 ducats; or for the Faithful, 3 + D3 glory; or for the others, a marker in each game.',
    take(option('Sell the books', ...ducatsBy('6D6', 10, 'The books')),
      onlyIf(FAITHFUL, option('3 + D3 glory', { do: 'roll', dice: 'D3', label: 'Glory, added to 3', bind: 'roll' }, add('glory', '3 + roll'))),
      onlyIf(`!${FAITHFUL}`, option('A marker in each game', gains('esotericLore'))))),
  place(10, 'Hidden Passages', 'The Duplicate skill.', gains('duplicate')),
  place(12, 'Jabirean Alchemical Book', '150 ducats, 5 glory, or the right to buy fire shields.', take(ducats(150), glory(5), option('Fire shields', gains('fireShields')))),
  place(14, 'Black Network Contact', 'May buy Glory Items of up to 12.'),
  place(16, 'Treasure of the Holies', 'D3 victory points, and any Glory Item, now or later.',
    { do: 'roll', dice: 'D3', label: 'Victory points', bind: 'points' }, { do: 'score', by: 'points', reason: 'Treasure of the Holies' }, { do: 'open', matter: 'treasure' }),
  place(18, 'Skull of a Saint', 'A Skull Relic for the Faithful, and a Screaming Skull for the others.', either(FAITHFUL, [supply('skullRelic')], [supply('screamingSkull')])),
  place(20, 'Lock of Samson’s Hair', 'That item.', supply('lockOfSamsonsHair')),
  place(23, 'Patron’s Visit', 'May turn up to 10 glory into as many victory points.',
    when('force.glory > 0', { do: 'ask', type: 'number', label: 'Glory to turn into victory points', bind: 'points', min: 0, max: 'min(10, force.glory)' }),
    add('glory', '-points'), { do: 'score', by: 'points', reason: 'Patron’s Visit' }),
  place(26, 'Sample of Holy DNA', 'One model is marked by it.', forOne('Who is given it?', 'true', gains('holyDna'))),
  place(30, 'Golgotha Tektites', 'Two armours are treated; or for Antioch, 15 glory.',
    take(option('Treat two armours', { do: 'repeat', times: 2, steps: [treatsArmour] }), onlyIf(isAny('antioch'), glory(15)))),
  place(36, 'Fruit from the Tree of Good and Evil Knowledge', 'One model is Demonic, with any one skill.',
    forOne('Who eats it?', 'true', gains('demonic'), choice('Which skill?', ...tableAndExplorationOffers, ...patronOffers))),
];

const table = (id: string, name: string, games: string, rows: Row[]): Table => ({
  id,
  name,
  text: `By the exact total of the exploration dice, ${games}. Any other total finds nothing.`,
  for: 'force',
  otherwise: 'Nothing found',
  rows,
});

export const placeTables: Table[] = [
  table('common', 'Common places', 'after games 1 to 5', COMMON),
  table('rare', 'Rare places', 'from game 3 on', RARE),
  table('legendary', 'Legendary places', 'from game 10 on', LEGENDARY),
];

/** The places whose mark is itself the gift. */
const LASTING = ['Pot of Manna', 'Black Market', 'Black Network Contact'];

export const placeMarks: MarkRule[] = [...COMMON, ...RARE, ...LEGENDARY].map(({ title, text }) => ({
  id: idOf(title),
  label: `Found: ${title}`,
  told: `found the ${title}`,
  ...(LASTING.includes(title) && { text }),
}));
