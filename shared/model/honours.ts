import { counted, sameName, series } from '../base/words.ts';
import { characterCounters, countersFor, counterValue } from './attributes.ts';
import { shiftOf } from './condition.ts';
import { hasFallen } from './fates.ts';
import type { Character, Mark } from './holders.ts';
import { leagueOf } from './league.ts';
import type { Counter, RuleSet } from './rule-set.ts';
import { standingsOf, type Standing } from './standings.ts';
import { tieText } from './standings-table.ts';
import { forcesOf, holderOf, membersOf, type World } from './state.ts';

export interface Honour {
  title: string;
  holders: string;
  detail: string;
  /** So many are level that none is named, and it would not be given at the end. */
  isCrowded?: boolean;
}

const MOST_SHARING = 4;

/** A tie is shared. */
function best<Thing extends { name: string }>(
  title: string,
  things: Thing[],
  score: (thing: Thing) => number,
  detail: (top: number) => string,
): Honour[] {
  const scores = things.map(score);
  const top = scores.reduce((most, one) => Math.max(most, one), 0);
  const winners = things.filter((_, at) => scores[at] === top);
  if (top === 0) return [];
  if (winners.length > MOST_SHARING)
    return [{ title, holders: `${winners.length} are level`, detail: detail(top), isCrowded: true }];
  return [{ title, holders: series(winners.map(({ name }) => name)), detail: detail(top) }];
}

/** The lasting marks that have made one of the character's stats worse. */
function injuriesOf({ stats }: RuleSet, { marks }: Character): number {
  const worsens = (mark: Mark): boolean =>
    stats.some((stat) => shiftOf(stat, [mark]) * (stat.better === 'lower' ? -1 : 1) < 0);
  return marks.filter((mark) => !mark.lasts && worsens(mark)).length;
}

/** Who leads in each thing that the campaign counts. Only the living can, but a tally with a title outlives its holder. */
export function leadersOf(world: World): Honour[] {
  const { rules } = world.campaign;
  const forces = forcesOf(world);
  const everyone = forces.flatMap((force) => membersOf(world, force));
  const living = everyone.filter(({ gone }) => !gone);
  const titled = countersFor(rules, { kind: 'character' }).filter(({ leader }) => leader);
  const most = (counter: Counter, among: Character[]): Honour[] =>
    best(counter.leader ?? `Most ${counter.label.toLowerCase()}`, among, (one) => counterValue(one, counter), String);
  return [
    ...titled.flatMap((counter) => most(counter, everyone)),
    ...best(
      'Longest service',
      living,
      ({ battles }) => battles,
      (top) => counted(top, 'battle'),
    ),
    ...characterCounters(rules).flatMap((counter) => (counter.leader ? [] : most(counter, living))),
    ...best(
      'Most injured',
      living,
      (character) => injuriesOf(rules, character),
      (top) => counted(top, 'lasting injury', 'lasting injuries'),
    ),
    ...best(
      'Heaviest losses',
      forces,
      (force) => membersOf(world, force).filter((one) => hasFallen(rules, one)).length,
      (top) => `${top} fallen`,
    ),
  ];
}

/** The club's own awards, each title once. */
export function awardsOf(world: World): Honour[] {
  const { awards } = world.campaign;
  return awards.flatMap(({ title }, index) => {
    const shared = awards.filter((other) => sameName(other.title, title));
    if (shared[0] !== awards[index]) return [];
    const citations = new Set(shared.flatMap(({ citation }) => citation || []));
    return {
      title,
      holders: series(shared.map(({ who }) => holderOf(world, who).name)),
      detail: [...citations].join(' · '),
    };
  });
}

function pointsText({ campaign }: World, standing: Standing): string {
  const points = counted(standing.points, 'point') + (leagueOf(campaign).counts === 'average' ? ' a game' : '');
  return [points, tieText(standing)].filter(Boolean).join(', ');
}

/** An award takes the place of an honour with its title, so the club has the last word. */
export function honoursOf(world: World): Honour[] {
  const champions = (['force', 'team'] as const).flatMap((by) => {
    const first = standingsOf(world, by).filter(({ rank, played }) => rank === 1 && played > 0);
    const title = by === 'team' ? 'Winning team' : 'Champion';
    return first[0]
      ? { title, holders: series(first.map(({ name }) => name)), detail: pointsText(world, first[0]) }
      : [];
  });
  const awards = awardsOf(world);
  const isOpen = ({ title }: Honour): boolean => !awards.some((award) => sameName(award.title, title));
  return [...champions.filter(isOpen), ...awards, ...leadersOf(world).filter((one) => isOpen(one) && !one.isCrowded)];
}
