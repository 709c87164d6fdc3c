import { countersFor, fieldsFor, isComputed } from '../../shared/model/attributes.ts';
import type { Holder } from '../../shared/model/holders.ts';
import type { HandMove } from '../../shared/play/deeds/hand.ts';
import { actionsFor } from '../../shared/rules/matters.ts';
import type { Session } from '../app/session.svelte.ts';
import type { MenuItem } from '../ui/menu-item.ts';

export function actionItems(session: Session, { id: subject }: Holder): MenuItem[] {
  const actions = actionsFor(session.evaluator, subject);
  return actions.map(({ id, label }) => ({
    label,
    perform: () => session.begin({ kind: 'action', subject, action: id }),
  }));
}

/** What the organiser can do to this holder by hand, leaving out what there is nothing to do to. */
export function handItems(session: Session, holder: Holder): MenuItem[] {
  const { rules } = session;
  const { id: subject, kind, marks, items, matters } = holder;
  const byHand = (move: HandMove, label: string): MenuItem => ({
    label,
    perform: () => session.begin({ kind: 'hand', subject, move }),
  });
  if (holder.kind === 'character' && holder.gone) return [byHand('setFate', 'Bring him back')];
  const tables = rules.tables.filter((table) => table.dice && (table.for ?? 'character') === kind);
  return [
    kind === 'character' && byHand('addMark', 'Add an injury, trait or skill'),
    marks.length > 0 && byHand('removeMark', 'Remove an injury, trait or skill'),
    countersFor(rules, holder).length > 0 && byHand('setCounter', 'Change a counter'),
    fieldsFor(rules, holder).some((field) => !isComputed(field)) && byHand('setField', 'Change a field'),
    kind !== 'player' && byHand('addItem', 'Add an item'),
    items.length > 0 && byHand('removeItem', 'Move or remove an item'),
    kind === 'character' && byHand('setFate', 'Take him off the roster'),
    rules.matters?.some((rule) => !rule.due && (kind === 'character' || rule.for)) &&
      byHand('addMatter', kind === 'character' ? 'Make him a captive, or open another matter' : 'Open a matter'),
    matters.length > 0 && byHand('dropMatter', 'Drop a matter'),
    ...tables.map(({ id, name }) => ({
      label: `Roll on ${name}`,
      perform: () => session.begin({ kind: 'table', subject, table: id }),
    })),
  ].filter((item) => typeof item === 'object');
}
