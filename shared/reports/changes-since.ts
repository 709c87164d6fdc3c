import { refuse } from '../base/refusal.ts';
import { capitalised } from '../base/words.ts';
import { differenceInHolder } from '../model/differences.ts';
import { fateLabel } from '../model/fates.ts';
import type { Holder } from '../model/holders.ts';
import { membersOf, playerOf, type World } from '../model/state.ts';
import {
  filled,
  joined,
  labelled,
  list,
  paragraph,
  present,
  section,
  type Block,
  type Row,
  type Table,
  type Text,
} from './model.ts';
import { foldAt, momentNamed } from './moments.ts';
import type { ReportContext } from './context.ts';

function changeOf(before: World, world: World, holder: Holder): Text {
  const was = before.holders.get(holder.id);
  const gone = holder.kind === 'character' && fateLabel(world.campaign.rules, holder);
  if (!was) return [gone ? `Joined, then: ${gone}` : 'Joined'];
  if (gone) return was.kind === 'character' && was.gone ? [] : [{ strong: gone }];
  const { was: lost, now } = differenceInHolder(world, was, holder);
  return joined([present([now.join('; ')]), labelled('No longer', lost.join('; '))]);
}

/** The battles since the moment that was asked for, and what is different about each force and character. */
export function changesSince({ history, request, moments, fold, subject }: ReportContext): Block[] {
  if (!request.since) return [];
  const { world, forces } = subject;
  const since = momentNamed(moments, request.since);
  if (since.position > fold.entries.length) refuse(`${capitalised(since.label)} is later than the sheet itself.`);
  const before = foldAt(history, since).state;
  const between = moments.filter(({ position }) => position > since.position && position <= fold.entries.length);
  const battles = between.flatMap(({ battle }): Text[] =>
    battle ? [[{ faint: battle.date }, ` · ${battle.outcome}`]] : [],
  );
  const told = new Set<Holder>();
  const changed = forces.map((force): Table[] => {
    // A player's record is in the standings, so only their own business is news, and only once.
    const player = playerOf(world, force.player);
    const known = before.holders.get(player.id);
    const own = known?.kind === 'player' && !told.has(player) ? [{ ...player, record: known.record }] : [];
    told.add(player);
    const rows = [...own, ...membersOf(world, force)].flatMap((holder): Row[] => {
      const change = changeOf(before, world, holder);
      return change.length > 0 ? [{ cells: [[{ strong: holder.name }], change] }] : [];
    });
    const lead = filled(changeOf(before, world, force));
    const columns = [{ label: 'Name' }, { label: 'Change' }];
    return rows.length + lead.length > 0 ? [{ kind: 'table', title: force.name, lead, columns, rows }] : [];
  });
  const tables = changed.flat();
  const quiet = battles.length + tables.length === 0;
  return section(`Since ${since.label}`, list(battles), ...tables, quiet && paragraph('Nothing has changed.'));
}
