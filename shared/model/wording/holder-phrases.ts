import type { Phrase } from './phrase.ts';

const roster = (line: string, news: string): Phrase => ({ line, news, topic: 'roster' });
const trade = (line: string, news: string): Phrase => ({ line, news, topic: 'trade', minor: true });

const FIELD = '{label}: {value|none}';
const AS_MARKED = { asState: '[was|were] {what}', asDeed: '{what}' };

/** What is said of a player, a force or a character. A phrase with no line is what several facts come to together. */
// prettier-ignore
export const HOLDER_PHRASES = {
  playerJoined: roster('', 'joined the campaign'),
  forceJoined: roster('Joins the campaign, played by {player}', 'joined the campaign, played by {player}'),
  recruited: { ...roster('Joins {force}', 'joined the {forceWord}<, {size} strong>< as {type}><, with {what}>< ({price})>'), each: true },
  listedApart: roster('Listed apart from {group} from now on', 'stepped out of {group}< as {a:role}>'),
  left: { ...roster('{label}', '[is|are] gone ({label})'), asState: '[is|are] {lower:label}' },
  returned: roster('Returns to the roster', 'returned to the roster'),
  unharmed: { news: '[was|were] {own:casualty}, but came to no lasting harm', topic: 'recovery' },
  felled: { news: 'felled {what}', each: true },
  broughtResults: { line: 'Earlier results: won {win}, drawn {draw}, lost {loss}', news: 'brought earlier results: {win} won, {draw} drawn and {loss} lost' },
  mendedResults: { line: 'Earlier results: won {win}, drawn {draw}, lost {loss}', news: 'had their earlier results mended' },

  renamed: roster('now called {name}', '[was|were] renamed< from {was}>< to {since}>'),
  notesRewritten: roster('notes rewritten', 'had their background rewritten'),
  roleChanged: roster('now {role}', 'became {a:role}'),
  typeRevised: roster('type: {type|none}', 'had their type revised to {type|none}'),
  costRevised: roster('cost: {cost}', 'had their cost revised to {cost}'),
  statRevised: roster('base {what}', 'had their profile revised ({what})'),
  playerChanged: roster('now played by {player}', 'passed to {player}'),
  joinedTeam: roster('joins {team}', 'joined {team}'),
  leftTeam: roster('leaves the team', 'left their team'),
  withdrew: roster('withdraws', 'withdrew from the campaign'),
  rejoined: roster('returns', 'returned to the campaign'),
  coloured: roster('took a new colour', 'took a new colour'),
  uncoloured: roster('went back to the usual colour', 'went back to the usual colour'),
  pictured: roster('gained a {picture}', 'gained a {picture}'),
  unpictured: roster('gave up their {picture}', 'gave up their {picture}'),
  epitaphGiven: roster('remembered: “{epitaph}”', '[was|were] given an epitaph: “{epitaph}”'),
  epitaphRemoved: roster('no epitaph', 'had their epitaph taken down'),

  fieldSet: { ...roster(FIELD, 'had their {lower:label} changed to {value}'), asState: '[was|were] {lower:label} {value}', minor: true },
  fieldCleared: { ...roster(FIELD, 'had their {lower:label} cleared'), minor: true },
  listGained: { ...roster('{label}: adds {what}', 'added {what} to their {lower:label}'), minor: true },
  listLost: { ...roster('{label}: drops {what}', 'dropped {what} from their {lower:label}'), minor: true },
  ticked: roster(FIELD, ''),
  unticked: roster('{words}', ''),
  titled: roster(FIELD, 'became {lower:label}'),
  untitled: { ...roster(FIELD, 'ceased to be {lower:label}'), minor: true },

  counted: { line: '{by} {unit}', news: '' },
  gained: { news: 'gained {what}', each: true },
  earned: { news: '{verb} {what}', each: true },
  ranked: { news: 'rose to {what}', topic: 'advance', minor: true },
  lost: { news: 'lost {what}', each: true },
  tookOn: { news: 'took on {what}', topic: 'roster' },
  spent: trade('', 'spent {what}'),
  paidFor: trade('', 'paid {what} for {name}'),
  exchanged: trade('', 'sold {what} for {takings}'),
  stocked: trade('', '[was|were] recorded as having {what}'),

  marked: { ...roster('{text}', 'gained {what}'), ...AS_MARKED },
  hurt: { news: 'came away with {what}', ...AS_MARKED, topic: 'injury' },
  startedWith: roster('', 'started with {what}'),
  awaitsBook: { news: '[is|are] waiting for the book on {what}' },
  reminded: { news: '[was|were] left a reminder< {lasts}>: “{label}”' },
  unmarked: { line: 'No longer has {name}', news: 'lost {what}', asState: '[was|were] no longer {what}', topic: 'recovery', minor: true },

  gainedItem: trade('Gains {name}', 'gained {what}'),
  lostItem: trade('Loses {name}', 'lost {what}'),
  handed: trade('{name} goes to {taker}', 'handed {what} to {taker}'),
  stashed: trade('{name} goes to the {stash} of {taker}', 'handed {what} to the {stash}'),
  forfeited: trade('{name} goes to the {stash} of {taker}', 'handed {what} to {taker}'),
  bought: trade('', 'bought {what}'),
  sold: trade('', 'sold {what}'),
  usedUp: trade('', 'gained and used up {what}'),
  boughtAndUsedUp: trade('', 'bought and used up {what}'),

  // Routine business, such as wages that fall due, is on the list of things to do and is no news.
  opened: { line: '{label}', news: '' },
  closed: { line: 'Settled: {label}', news: '', minor: true },
  captured: { line: '{label}', news: '[was|were] captured< by {against}>', topic: 'capture' },
  freed: { line: 'No longer held by {against|anyone}', news: '[was|were] freed< from {against}>', topic: 'capture', minor: true },
  fellUnrolled: { line: '{label}', news: 'fell, with the roll still to be made', topic: 'injury' },
  takenAway: { line: '{label}', news: '', asState: '[was|were] {lower:label}', topic: 'injury' },
  keptFromPlay: { news: '[was|were] kept from play ({lower:label})', asState: '[was|were] {lower:label}', topic: 'injury' },
  cameBack: { line: 'Settled: {label}', news: '', asState: 'came back from being {lower:label}', topic: 'injury', minor: true },
  foughtOut: { news: 'settled the {lower:label} ({lower:way})', topic: 'injury' },
  missionBegun: { line: '{label}', news: '[was|were] left with a mission ({label})' },
  missionDone: { line: 'Settled: {label}', news: 'completed a mission ({label})', minor: true },

  // How someone stands, for comparing two moments.
  called: 'Called {name}',
  present: 'In the campaign',
  absent: 'Not in the campaign',
  serving: 'On the roster',
  withdrawn: 'Withdrawn',
  role: 'Role: {role}',
  type: 'Type: {type|none}',
  cost: 'Cost {cost}',
  figure: '{label} {value}',
  record: 'Won {win}, drawn {draw}, lost {loss}',
  team: 'Team: {team|none}',
  player: 'Played by {player}',
  background: 'Background: {notes|none}',
  colour: 'Has its own colour',
  picture: 'Has a {picture}',
  epitaph: 'Epitaph: {epitaph}',
  holds: '{name}',
} satisfies Record<string, Phrase | string>;
