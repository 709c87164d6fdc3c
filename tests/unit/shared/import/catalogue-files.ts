// A small invented game in BattleScribe's format: its system, a library, and one warband.

const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('');
const tag = (name, values, ...inner) => `<${name}${attributes(values)}>${inner.join('')}</${name}>`;
const listed =
  (plural, singular) =>
  (values, ...inner) => [plural, tag(singular, values, ...inner)];

/** Puts each part under the element that lists its kind. */
function body(parts) {
  const plurals = [...new Set(parts.map(([plural]) => plural))];
  return plurals
    .map((plural) => tag(plural, {}, ...parts.flatMap(([own, xml]) => (own === plural ? xml : []))))
    .join('');
}

export const entry = (type, name, ...parts) =>
  listed('selectionEntries', 'selectionEntry')({ id: `${type} ${name}`, name, type }, body(parts));
export const group = (name, ...parts) =>
  listed('selectionEntryGroups', 'selectionEntryGroup')({ id: name, name }, body(parts));
export const link = (targetId, ...parts) =>
  listed('entryLinks', 'entryLink')({ name: 'New link', targetId }, body(parts));
export const cost = (value) => listed('costs', 'cost')({ name: 'any name', typeId: 'coin', value });
export const limit = (type, value, scope) =>
  listed('constraints', 'constraint')({ id: `${type} ${scope}`, field: 'selections', type, value, scope });
export const category = (targetId) => listed('categoryLinks', 'categoryLink')({ targetId, primary: true });
export const shared = ([plural, xml]) => [plural.replace(/^s/, 'sharedS'), xml];
export const modifier = (type, field, value, ...conditions) =>
  listed('modifiers', 'modifier')(
    { type, field, value },
    tag('conditions', {}, ...conditions.map(([type, childId]) => tag('condition', { type, childId }))),
  );

export function profile(name, typeName, values) {
  const characteristics = Object.entries(values).map(([name, value]) => tag('characteristic', { name }, value));
  return listed('profiles', 'profile')({ name, typeName }, tag('characteristics', {}, ...characteristics));
}

const STATS = 'M WS BS S T W I A LD'.split(' ');
export const line = (name, figures) =>
  profile(name, 'Model', Object.fromEntries(figures.split(' ').map((figure, at) => [STATS[at], figure])));

export const SYSTEM = tag(
  'gameSystem',
  { id: 'game', name: 'Fenheim' },
  body([
    ['costTypes', tag('costType', { id: 'rating', name: ' Rating' }) + tag('costType', { id: 'coin', name: ' gc' })],
    [
      'categoryEntries',
      tag('categoryEntry', { id: 'heroes', name: 'Heroes' }) + tag('categoryEntry', { id: 'hands', name: 'Henchmen' }),
    ],
  ]),
);

export const STORES = tag(
  'catalogue',
  { id: 'stores', name: 'Stores', library: true, gameSystemId: 'game' },
  body(
    [
      entry('upgrade', 'Experience'),
      entry('upgrade', 'Leader', limit('min', 1, 'parent')),
      entry('upgrade', 'Free Dagger'),
      entry('upgrade', 'Axe', cost(5), entry('upgrade', 'Silvered', cost(20))),
      entry('upgrade', 'Gaff', cost(9), profile('Gaff', 'H-t-h Weapon', { Str: '+1' })),
      entry('upgrade', 'Elf Bow', cost(35), modifier('set', 'hidden', true, ['instanceOf', 'wardens'])),
      group('Combat Skills', entry('upgrade', 'Parry')),
      group('Speed Skills', entry('upgrade', 'Wade')),
      group('Special Skills (Wardens)', entry('upgrade', 'Grudge')),
    ].map(shared),
  ),
);

export const catalogue = (...parts) =>
  tag(
    'catalogue',
    { id: 'wardens', name: 'Dwarf Wardens (1a)', gameSystemId: 'game' },
    body([['catalogueLinks', tag('catalogueLink', { name: 'Stores', targetId: 'stores' })], ...parts]),
  );

const equipment = entry(
  'upgrade',
  'Starting Equipment (Wardens)',
  group(
    'Weapons',
    link('upgrade Free Dagger'),
    link('upgrade Axe'),
    link('upgrade Gaff', cost(7)),
    link('upgrade Elf Bow'),
  ),
);
export const skills = group(
  'Skills',
  link('Combat Skills'),
  link('Special Skills (Wardens)'),
  link('Speed Skills', modifier('set', 'hidden', true)),
);

export const WARDENS = catalogue(
  entry(
    'model',
    'Thane',
    cost(85),
    category('heroes'),
    limit('min', 1, 'roster'),
    limit('max', 1, 'roster'),
    line('Thane', '3 5 4 3 4 1 2 1 9'),
    line('Dwarf max', '3 7 6 4 5 3 5 4 10'),
    link('upgrade Experience', limit('min', 20, 'parent')),
    link('upgrade Leader'),
    equipment,
    skills,
    entry('upgrade', 'Trading Post', entry('upgrade', 'Lantern', cost(10))),
  ),
  entry(
    'unit',
    'Clansmen',
    category('hands'),
    line('Clansmen', '3 4 3 3 4 1 2 1 9'),
    entry('model', 'Clansmen', cost(40), limit('min', 1, 'parent'), limit('max', 5, 'parent')),
    link('upgrade Experience'),
    equipment,
  ),
  entry(
    'unit',
    'Otters',
    category('hands'),
    line('Otter', '6 3 0 2 2 1 4 1 4'),
    entry('upgrade', 'Otters', cost(15), limit('min', 1, 'parent'), limit('max', 3, 'roster')),
  ),
);
