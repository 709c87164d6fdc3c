import { isPhone } from '../../session/host.ts';
import { WAITING } from '../../ui/focus-start.ts';
import { isRecordKey } from './record-key.ts';

function enter(element: Element | null | undefined): boolean {
  if (!(element instanceof HTMLElement)) return false;
  element.focus();
  return true;
}

const surface = (): Element => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;

/** Goes to the first thing that stops Record. */
export function focusObstacle(): void {
  const found = surface().querySelector(`[aria-invalid=true], [data-remedy], ${WAITING}`);
  if (!enter(found)) surface().querySelector('.problem')?.scrollIntoView({ block: 'center' });
}

/** Goes to the first die of the roll above or below. It walks there, as listing a big battle's rolls is slow. */
export function focusRoll(from: Element, direction: 1 | -1): boolean {
  const rolls = document.createTreeWalker(from.closest('dialog') ?? document.body, NodeFilter.SHOW_ELEMENT, (node) =>
    (node as Element).matches('.dice') ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
  );
  rolls.currentNode = from.closest('.dice') ?? from;
  const roll = (direction > 0 ? rolls.nextNode() : rolls.previousNode()) as Element | null;
  return enter(roll?.querySelector('.die'));
}

/** After an answer: the next die of the same roll, else whatever its section asks next, else the next roll, if any. */
export function focusOnward(from: Element): boolean {
  if (from.nextElementSibling?.matches('.die')) return enter(from.nextElementSibling);
  const section = from.closest('[data-section]');
  if (enter(section?.querySelector(WAITING))) return true;
  // Moving on could scroll the modifiers away unread. On a phone, a stray tap would then fell the next character.
  return !isPhone && from.matches('.die') && !section?.querySelector('.modifiers') && focusRoll(from, 1);
}

/** Enter in a box goes to the next thing that can be filled in. With none, it is left to submit the form. */
export function moveOnAtEnter(event: KeyboardEvent & { currentTarget: Element }): void {
  if (event.key !== 'Enter' || isRecordKey(event)) return;
  const box = event.currentTarget;
  const open = [...surface().querySelectorAll(isPhone ? WAITING : `${WAITING}, .die:placeholder-shown`)];
  const next =
    open.find((other) => box.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING) ??
    open.find((other) => other !== box && other.matches(WAITING));
  if (enter(next)) event.preventDefault();
}
