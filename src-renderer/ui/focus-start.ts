/** The first die or question that holds a step up. */
export const WAITING = '[data-waiting] .die:placeholder-shown, [data-waiting] .answer :is(input, select, button)';

/** A menu that shows a choice already can be left alone. */
const TO_FILL_IN = 'input, textarea, select:has(option[value=""]:checked)';

/** Goes to where typing should begin: what waits, ahead of any box that can be left alone. */
export function focusStart(within: Element | null | undefined, otherwise: HTMLElement | null | undefined): void {
  const start =
    within?.querySelector<HTMLElement>(WAITING) ?? within?.querySelector<HTMLElement>(TO_FILL_IN) ?? otherwise;
  start?.focus();
}
