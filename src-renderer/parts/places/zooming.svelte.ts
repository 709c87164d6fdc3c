import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';

const MAX_SCALE = 8;
const PAN_PIXELS = 60;

export const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Pans and zooms one element inside its parent, by pointer and by keyboard. */
export class Zooming {
  scale = $state(1);
  private panzoom?: PanzoomObject;

  readonly attach = (element: HTMLElement): (() => void) => {
    // With `hidden`, the browser would scroll the frame to whatever takes the focus.
    const panzoom = Panzoom(element, {
      minScale: 1,
      maxScale: MAX_SCALE,
      step: 0.4,
      contain: 'outside',
      overflow: 'clip',
    });
    this.panzoom = panzoom;
    element.addEventListener('panzoomchange', () => (this.scale = panzoom.getScale()));
    // The plain wheel is left to scroll the page. A pinch on a touchpad comes with Ctrl.
    element.addEventListener('wheel', (event) => event.ctrlKey && panzoom.zoomWithWheel(event));
    return () => panzoom.destroy();
  };

  readonly zoomIn = (): void => void this.panzoom?.zoomIn({ animate: false });
  readonly zoomOut = (): void => void this.panzoom?.zoomOut({ animate: false });
  readonly reset = (): void => void this.panzoom?.reset({ animate: false });

  /** Moves the view by so many pixels of the screen. */
  pan(across: number, down: number): void {
    this.panzoom?.pan(-across / this.scale, -down / this.scale, { relative: true });
  }

  /** Brings an element to the middle, if it is outside the frame. */
  reveal(element: Element, frame: Element): void {
    const { x, y, width, height } = frame.getBoundingClientRect();
    const box = element.getBoundingClientRect();
    const across = box.x + box.width / 2 - (x + width / 2);
    const down = box.y + box.height / 2 - (y + height / 2);
    if (Math.abs(across) > width / 2 || Math.abs(down) > height / 2) this.pan(across, down);
  }

  readonly onkeydown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = this.scale > 1 && ARROWS[event.key];
    const keys: Record<string, () => void> = { '+': this.zoomIn, '=': this.zoomIn, '-': this.zoomOut, 0: this.reset };
    const action = arrow ? () => this.pan(arrow[0] * PAN_PIXELS, arrow[1] * PAN_PIXELS) : keys[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  };
}
