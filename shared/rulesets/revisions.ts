import { valueHash } from '../base/hash.ts';
import type { Id } from '../base/schemas.ts';
import type { BasedOn } from '../model/based-on.ts';
import { addressesIn, addressOf, valueAt, type RuleAddress } from '../model/rule-edits.ts';
import type { RuleSet, Setting, Table } from '../model/rule-set.ts';
import firstHashes from './revision-1.json' with { type: 'json' };

/** Counts the releases that changed a built-in game. An older app never offers its rules to a campaign from a newer. */
export const REVISION = 4;

interface Note {
  revision: number;
  /** Every game, if left out. */
  games?: Id[];
  text: string;
}

/** What each revision changed, in players' words. */
export const NOTES: Note[] = [
  {
    revision: 2,
    games: ['mordheim', 'mousillon'],
    text: 'The lists come with the game: warbands, prices, skills, scenarios and the exploration chart.',
  },
  {
    revision: 2,
    games: ['mordheim', 'mousillon'],
    text: 'Each battle keeps its own sale and upkeep, and pairing shows the underdog’s bonus.',
  },
  {
    revision: 2,
    games: ['heroes-and-villains'],
    text: 'Warzones are places, each with its characters, its battles and each team’s score there.',
  },
  { revision: 2, games: ['heroes-and-villains'], text: 'A relic is lost and recovered once.' },
  { revision: 2, text: 'An injury that is added by hand does all that it does by dice.' },
  { revision: 2, text: 'The game has its own words and look, and its rules are worded more plainly.' },
  {
    revision: 3,
    games: ['mordheim', 'mousillon'],
    text: 'An exploration that is left for later keeps its own battle’s Augur, Elf Ranger and re-rolls.',
  },
  {
    revision: 3,
    games: ['mordheim', 'mousillon'],
    text: 'In Street Fight and Hidden Treasure, only one side can claim the scenario’s experience.',
  },
  {
    revision: 4,
    games: ['mordheim', 'mousillon'],
    text: 'A battle that is entered late brings its own sale of wyrdstone. A warband with no leader is asked who gains a leader’s experience.',
  },
  {
    revision: 4,
    games: ['mordheim', 'mousillon'],
    text: 'Experience awards, the underdog’s table and the most heroes are on the editor’s House rules page.',
  },
  {
    revision: 4,
    games: ['mordheim', 'mousillon'],
    text: 'Sheets have weapon profiles, saves and a reminder for each rule. There are eight more warbands, and a mount can be lost.',
  },
  {
    revision: 4,
    games: ['mousillon', 'heroes-and-villains'],
    text: 'The glossary has blanks for the rules that are only in your book.',
  },
  {
    revision: 4,
    games: ['mordheim', 'mousillon'],
    text: 'A warband that a map lets choose the scenario is asked before it is rolled.',
  },
  { revision: 4, text: 'Reports tell more of what happens in the game’s own words.' },
];

/** A saved rules file holds the club's book rows, and its settings as the first options. Neither edits the rule. */
function withoutClubChoices(rules: RuleSet, address: RuleAddress): unknown {
  const rule = valueAt(rules, address);
  if (rule && address.section === 'tables') {
    const { book } = rule as Table;
    return { ...rule, book: book && { ...book, rows: undefined } };
  }
  if (!rule || address.section !== 'settings') return rule;
  return { ...rule, options: (rule as Setting).options.toSorted((a, b) => (a.value < b.value ? -1 : 1)) };
}

/** The hash that `basedOn` keeps for one rule. It is 0 for a rule that is not there. */
export const baseHash = (rules: RuleSet, address: RuleAddress): number => valueHash(withoutClubChoices(rules, address));

export function basedOnItself(rules: RuleSet): BasedOn {
  const addresses = addressesIn(rules).filter(({ section }) => section !== 'basedOn');
  const hashes = addresses.map((address) => [addressOf(address), baseHash(rules, address)]);
  return { revision: REVISION, hashes: Object.fromEntries(hashes) };
}

/**
 * Rules of format 1 do not say what they are based on. `revision-1.json` has the hash of every version of each rule
 * that the app wrote in that format, the released one first. Any other version is the club's.
 */
export function baseOf(rules: RuleSet): BasedOn {
  if (rules.basedOn) return rules.basedOn;
  const own = basedOnItself(rules).hashes;
  const versions = Object.entries((firstHashes as Record<Id, Record<string, number[]>>)[rules.id] ?? {});
  const hashes = versions.map(([key, known]) => [key, known.find((hash) => hash === (own[key] ?? 0)) ?? known[0]]);
  return { revision: 1, hashes: Object.fromEntries(hashes) };
}
