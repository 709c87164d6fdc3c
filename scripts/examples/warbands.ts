import type { Force } from '../../shared/model/holders.ts';
import { Evaluator } from '../../shared/rules/evaluator.ts';
import { mattersOfForce, type OpenMatter } from '../../shared/rules/matters.ts';
import { Chance } from '../play/chance.ts';
import { force, recruit } from '../play/moves.ts';
import type { Answerer, Move } from '../play/page.ts';

/** `members` makes a henchman group, and `upkeep` a hired sword. */
type Extras = { xp?: number; members?: number; upkeep?: number; race?: string };
type Line = [name: string, type: string, stats: string, cost: number, items: string, extras?: Extras];

function warrior(band: string, [name, type, stats, cost, items, extras = {}]: Line): Move {
  const { xp = 0, members, upkeep, ...fields } = extras;
  return recruit(band, name, {
    type,
    stats,
    items,
    cost: `${cost}`,
    role: members ? 'henchman' : upkeep ? 'hired-sword' : 'hero',
    counters: { xp: `${xp}`, members: `${members ?? 1}` },
    fields: { ...fields, upkeep: `${upkeep ?? 0}` },
  });
}

export function warband(name: string, player: string, warbandType: string, gold: number, lines: Line[]): Move[] {
  const founded = force(name, player, { fields: { warbandType }, counters: { gold: `${gold}` } });
  return [founded, ...lines.map((line) => warrior(name, line))];
}

export const putOut = (enemies: number): [{ 'Enemies put out': number }] => [{ 'Enemies put out': enemies }];

const SKILLS = ['Step Aside', 'Strike to Injure', 'Dodge', 'Resilient', 'Sprint', 'Mighty Blow', 'Quick Shot'];
const LADS = ['Lucky Piet', 'Wat the Younger', 'Half-Ear', 'Mattock'];

/** The first way of each, in the order of the post-battle sequence. */
const ROUTINE = ['succession', 'advance', 'exploration', 'sale', 'upkeep'];

/** Gives the move that takes a warband through its routine business, with seeded dice. */
export function routine(seed: number): (band: string, kinds?: string[]) => Move {
  const chance = new Chance(seed);
  const used = { skills: 0, lads: 0 };
  const answer: Answerer = (prompt) => {
    if (prompt.kind === 'dice') return prompt.sides.map((sides) => chance.between(1, sides));
    // The last option of a long choice is the one that is typed in.
    if (prompt.kind === 'choice')
      return chance.pick(prompt.options.length > 7 ? prompt.options.slice(0, -1) : prompt.options).value;
    return prompt.label.includes('skill') ? SKILLS[used.skills++ % SKILLS.length] : LADS[used.lads++];
  };
  return (band, kinds = ROUTINE) =>
    (page) => {
      page.draft.request.page = { kind: 'aftermath', force: page.named(band).id };
      const next = (kind: string): OpenMatter | undefined =>
        mattersOfForce(new Evaluator(page.world), page.named(band) as Force).find(({ rule }) => rule.id === kind);
      for (const kind of kinds) {
        for (let open = next(kind); open; open = next(kind)) {
          const { holder, matter, rule } = open;
          page.add({ kind: 'settle', subject: holder.id, matter: matter.id, way: rule.ways[0]?.id ?? '' }, [answer]);
          if (page.outcome.problems.length > 0) return;
        }
      }
    };
}
