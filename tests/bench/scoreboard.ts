/** The most that each kind of work may take, as a multiple of its floor. */
export const TARGETS = {
  load: { usual: 5, large: 7 },
  start: { usual: 3, large: 3 },
  input: { usual: 1.5, large: 1.5 },
  screen: { usual: 3, large: 4 },
  save: { usual: 1.5, large: 1 },
  job: { usual: 5, large: 5 },
  command: { usual: 4, large: 4 },
  memory: { usual: 3.5, large: 8 },
};

const LABEL_WIDTH = 52;
const CELL_WIDTH = 11;

/** Prints each row as it is measured, and keeps the misses. */
export class Scoreboard {
  readonly misses: string[] = [];
  private section = '';

  private print(label: string, cells: string[], verdict: string) {
    console.log(label.padEnd(LABEL_WIDTH), ...cells.map((cell) => cell.padStart(CELL_WIDTH)), ` ${verdict}`.trimEnd());
  }

  private verdict(label: string, isMet: boolean, target: string) {
    if (!isMet) this.misses.push(`${this.section}: ${label}`);
    return `≤ ${target}${isMet ? '' : '  MISSED'}`;
  }

  begin(section: string, description: string) {
    this.section = section;
    console.log(`\n${section}: ${description}`);
    this.print('', ['measured', 'floor', 'ratio'], 'target');
  }

  ratio(label: string, figure: number, floor: number, target?: number, unit = 'ms') {
    const ratio = figure / floor;
    const cells = [`${figure.toFixed(1)} ${unit}`, `${floor.toFixed(1)} ${unit}`, `${ratio.toFixed(2)} ×`];
    this.print(label, cells, target ? this.verdict(label, ratio <= target, `${target} ×`) : '');
  }

  /** For a target that has no floor. */
  limit(label: string, figure: number, most?: number, unit = 'ms') {
    const cells = [`${figure.toFixed(1)} ${unit}`, '', ''];
    this.print(label, cells, most === undefined ? '' : this.verdict(label, figure <= most, `${most} ${unit}`));
  }

  /** Something that went wrong, or could not be measured. */
  fault(text: string) {
    this.misses.push(`${this.section}: ${text.split('\n')[0]}`);
    console.log(`${text}  MISSED`);
  }
}
