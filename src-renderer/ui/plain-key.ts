export const isTyping = (target: Element): boolean =>
  target.matches('textarea, input:not([type=checkbox], [type=radio])');

/** A key that is pressed alone and outside any box or dialog, so that it can be a shortcut. */
export function isPlainKey({ ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const element = target as Element;
  return !ctrlKey && !metaKey && !altKey && !isTyping(element) && !element.closest('select, dialog');
}
