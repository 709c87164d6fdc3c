import { difference } from '../base/words.ts';
import { countersFor, counterValue, fieldsFor, isComputed, storedValue } from './attributes.ts';
import { settingFacts } from './changes/campaign.ts';
import { fieldFact, markFact } from './changes/holdings.ts';
import { roleLabel, shownStats } from './condition.ts';
import { fateLabel } from './fates.ts';
import type { Holder } from './holders.ts';
import { leagueOf, leagueText } from './league.ts';
import { matterLabel } from './matter-names.ts';
import { nightFacts } from './night-facts.ts';
import { patchBetween } from './patch.ts';
import type { Place } from './place.ts';
import { boonsOf, holderName } from './places.ts';
import { editSentences } from './rule-edit-text.ts';
import { editsBetween } from './rule-edits.ts';
import { nameIn, settingsOf, type Campaign, type State, type World } from './state.ts';
import { fact, factsIn, lineOf, linesOf, type Fact, type Facts } from './wording/fact.ts';

/** How one holder, or the campaign itself, differs between two states. */
export interface Difference {
  name: string;
  was: string[];
  now: string[];
}

function particularsOf(world: World, holder: Holder): Facts {
  const { rules } = world.campaign;
  if (holder.kind !== 'character') {
    return [
      fact(holder.withdrawn ? 'withdrawn' : 'present'),
      fact('record', holder.record),
      fact('team', { team: holder.team }),
      holder.kind === 'force' && fact('player', { player: nameIn(world, holder.player) }),
    ];
  }
  return [
    holder.gone ? fact('left', { label: fateLabel(rules, holder) }) : fact('serving'),
    fact('role', { role: roleLabel(rules, holder.role) }),
    fact('type', { type: holder.type }),
    fact('cost', { cost: holder.cost }),
    ...shownStats(rules, holder).map(({ stat, text }) => fact('figure', { label: stat.label, value: text })),
    holder.epitaph && fact('epitaph', { epitaph: holder.epitaph }),
  ];
}

function holderFacts(world: World, holder: Holder): Facts {
  const { rules } = world.campaign;
  const emblem = holder.kind === 'player' ? undefined : holder.emblem;
  return [
    fact('called', { name: holder.name }),
    ...particularsOf(world, holder),
    fact('background', { notes: holder.notes }),
    emblem?.colour && fact('colour'),
    emblem?.picture && fact('picture', { picture: holder.kind === 'force' ? 'banner' : 'portrait' }),
    ...countersFor(rules, holder).map(
      (counter) => !counter.hidden && fact('figure', { label: counter.label, value: counterValue(holder, counter) }),
    ),
    ...fieldsFor(rules, holder).map(
      (field) => !field.hidden && !isComputed(field) && fieldFact(rules, field, storedValue(holder.fields, field)),
    ),
    ...holder.marks.map((mark) => markFact(rules, mark)),
    ...holder.items.map(({ name }) => fact('holds', { name })),
    ...holder.matters.map((matter) => fact('opened', { label: matterLabel(rules, matter) })),
  ];
}

function campaignFacts(campaign: Campaign): Facts {
  const { name, periods, finished, scoring, rules, book, map } = campaign;
  return [
    fact('called', { name }),
    fact('period', { period: periods.at(-1) }),
    fact(finished ? 'over' : 'underWay'),
    fact('scoring', scoring),
    fact('league', { rules: leagueText(leagueOf(campaign)) }),
    fact(map.regions ? 'regions' : 'noRegions'),
    map.picture ? fact('mapPicture', map.picture) : fact('mapUnpictured'),
    ...settingFacts(rules, settingsOf(campaign)),
    ...rules.tables.flatMap(({ id, name: table }) =>
      Object.entries(book[id] ?? {}).map(([total, { title }]) => fact('bookRow', { table, total, title })),
    ),
  ];
}

