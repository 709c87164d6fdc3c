import { capitalised, spaced } from '../base/words.ts';

// A form goes by the names in its schema. These are only for names that would puzzle an organiser.

/** By a field's name, or by its owner's and its own. */
const FIELDS: Record<string, string> = {
  when: 'Only if',
  'reroll.when': 'If',
  where: 'Only those where',
  that: 'It must hold that',
  test: 'If',
  then: 'Then',
  else: 'Otherwise',
  steps: 'Effects',
  bind: 'Kept as',
  as: 'Each is known as',
  id: 'Known as',
  'options.value': 'Known as',
  for: 'Whom it is for',
  on: 'Whose it is',
  'procedures.on': 'When it runs',
  of: 'Whose',
  from: 'From',
  by: 'Amount',
  count: 'How many',
  each: 'Each counts for',
  'scenarios.each': 'For each survivor',
  'scenarios.before': 'Before the battle',
  'scenarios.after': 'After the battle',
  label: 'Called',
  'ask.label': 'The question',
  'pick.label': 'The question',
  'ask.type': 'The answer is',
  default: 'Proposed answer',
  text: 'Wording',
  rule: 'What players are told',
  min: 'Lowest',
  max: 'Highest',
  compute: 'Worked out as',
  tally: 'Added up over a roster',
  reroll: 'Roll again',
  at: 'Thresholds',
  'ranks.from': 'Starts at',
  ways: 'Ways to settle it',
  due: 'How many are due',
  takes: 'It is given',
  with: 'Given',
  variants: 'Other dice',
  out: 'Cannot play',
  how: 'How it is picked',
  best: 'Propose the highest',
  none: 'The answer for none',
  strict: 'Cannot be overridden',
};

export const fieldLabel = (owner: string, key: string): string =>
  FIELDS[`${owner}.${key}`] ?? FIELDS[key] ?? capitalised(spaced(key));

const VALUES: Record<string, string> = {
  members: 'the characters',
  opponents: 'the opponents',
  items: 'the equipment',
  marks: 'the marks',
  stats: 'the stats',
  entries: 'a catalogue',
  ask: 'by the player',
  random: 'at random',
  all: 'each in turn',
  fought: 'games fought',
  battles: 'the force’s games',
  choice: 'one of some options',
  tick: 'yes or no',
  bool: 'yes or no',
  int: 'a number',
  number: 'a number',
  name: 'text',
  prose: 'text',
  string: 'text',
  list: 'a list',
  'list<int>': 'a list of numbers',
  'list<string>': 'a list of words',
  expression: 'a formula',
};

/** One of the values that a field can have, or one of the types. */
export const valueLabel = (value: string): string => (Object.hasOwn(VALUES, value) && VALUES[value]) || spaced(value);

const STEPS: Record<string, string> = {
  ask: 'Ask a question',
  pick: 'Pick from a list',
  check: 'Check a rule',
  roll: 'Roll dice',
  row: 'Apply a row',
  pool: 'Roll a pool of dice',
  share: 'Share out dice',
  if: 'If, and otherwise',
  call: 'Follow a procedure',
  as: 'Act for someone else',
  let: 'Work something out',
  tally: 'Add up over a roster',
  note: 'Note something',
  mark: 'Add a mark',
  unmark: 'Remove a mark',
  count: 'Change a counter by a formula',
  set: 'Set a field',
  fate: 'Meet a fate',
  move: 'Move equipment',
  give: 'Give an item by name',
  supply: 'Give an item of the lists',
  recruit: 'Add a character',
  enlist: 'Add a type of the lists',
  outfit: 'Equip a group’s newcomers',
  open: 'Open a to-do',
  close: 'Settle a to-do',
  learn: 'Learn a skill or spell',
  score: 'Score bonus points',
  find: 'Find items',
  reprice: 'Change a character’s cost',
};

export const stepLabel = (kind: string): string => STEPS[kind] ?? capitalised(spaced(kind));

const SECTIONS: Record<string, string> = {
  actions: 'Buttons',
  matters: 'To-dos',
  tracks: 'Experience boxes',
  fates: 'Ways to leave',
  markKinds: 'Kinds of mark',
  army: 'Army totals',
  chart: 'Rating',
};

export const sectionLabel = (section: string): string => SECTIONS[section] ?? capitalised(spaced(section));
