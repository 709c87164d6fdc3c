import type { Id } from '../base/schemas.ts';
import { folded } from '../base/words.ts';
import type { Change } from '../model/changes/index.ts';
import { nightKey } from '../model/fixtures.ts';

interface Creation {
  id: Id;
  kind: string;
  name: string;
  owner?: Id;
}

const creation = (kind: string, id: Id, name: string, owner?: Id): Creation => ({ id, kind, name, owner });

export function likenessOf(change: Change): object | undefined {
  if (change.kind === 'gain') return { owner: change.who, item: change.item.name };
  if (change.kind === 'addPlace') return { place: change.as.name };
  if (change.kind === 'bonus') return { to: change.bonus.to, reason: change.bonus.reason };
  if (change.kind === 'award') return { to: change.award.who, title: change.award.title };
  if (change.kind !== 'enlist') return undefined;
  const { holder } = change;
  return { joins: holder.kind === 'character' ? holder.force : holder.kind, name: holder.name };
}

/** Everything that a change gives a new id to, an owner before what it owns. */
export function createdBy(change: Change): Creation[] {
  if (change.kind === 'mark') return [creation('mark', change.mark.id, change.mark.label, change.who)];
  if (change.kind === 'gain') return [creation('item', change.item.id, change.item.name, change.who)];
  if (change.kind === 'open') return [creation('matter', change.matter.id, change.matter.kind, change.who)];
  if (change.kind === 'addPlace') return [creation('place', change.place, change.as.name)];
  if (change.kind !== 'enlist') return [];
  const { kind, id, name, items, marks } = change.holder;
  return [
    creation(kind, id, name),
    ...items.map((item) => creation('item', item.id, item.name, id)),
    ...marks.map((mark) => creation('mark', mark.id, mark.label, id)),
  ];
}

export function valuesSetBy(change: Change): [what: string, value: unknown][] | undefined {
  const each = (owner: string, values: object = {}): [string, unknown][] =>
    Object.entries(values).map(([key, value]) => [`${owner} ${key}`, value]);
  if (change.kind === 'field') return each(`${change.who} field`, { [change.field]: change.value });
  if (change.kind === 'book') return each(`book ${change.table}`, { [change.total]: change.row });
  if (change.kind === 'editPlace') return each(change.place, change.to);
  if (change.kind === 'pinPlace') return each(change.place, { pin: change.pin });
  if (change.kind === 'map') return each('map', change);
  if (change.kind === 'teamEmblem') return each(`team ${folded(change.team)}`, change.to);
  if (change.kind === 'night') {
    const fixtures = change.cancels ? [] : change.night.fixtures;
    const games = fixtures.map(({ forces, scenario, stakes }) => [forces.toSorted(), scenario, stakes].join());
    return each('night', { [nightKey(change.night)]: games.sort() });
  }
  if (change.kind === 'amend') {
    const { stats, emblem, ...particulars } = change.to;
    return [
      ...each(change.who, particulars),
      ...each(`${change.who} stat`, stats),
      ...each(`${change.who} emblem`, emblem),
    ];
  }
  if (['keepPlace', 'linkPlaces', 'challenge', 'link'].includes(change.kind)) return [];
  if (change.kind !== 'campaign') return undefined;
  const { kind, settings, ruleEdits, ...own } = change;
  return [...each('campaign', own), ...each('setting', settings)];
}