function placeFacts(state: State, place: Place): Facts {
  const { name, holder, worth, tags, notes, links, pin } = place;
  const { rules, places } = state.campaign;
  return [
    fact('called', { name }),
    fact('heldBy', { holder: holderName(state, holder) }),
    fact('worth', { worth }),
    fact('tags', { tags: tags.join(', ') }),
    fact('notes', { notes }),
    ...boonsOf(rules, place).map(({ name }) => fact('boon', { name })),
    ...places.map(({ id, name }) => links.includes(id) && fact('link', { name })),
    pin ? fact('pin', { across: pin.x / 10, down: pin.y / 10 }) : fact('noPin'),
  ];
}

function compared(name: string, before: Facts, after: Facts): Difference {
  const [was, now] = [linesOf(before), linesOf(after)];
  return { name, was: difference(was, now), now: difference(now, was) };
}

const isFigure = (is: Fact['is'], value: unknown): boolean => is === 'figure' || typeof value === 'number';

/** Whether two facts are about one mark, or differ only in their figures. */
function areTwins(a: Fact, { is, blanks, mark }: Fact): boolean {
  if (mark) return a.mark?.id === mark.id;
  const isAlike = (name: string): boolean => name !== 'label' && isFigure(is, blanks[name]);
  return a.is === is && Object.keys(blanks).every((name) => isAlike(name) || a.blanks[name] === blanks[name]);
}

/** Two versions of one holder, in the words of one campaign. A figure that has moved is told once: "Experience 3 → 4". */
export function differenceInHolder(world: World, was: Holder, now: Holder): Difference {
  const [before, after] = [factsIn(holderFacts(world, was)), factsIn(holderFacts(world, now))];
  const lost = difference(before, after, lineOf);
  const gained = difference(after, before, lineOf).map((one) => {
    const twin = lost.find((old) => areTwins(old, one));
    if (!twin) return one;
    lost.splice(lost.indexOf(twin), 1);
    const moved = Object.entries(one.blanks).filter(([name, value]) => !one.mark && twin.blanks[name] !== value);
    const arrows = moved.map(([name, value]) => [name, `${twin.blanks[name]} → ${value}`]);
    return fact(one.is, { ...one.blanks, ...Object.fromEntries(arrows) });
  });
  return { name: now.name, was: linesOf(lost), now: linesOf(gained) };
}

const presence = (thing?: Holder | Place): Fact => fact(thing ? 'present' : 'absent');

function comparedPlaces(before: State, after: State): Difference[] {
  const find = ({ campaign }: State, id: string): Place | undefined =>
    campaign.places.find((place) => place.id === id && !place.removed);
  const ids = new Set([...before.campaign.places, ...after.campaign.places].map(({ id }) => id));
  return [...ids].map((id) => {
    const was = find(before, id);
    const now = find(after, id);
    if (!was || !now) return compared((was ?? now)?.name ?? '', [presence(was)], [presence(now)]);
    return compared(now.name, placeFacts(before, was), placeFacts(after, now));
  });
}

export function differencesBetween(before: State, after: State): Difference[] {
  const { put, dropped } = patchBetween(before, after);
  const holders = [...put.map(({ id }) => id), ...dropped].map((id): Difference => {
    const was = before.holders.get(id);
    const now = after.holders.get(id);
    if (!was || !now) return compared((was ?? now)?.name ?? '', [presence(was)], [presence(now)]);
    return compared(now.name, holderFacts(before, was), holderFacts(after, now));
  });
  const own = compared('The campaign', campaignFacts(before.campaign), campaignFacts(after.campaign));
  const nights = compared('Games and points', nightFacts(before), nightFacts(after));
  const { rules } = before.campaign;
  own.now.push(...editSentences(rules, editsBetween(rules, after.campaign.rules)));
  return [own, nights, ...comparedPlaces(before, after), ...holders].filter(
    ({ was, now }) => was.length + now.length > 0,
  );
}
