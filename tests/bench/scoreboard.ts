import type { GameName } from './campaign/games.ts';
import type { SizeName } from './campaign/generate.ts';

/** The most that each kind of work may take, as a multiple of its floor, in the usual club and in the big one. */
export const TARGETS = {
  load: { usual: 5, big: 7 },
  overview: { usual: 7, big: 10 },
  input: { usual: 3, big: 3 },
  screen: { usual: 6, big: 6 },
  save: { usual: 1.5, big: 1.5 },
  job: { usual: 6, big: 6 },
  command: { usual: 5, big: 5 },
  memory: { usual: 6, big: 8 },
};

/** How many times the usual club's figure may be measured in a club of ten times its size. */
const MOST_GROWTH = 15;
const LABEL_WIDTH = 52;
const CELL_WIDTH = 11;

export interface Club {
  game: GameName;
  size: SizeName;
}

/** Prints each row as it is measured, and keeps the misses. */
export class Scoreboard {
  readonly misses: string[] = [];
  private club?: Club;
  /** By game and label. */
  private readonly usualFigures = new Map<string, number>();

  private get section() {
    return this.club ? `${this.club.game}, ${this.club.size}` : 'alone';
  }

  private print(label: string, cells: string[], verdict: string) {
    console.log(label.padEnd(LABEL_WIDTH), ...cells.map((cell) => cell.padStart(CELL_WIDTH)), ` ${verdict}`.trimEnd());
  }

  private judged(label: string, isMet: boolean, target: string) {
    if (!isMet) this.misses.push(`${this.section}: ${label}`);
    return `${target}${isMet ? '' : '  MISSED'}`;
  }

  /** Ten times the usual club is held only to its growth. */
  private verdict(label: string, figure: number, target?: { isMet: boolean; most: string }) {
    const key = `${this.club?.game} ${label}`;
    if (this.club?.size === 'usual') this.usualFigures.set(key, figure);
    if (this.club?.size !== 'tenfold') return target ? this.judged(label, target.isMet, `≤ ${target.most}`) : '';
    if (!this.usualFigures.has(key)) return 'the usual club was not timed';
    const growth = figure / this.usualFigures.get(key)!;
    return this.judged(label, growth <= MOST_GROWTH, `grew ${growth.toFixed(1)} ×, ≤ ${MOST_GROWTH} ×`);
  }

  begin(description: string, club?: Club) {
    this.club = club;
    console.log(`\n${this.section}: ${description}`);
    this.print('', ['measured', 'floor', 'ratio'], 'target');
  }

  ratio(label: string, figure: number, floor: number, most?: number, unit = 'ms') {
    const ratio = figure / floor;
    const cells = [`${figure.toFixed(1)} ${unit}`, `${floor.toFixed(1)} ${unit}`, `${ratio.toFixed(2)} ×`];
    const target = most === undefined ? undefined : { isMet: ratio <= most, most: `${most} ×` };
    this.print(label, cells, this.verdict(label, figure, target));
  }

  /** For a target that has no floor. */
  limit(label: string, figure: number, most?: number, unit = 'ms') {
    const target = most === undefined ? undefined : { isMet: figure <= most, most: `${most} ${unit}` };
    this.print(label, [`${figure.toFixed(1)} ${unit}`, '', ''], this.verdict(label, figure, target));
  }

  /** Something that went wrong, or could not be measured. */
  fault(text: string) {
    this.misses.push(`${this.section}: ${text.split('\n')[0]}`);
    console.log(`${text}  MISSED`);
  }
}
