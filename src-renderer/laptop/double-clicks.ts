let firstPressed: Element | null = null;

/**
 * The first click of a double-click can remove its button, and bring another under the pointer: the next row's Delete,
 * say. The second click was not meant for that one.
 */
export function ignoreStrayClick(event: MouseEvent): void {
  const pressed = (event.target as Element).closest('button, a');
  if (event.detail < 2) firstPressed = pressed;
  else if (pressed && pressed !== firstPressed) {
    event.stopImmediatePropagation();
    event.preventDefault();
  }
}
