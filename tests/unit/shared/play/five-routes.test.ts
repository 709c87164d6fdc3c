import fc from 'fast-check';
import { expect, test } from 'vitest';
import { goAhead, hire, match, muster } from '../../../../scripts/play/list-moves.ts';
import { act, byHand, force, recruit } from '../../../../scripts/play/moves.ts';
import { statValue } from '../../../../shared/model/condition.ts';
import { entriesOf, entryOf, isFixed, typesFor } from '../../../../shared/model/listed.ts';
import { brokenLimits } from '../../../../shared/rules/lists/limits.ts';
import { Evaluator } from '../../../../shared/rules/evaluator.ts';
import { resaleOf } from '../../../../shared/rules/lists/prices.ts';
import { Game } from '../../support/game.ts';
import { copy, importing } from '../../support/routes.ts';
import { gold, rules } from '../../support/warbands.ts';

const KITS_FOR_EACH_TYPE = 2;

/** The first face that is not asked for again, so that every route gives a caster the same spells. */
const spells = (_, { inputs }) => [1 + Object.values(inputs).filter(Array.isArray).length];

/** A warband of one is short of its minimum, and a lone Mutant may lack a mutation: every route has the same say. */
const played = (game, ...moves) => game.play(...moves, goAhead);

/** Each gives a game in which Band has one living member, called Kurt. */
const ROUTES = {
  muster: ({ faction, type, kit }) =>
    played(
      Game.of(rules),
      muster('Band', 'Pat', faction.name, [[type.name, kit.join(), { name: 'Kurt', answers: [spells] }]]),
    ),

  hire: ({ faction, type, kit }) =>
    played(
      Game.of(rules, force('Band', 'Pat', { faction: faction.id })),
      hire('Band', [type.name, kit.join(), { name: 'Kurt', answers: [spells] }]),
    ),

  'typing, where the warband has its list': ({ faction, type }, sheet) =>
    played(
      Game.of(rules, force('Band', 'Pat', { faction: faction.id })),
      recruit(
        'Band',
        'Kurt',
        { role: type.role, type: type.name, items: sheet.written.join(), asHeStands: false },
        spells,
      ),
    ),

  // What a player copies from the roster sheet of the warrior who was mustered.
  'typing and matching': ({ faction, type }, sheet) =>
    Game.of(
      rules,
      force('Band', 'Pat', { fields: faction.fields, counters: { gold: `${sheet.gold}` } }),
      recruit('Band', 'Kurt', {
        role: type.role,
        type: type.name,
        stats: sheet.stats.join(' '),
        items: sheet.written.join(),
        counters: { xp: `${sheet.counters.xp}` },
        fields: type.role === 'hired-sword' ? { baseRating: `${sheet.fields.baseRating}` } : {},
      }),
      ...sheet.spells.map((spell) => byHand('Kurt', 'addMark', spell)),
    ).play(match('Band')),

  // The original is in another game, so that the copy stands alone.
  Copy: (warrior) =>
    played(
      Game.of(rules, force('Band', 'Pat', { faction: warrior.faction.id })),
      copy(ROUTES.muster(warrior).get('Kurt'), 'Kurt', spells),
    ),

  import: ({ faction, type }, sheet) => {
    const stats = Object.fromEntries(rules.stats.map(({ label }, at) => [label, `${sheet.stats[at]}`]));
    const line = {
      name: 'Kurt',
      type: type.name,
      count: 1,
      points: faction.funds - sheet.gold,
      stats,
      items: sheet.written,
    };
    return played(
      Game.of(rules),
      importing({ characters: [line] }, { faction: faction.id, isUnderWay: false }, spells),
    );
  },
};

function sheetOf(game) {
  const kurt = game.get('Kurt');
  const [innate, learned] = [true, false].map((isInnate) =>
    kurt.marks.filter(({ kind, listed }) => listed && !kind === isInnate),
  );
  const rich = kurt.role === 'henchman' && game.copy().play(byHand('Band', 'setCounter', 'Gold', '1000'));
  const fields = ['race', 'leader', 'large', 'learns', 'baseRating', 'upkeep'].map((id) => [
    id,
    game.field('Kurt', id),
  ]);
  return {
    type: kurt.listed,
    cost: kurt.cost,
    stats: rules.stats.map((stat) => statValue(stat, kurt)),
    counters: kurt.counters,
    fields: Object.fromEntries(fields),
    written: [...innate.map(({ label }) => label), ...game.items('Kurt')].sort(),
    spells: learned.map(({ detail }) => detail.replace(/ \(.*/, '')),
    resale: kurt.items
      .map(
        (item) =>
          `${item.listed}: ${isFixed(item) ? 'not for sale' : resaleOf(new Evaluator(game.state), game.state.campaign.forces[0], item)}`,
      )
      .sort(),
    gold: gold(game),
    rating: game.field('Band', 'rating'),
    limits: brokenLimits(new Evaluator(game.state), game.get('Band'))
      .map(({ text }) => text)
      .sort(),
    furtherMember: rich && 1000 - gold(rich.play(act('Kurt', 'reinforce'))),
  };
}

test.each(rules.types.map((type, seed) => ({ id: type.id, type, seed })))(
  'a $id is the same warrior by every route, with the same rating, limits, resale and price of a further member',
  ({ type, seed }) => {
    const faction = rules.factions.find((one) => typesFor(rules, one).includes(type));
    const offered = entriesOf(rules.equipmentLists, type.equipment).flatMap(({ items }) => items);
    const names = offered.map(({ item }) => entryOf(rules.items, item).name);
    const kits = names.length > 0 ? fc.array(fc.constantFrom(...names), { maxLength: 3 }) : fc.constant([]);
    const agree = (kit) => {
      const warrior = { faction, type, kit };
      const mustered = Game.of(rules).page(muster('Band', 'Pat', faction.name, [[type.name, kit.join()]]));
      fc.pre(!mustered.outcome.waiting.some(({ label }) => label.startsWith('That costs')));
      const sheet = sheetOf(ROUTES.muster(warrior));
      for (const [route, take] of Object.entries(ROUTES)) expect(sheetOf(take(warrior, sheet)), route).toEqual(sheet);
    };
    fc.assert(fc.property(kits, agree), { seed, numRuns: KITS_FOR_EACH_TYPE });
  },
);
