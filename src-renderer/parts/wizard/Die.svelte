<script lang="ts">
  import { tick } from 'svelte';
  import { isPhone } from '../../session/host.ts';
  import { focusOnward, focusRoll, moveOnAtEnter } from './focus.ts';

  /** A phone has a pad for a die this small, and its own keyboard for a larger. */
  const PAD_SIDES = 20;

  interface Props {
    label: string;
    sides: number;
    /** 0 if it is not typed yet. */
    face: number;
    onchange: (face: number) => void;
    onrefuse: (message: string) => void;
    onthrow: () => Promise<void>;
  }
  const { label, sides, face, onchange, onrefuse, onthrow }: Props = $props();

  /** The box has the focus only because there was nowhere to move on to, so a spare key must not change its die. */
  let isSpent = false;

  /** A die of nine sides or fewer takes the last key pressed, so a wrong face is mended by typing over it. */
  function faceIn(text: string): number {
    const typed = sides < 10 ? text.slice(-1) : text;
    return sides % 10 === 0 && typed === String(sides).slice(1) ? sides : Number(typed);
  }

  /** Taking the key before the browser has put it in the box saves a layout. */
  function onbeforeinput(event: InputEvent & { currentTarget: HTMLInputElement }): void {
    if (isSpent && face > 0 && event.data) return event.preventDefault();
    if (sides >= 10 || !event.data || !event.cancelable) return;
    event.preventDefault();
    void take(event.currentTarget, event.data.trim());
  }

  async function take(box: HTMLInputElement, text: string): Promise<void> {
    const typed = faceIn(text);
    isSpent = false;
    if (text === '') return onchange(0);
    if (text === '0' && typed === 0 && sides > 10) return;
    if (!/^\d+$/.test(text) || typed < 1 || typed > sides) {
      onrefuse(`A D${sides} has no ${text}.`);
      box.value = face ? String(face) : '';
      return box.select();
    }
    const isComplete = typed * 10 > sides || text.length === String(sides).length;
    // Writing in a box that has the focus would lay the page out twice.
    if (isComplete) box.blur();
    box.value = String(typed);
    onchange(typed);
    await tick();
    if (!isComplete || focusOnward(box) || isPhone) return;
    box.focus();
    isSpent = true;
  }

  async function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): Promise<void> {
    const { key, currentTarget: box } = event;
    const moves: Record<string, () => unknown> = {
      ArrowDown: () => focusRoll(box, 1),
      ArrowUp: () => focusRoll(box, -1),
      ' ': () =>
        !(isSpent && face > 0) &&
        onthrow()
          .then(tick)
          .then(() => focusOnward(box.parentElement?.lastElementChild ?? box)),
      ...(box.value === '' && { Backspace: () => (box.previousElementSibling as HTMLElement | null)?.focus() }),
    };
    if (!moves[key]) return moveOnAtEnter(event);
    event.preventDefault();
    await moves[key]();
  }
</script>

<input
  class={['die', { pips: sides === 6 && face > 0 }]}
  data-face={face}
  aria-label={label}
  data-sides={sides}
  inputmode={isPhone && sides <= PAD_SIDES ? 'none' : 'numeric'}
  autocomplete="off"
  placeholder="D{sides}"
  value={face || ''}
  onfocus={({ currentTarget }) => face && currentTarget.select()}
  onblur={() => (isSpent = false)}
  onpointerdown={() => (isSpent = false)}
  {onbeforeinput}
  oninput={({ currentTarget }) => take(currentTarget, currentTarget.value.trim())}
  {onkeydown}
/>

<style>
  input.die[data-face] {
    width: 32px;
    height: 32px;
    padding: 0;
    border-radius: 7px;
    font-weight: 700;
    text-align: center;
    scroll-margin: 4rem;
  }

  :global([data-phone]) input.die[data-face] {
    width: 44px;
    scroll-margin-bottom: 1rem;
    caret-color: transparent;
    --pip: 3.6px;
  }

  input.die[data-face]:not([data-face='0']) {
    border-color: #5d5140;
    background-color: #fffaf0;
    color: #2a231c;
    box-shadow: inset 0 -2px #e2d5bc;
  }

  input::placeholder {
    font-size: 0.72rem;
    font-weight: 400;
  }

  input.die.pips[data-face][data-face] {
    --dot: #2a231c var(--pip, 2.6px), transparent calc(var(--pip, 2.6px) + 0.7px);
    --middle: radial-gradient(circle at 50% 48%, var(--dot));
    --slash: radial-gradient(circle at 74% 24%, var(--dot)), radial-gradient(circle at 26% 72%, var(--dot));
    --corners:
      var(--slash), radial-gradient(circle at 26% 24%, var(--dot)), radial-gradient(circle at 74% 72%, var(--dot));
    color: transparent;
  }

  .pips::selection {
    background: transparent;
    color: transparent;
  }

  .pips[data-face='1'] {
    background-image: var(--middle);
  }

  .pips[data-face='2'] {
    background-image: var(--slash);
  }

  .pips[data-face='3'] {
    background-image: var(--slash), var(--middle);
  }

  .pips[data-face='4'] {
    background-image: var(--corners);
  }

  .pips[data-face='5'] {
    background-image: var(--corners), var(--middle);
  }

  .pips[data-face='6'] {
    background-image:
      var(--corners), radial-gradient(circle at 26% 48%, var(--dot)), radial-gradient(circle at 74% 48%, var(--dot));
  }
</style>
