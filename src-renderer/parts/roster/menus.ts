import { countersFor, fieldsFor, isComputed } from '../../../shared/model/attributes.ts';
import type { Holder } from '../../../shared/model/holders.ts';
import type { Action } from '../../../shared/model/rule-set.ts';
import { inPlay } from '../../../shared/model/state.ts';
import type { HandMove } from '../../../shared/play/deeds/hand.ts';
import { actionsFor } from '../../../shared/rules/matters.ts';
import { placedSteps } from '../../../shared/rules/placed-steps.ts';
import type { Session } from '../../session/session.svelte.ts';
import type { MenuItem } from '../../ui/menu-item.ts';

/** Dismissing someone moves equipment too, but that is not its purpose. */
function isAboutEquipment({ steps }: Action): boolean {
  const kinds = placedSteps(steps).map(({ step }) => step.do);
  return (kinds.includes('give') || kinds.includes('move')) && !kinds.includes('fate');
}

/** What the rules let a player start. Where several deal in equipment, they are a group. */
export function actionItems(session: Session, { id: subject }: Holder): MenuItem[] {
  const actions = actionsFor(session.evaluator, subject);
  const dealings = actions.filter(isAboutEquipment);
  return actions.map((action) => ({
    label: action.label,
    group: dealings.length > 1 && dealings.includes(action) ? 'Equipment' : undefined,
    perform: () => session.begin({ kind: 'action', subject, action: action.id }),
  }));
}

function grouped(group: string, ...items: (MenuItem | false)[]): MenuItem[] {
  return items.flatMap((item) => (item ? { ...item, group } : []));
}

/** What the organiser can change about this holder, leaving out what there is nothing to do to. */
export function adjustItems(session: Session, holder: Holder): MenuItem[] {
  const { rules } = session;
  const { id: subject, kind, name, marks, items, matters } = holder;
  const item = (move: HandMove, label: string, counter?: string): MenuItem => ({
    label,
    perform: () => session.begin({ kind: 'hand', subject, move, ...(counter && { counter }) }),
  });
  if (holder.kind === 'character' && holder.gone) return [item('setFate', `Bring back ${name}`)];
  const isCharacter = kind === 'character';
  const counters = countersFor(rules, holder);
  const openable = (rules.matters ?? []).filter((rule) => !rule.due && (isCharacter || rule.for));
  const canCapture = isCharacter && openable.some(({ holds }) => holds === 'captive');
  return [
    ...grouped(
      'Injuries, traits and skills',
      isCharacter && item('addMark', 'Add an injury, trait or skill'),
      marks.length > 0 && item('removeMark', 'Remove an injury, trait or skill'),
    ),
    ...grouped(
      'Figures and details',
      ...counters.map(({ id, label, hidden }) => !hidden && item('setCounter', `Adjust ${label.toLowerCase()}`, id)),
      counters.some(({ hidden }) => hidden) && item('setCounter', 'Adjust another figure'),
      fieldsFor(rules, holder).some((field) => !isComputed(field)) && item('setField', 'Change a detail'),
    ),
    ...grouped(
      'Equipment',
      kind !== 'player' && item('addItem', 'Add an item'),
      items.length > 0 && item('removeItem', 'Move or remove an item'),
    ),
    ...grouped(
      isCharacter ? 'Status' : 'To do',
      openable.length > 0 && item('addMatter', canCapture ? 'Record a capture or another to-do' : 'Add a to-do'),
      matters.length > 0 && item('dropMatter', 'Cross off a to-do'),
      isCharacter && item('setFate', 'Record a death or departure'),
    ),
  ];
}

/** The tables that can be rolled for this holder outside a battle. */
export function tableItems(session: Session, holder: Holder): MenuItem[] {
  if (holder.kind === 'character' && holder.gone) return [];
  const tables = inPlay(session.state.campaign, session.rules.tables).filter(
    (table) => table.dice && (table.for ?? 'character') === holder.kind,
  );
  return tables.map(({ id, name }) => ({
    label: name,
    perform: () => session.begin({ kind: 'table', subject: holder.id, table: id }),
  }));
}
