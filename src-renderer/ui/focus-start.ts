/** The first die or question that holds a step up. */
export const WAITING = '[data-waiting] .die:placeholder-shown, [data-waiting] .answer :is(input, select, button)';

/** Goes to where typing should begin: what waits, ahead of any box that can be left alone. */
export function focusStart(within: Element | null | undefined, otherwise: HTMLElement | null | undefined): void {
  const start = within?.querySelector<HTMLElement>(WAITING) ?? within?.querySelector('input') ?? otherwise;
  start?.focus();
}
