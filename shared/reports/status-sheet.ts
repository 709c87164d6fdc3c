import { groups } from 'd3-array';
import { capitalised, folded, nameList } from '../base/words.ts';
import type { Fold } from '../journal/fold.ts';
import { fieldsFor, valueText, ratingField } from '../model/attributes.ts';
import { crestOf, teamCrest } from '../model/crest.ts';
import { forcesWord, forceWord } from '../model/flavour.ts';
import type { Character, Force, Holder } from '../model/holders.ts';
import { standingsOf, type Grouping } from '../model/standings.ts';
import { columnsOf, detailOf } from '../model/standings-table.ts';
import {
  characterOf,
  forceOf,
  hasWithdrawn,
  holderOf,
  livingIn,
  livingOf,
  playerOf,
  type World,
} from '../model/state.ts';
import { Evaluator } from '../rules/evaluator.ts';
import { matterText } from '../rules/matters.ts';
import { departuresOf } from './memorials.ts';
import {
  dotted,
  figures,
  joined,
  labelled,
  list,
  section,
  type Block,
  type Chart,
  type Table,
  type Text,
} from './model.ts';
import type { ReportContext } from './context.ts';
import {
  hasChangedStats,
  holdingsOf,
  matterName,
  nameOf,
  notesOf,
  openMatters,
  playColumns,
  playedBy,
  playProfileOf,
  profileColumns,
  profileOf,
  STAT_KEY,
  summaryOf,
  type Subject,
} from './particulars.ts';
import { trendsOf } from './trend.ts';

function standingsTable({ world, rules }: Subject, by: Exclude<Grouping, 'player'>): Table {
  const rating = by === 'force' ? ratingField(rules) : undefined;
  const table = standingsOf(world, by);
  const shown = columnsOf(world, table);
  const rows = table.map((standing) => {
    const { id, rank, name } = standing;
    const counts = shown.map(({ text, ranks }): Text => [ranks ? { strong: text(standing) } : text(standing)]);
    const rated = rating ? [[valueText(new Evaluator(world).fieldValue(forceOf(world, id), rating))]] : [];
    const who: Text = [{ strong: `${rank}. ${name}` }, ' ', { faint: detailOf(standing) }];
    return {
      crest: by === 'force' ? crestOf(world, forceOf(world, id)) : teamCrest(world, name),
      cells: [who, ...counts, ...rated],
    };
  });
  const columns = figures(...shown.map(({ short }) => short), ...(rating ? [rating.label] : []));
  return {
    kind: 'table',
    columns: [{ label: by === 'force' ? capitalised(forceWord(rules)) : 'Team' }, ...columns],
    rows,
  };
}

export function standings(subject: Subject, chart?: Chart): Block[] {
  const table = standingsTable(subject, 'force');
  return section('Standings', chart ? { kind: 'charted', table, chart } : table, standingsTable(subject, 'team'));
}

export function chartedStandings({ history, fold, subject }: ReportContext): Block[] {
  const [chart] = subject.shows('chart') ? trendsOf(history, fold) : [];
  return standings(subject, chart);
}

function rosterTable(subject: Subject, force: Force, withFaces: boolean): Table {
  const { world, rules } = subject;
  const rows = livingOf(world, force).map((character) => ({
    cells: [nameOf(rules, character), ...(withFaces ? playProfileOf(subject, character) : profileOf(rules, character))],
    notes: withFaces
      ? [...holdingsOf(subject, character, true), ...notesOf(subject, character)]
      : summaryOf(subject, character),
    crest: withFaces ? crestOf(world, character) : undefined,
  }));
  return {
    kind: 'table',
    title: force.name,
    aside: playedBy(world, force),
    crest: crestOf(world, force),
    lead: [...summaryOf(subject, force), ...(rows.length > 0 ? [] : [['Nobody is on the roster.']])],
    columns: [{ label: 'Name' }, ...(withFaces ? playColumns : profileColumns)(rules)],
    rows,
  };
}

/** Portraits, and a line for each kind of holding, take more room than paper has. */
export function rosters(subject: Subject, withFaces = false): Block[] {
  const tables = subject.forces.map((force) => rosterTable(subject, force, withFaces));
  const aside = hasChangedStats(livingIn(subject.world, subject.forces)) ? STAT_KEY : undefined;
  return section({ text: `The ${forcesWord(subject.rules)}`, aside }, ...tables);
}

/** A character with their force, or a force or player by name. */
function whoIs(world: World, holder: Holder): Text {
  const force = holder.kind === 'character' ? [` (${holderOf(world, holder.force).name})`] : [];
  return [{ strong: holder.name }, ...force];
}

/** Captives, whatever else a battle can settle, and the players' own business, which is on no roster. */
export function openBusiness({ world, forces }: Subject): Block[] {
  const active = forces.filter((force) => !hasWithdrawn(world, force));
  const players = [...new Set(active.map(({ player }) => player))].map((id) => playerOf(world, id));
  const holders = [...active.flatMap((force) => [force, ...livingOf(world, force)]), ...players];
  const business = holders
    .map((holder) => openMatters(world, holder))
    .flat()
    .filter(({ holder, matter, rule }) => matter.holds === 'captive' || rule.mission || holder.kind === 'player')
    .map((open) => {
      const mission = labelled('Mission', matterText(new Evaluator(world), open, open.rule.mission?.name));
      const heading = open.holder.kind === 'character' ? 'Captives and open missions' : open.rule.name;
      return { heading, line: joined([whoIs(world, open.holder), [matterName(open)], mission]) };
    });
  return [...new Set(business.map(({ heading }) => heading))].flatMap((heading) =>
    section(heading, list(business.filter((one) => one.heading === heading).map(({ line }) => line))),
  );
}

/** Who shares each value of a field that groups characters, such as the place where they fight. */
export function gatherings(subject: Subject): Block[] {
  const { world, rules } = subject;
  const fields = fieldsFor(rules, { kind: 'character' }).filter(({ groups, place }) => groups && !place);
  return fields.flatMap((field) => {
    const valueOf = (character: Character): string => valueText(new Evaluator(world).fieldValue(character, field));
    const placed = livingIn(subject.world, subject.forces).filter(
      (one) => fieldsFor(rules, one).includes(field) && valueOf(one),
    );
    const alike = groups(placed, (one) => folded(valueOf(one)));
    const lines = alike.map(([, all]) => labelled(valueOf(all[0] as Character), nameList(all)));
    return section(`By ${field.label.toLowerCase()}`, list(lines));
  });
}

export function fallen({ world, forces }: Subject, fold: Fold): Block[] {
  const lines = departuresOf(fold).flatMap(({ id, end, service }): Text[] => {
    const character = characterOf(world, id);
    const remembered = dotted(service, character.epitaph && `“${character.epitaph}”`);
    const isWanted = forces.some((force) => force.id === character.force);
    return isWanted ? [[...whoIs(world, character), ` · ${end} · `, { faint: remembered }]] : [];
  });
  return section('The fallen', list(lines.reverse()));
}
