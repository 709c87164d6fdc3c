import { refuse } from '../../base/refusal.ts';
import { id, name, whole, type Id } from '../../base/schemas.ts';
import { sameName, series } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { ruleName } from '../attributes.ts';
import { altered, fateOf, record, type BattleRecord, type Holder, type Mark } from '../holders.ts';
import { sideScore, withMeeting } from '../nights.ts';
import { RESULT_VERBS, RESULTS, sharedResultsOf, type BattleResult } from '../results.ts';
import { forceOf, forcesOf, livingOf, nameIn, playerOf, playersOf } from '../state.ts';
import { bookRow } from '../table.ts';
import { fact } from '../wording/fact.ts';
import { changeKind } from './kind.ts';

type Clock = NonNullable<Mark['lasts']>['clock'];

/** Every mark on those clocks runs down together, so two absences of one game cost one game. */
function worn<H extends Holder>(holder: H, clocks: Clock[]): H {
  const running = ({ lasts }: Mark): boolean => lasts !== undefined && clocks.includes(lasts.clock);
  if (!holder.marks.some(running)) return holder;
  const marks = holder.marks.flatMap((mark) => {
    if (!mark.lasts || !running(mark)) return [mark];
    return mark.lasts.count > 1 ? [{ ...mark, lasts: { ...mark.lasts, count: mark.lasts.count - 1 } }] : [];
  });
  return altered<Holder>(holder, { marks }) as H;
}

function added(a: BattleRecord, b: Partial<BattleRecord>): BattleRecord {
  return { win: a.win + (b.win ?? 0), draw: a.draw + (b.draw ?? 0), loss: a.loss + (b.loss ?? 0) };
}

/** Expiry is worked out here, as the journal folds, so it follows the order of play whatever is corrected. */
const played = changeKind({
  schema: z.strictObject({
    kind: z.literal('played'),
    order: name,
    fixture: z.optional(id),
    friendly: z.optional(z.boolean()),
    sides: z.array(
      z.strictObject({ force: id, result: z.enum(RESULTS), fielded: z.array(id), score: z.optional(sideScore) }),
    ),
  }),
  apply({ order, fixture, friendly, sides }, world) {
    const count = friendly ? 0 : 1;
    // A player's two forces share one result as allies, and have one each as enemies.
    const credited: { player: Id; result: BattleResult }[] = [];
    for (const { force: id, result, fielded } of sides) {
      const force = worn(forceOf(world, id), ['battles', 'fought']);
      world.put(altered(force, { record: added(force.record, { [result]: count }), lastBattle: order }));
      const own = credited.filter(({ player }) => player === force.player).map(({ result }) => result);
      const player = worn(playerOf(world, force.player), own.length > 0 ? [] : ['battles', 'fought']);
      if (!own.includes(result)) world.put(altered(player, { record: added(player.record, { [result]: count }) }));
      credited.push({ player: player.id, result });
      const fought = new Set(fielded);
      for (const member of livingOf(world, force)) {
        if (fateOf(member) === 'captive') continue;
        if (!fought.has(member.id)) world.put(worn(member, ['battles']));
        else world.put(altered(worn(member, ['battles', 'fought']), { battles: member.battles + 1 }));
      }
    }
    world.amend({ battles: world.campaign.battles + 1 });
    const met = sides.map(({ fielded, ...side }) => ({ ...side, player: forceOf(world, side.force).player }));
    world.amend(
      withMeeting(world.campaign, { order, ...(fixture && { fixture }), ...(friendly && { friendly }), sides: met }),
    );
    const shared = friendly ? [] : sharedResultsOf(sides);
    if (shared.length > 0) world.amend({ sharedResults: [...world.campaign.sharedResults, ...shared] });
  },
  facts({ sides, friendly }, world) {
    const results = sides.map(
      ({ force, result, score }) =>
        `${nameIn(world, force)} ${RESULT_VERBS[result]}${score ? ` (${score.own}–${score.against})` : ''}`,
    );
    return [fact(friendly ? 'playedFriendly' : 'played', { results: series(results) })];
  },
});

/** Battles fought before the campaign came to the app. */
const results = changeKind({
  schema: z.strictObject({
    kind: z.literal('results'),
    who: id,
    add: record,
    /** It mends figures that were entered before, so it is for the player who was credited with them. */
    mends: z.optional(z.boolean()),
  }),
  apply({ who, add, mends }, world) {
    const force = forceOf(world, who);
    const player = playerOf(world, (mends && force.earlier?.player) || force.player);
    const earlier = { record: added(add, force.earlier?.record ?? {}), player: player.id };
    if (RESULTS.some((result) => earlier.record[result] < 0))
      refuse(`${force.name} does not have those earlier results to mend.`);
    world.put(altered(force, { record: added(force.record, add), earlier }));
    world.put(altered(player, { record: added(player.record, add) }));
  },
  facts: ({ who, add, mends }, world) => [
    mends ? fact('mendedResults', added(add, forceOf(world, who).earlier?.record ?? {})) : fact('broughtResults', add),
  ],
});

const period = changeKind({
  schema: z.strictObject({ kind: z.literal('period'), next: name }),
  apply({ next }, world) {
    // A merge can bring two entries that close the same period.
    if (world.campaign.periods.some((used) => sameName(used, next))) refuse(`${next} has begun already.`);
    for (const force of forcesOf(world)) {
      const free = livingOf(world, force).filter((member) => fateOf(member) === 'active');
      for (const holder of [force, ...free]) world.put(worn(holder, ['periods']));
    }
    for (const player of playersOf(world)) world.put(worn(player, ['periods']));
    world.amend({ periods: [...world.campaign.periods, next] });
  },
  facts: ({ next }, world) => [fact('periodBegun', { last: world.campaign.periods.at(-1), next })],
});

const book = changeKind({
  schema: z.strictObject({ kind: z.literal('book'), table: id, total: whole, row: bookRow }),
  apply({ table, total, row }, world) {
    const { book } = world.campaign;
    world.amend({ book: { ...book, [table]: { ...book[table], [total]: row } } });
  },
  facts: ({ table, total, row: { title } }, { campaign: { rules } }) => [
    fact('bookRow', { table: ruleName(rules.tables, table), total, title }),
  ],
  sets: ({ table, total, row }) => [[`book ${table} ${total}`, row]],
});

export const progressChanges = { played, results, period, book };
