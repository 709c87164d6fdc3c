import { counted, listed } from '../base/words.ts';
import { characterCounters, counterValue } from './attributes.ts';
import { standingsOf } from './standings.ts';
import { forcesOf, livingOf, membersOf, type World } from './state.ts';

export interface Honour {
  title: string;
  holders: string;
  detail: string;
}

const MOST_SHARING = 4;

/** A tie is shared, and an honour that many would share is not given. */
function best<Thing extends { name: string }>(
  title: string,
  things: Thing[],
  score: (thing: Thing) => number,
  detail: (top: number) => string,
): Honour[] {
  const top = things.reduce((most, thing) => Math.max(most, score(thing)), 0);
  const winners = things.filter((thing) => score(thing) === top);
  return top > 0 && winners.length <= MOST_SHARING
    ? [{ title, holders: listed(winners.map(({ name }) => name)), detail: detail(top) }]
    : [];
}

export function honoursOf(world: World): Honour[] {
  const { rules } = world.campaign;
  const forces = forcesOf(world);
  const living = forces.flatMap((force) => livingOf(world, force));
  const champions = (['force', 'team'] as const).flatMap((by) => {
    const first = standingsOf(world, by).filter(({ rank, played }) => rank === 1 && played > 0);
    const title = by === 'team' ? 'Winning team' : 'Champion';
    return first[0]
      ? { title, holders: listed(first.map(({ name }) => name)), detail: counted(first[0].points, 'point') }
      : [];
  });
  return [
    ...champions,
    ...best(
      'Longest service',
      living,
      ({ battles }) => battles,
      (top) => counted(top, 'battle'),
    ),
    ...characterCounters(rules).flatMap((counter) =>
      best(`Most ${counter.label.toLowerCase()}`, living, (character) => counterValue(character, counter), String),
    ),
    ...best(
      'Heaviest losses',
      forces,
      (force) => membersOf(world, force).length - livingOf(world, force).length,
      (top) => `${top} gone`,
    ),
  ];
}
