/** The most that each kind of work may take, as a multiple of its floor. */
export const TARGETS = {
  load: 5,
  start: 3,
  input: 1.5,
  screen: 3,
  save: 1.5,
  job: 5,
  command: 4,
  memory: 3.5,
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
    // Ten times the usual club has only to work.
    if (this.section === 'tenfold') return '';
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
