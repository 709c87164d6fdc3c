/** A pool of dice and how its faces are read. */
export interface Dice {
  /** The number of sides of each die, in the order they are typed. */
  sides: number[];
  /** `digits` reads a D66 as tens and units. */
  read: 'sum' | 'digits' | 'lowest' | 'highest';
}

export const MAX_DICE = 30;
const MAX_SIDES = 100;

/** Reads "D6", "2D6", "D100", and the digit dice "D66" and "D68". */
export function parseDice(notation: string): Dice | undefined {
  const [, count = '', sides] = /^(\d{0,2})d(\d{1,3})$/i.exec(notation.trim()) ?? [];
  if (sides === undefined) return undefined;
  if (count === '' && /^[3468]{2,3}$/.test(sides)) return { sides: [...sides].map(Number), read: 'digits' };
  const dice = Number(count || 1);
  const size = Number(sides);
  if (dice < 1 || dice > MAX_DICE || size < 2 || size > MAX_SIDES) return undefined;
  return { sides: Array<number>(dice).fill(size), read: 'sum' };
}

export function isFace(face: number, sides: number): boolean {
  return Number.isInteger(face) && face >= 1 && face <= sides;
}

const COMBINE: Record<Dice['read'], (soFar: number, face: number) => number> = {
  sum: (soFar, face) => soFar + face,
  digits: (soFar, face) => soFar * 10 + face,
  lowest: (soFar, face) => Math.min(soFar, face),
  highest: (soFar, face) => Math.max(soFar, face),
};

export function totalOf(dice: Dice, faces: readonly number[]): number {
  return faces.length === 0 ? 0 : faces.reduce((soFar, face) => COMBINE[dice.read](soFar, face));
}

export interface Total {
  total: number;
  /** How many throws give it. */
  ways: bigint;
  /** One of those throws. */
  example: number[];
}

/** The exact distribution, in rising order. It grows a die at a time, so large pools stay cheap. */
export function distribution(dice: Dice): Total[] {
  let totals: Total[] = [{ total: 0, ways: 1n, example: [] }];
  for (const [position, sides] of dice.sides.entries()) {
    const next = new Map<number, Total>();
    for (const before of totals) {
      for (let face = 1; face <= sides; face++) {
        const total = position === 0 ? face : COMBINE[dice.read](before.total, face);
        const known = next.get(total);
        if (known) known.ways += before.ways;
        else next.set(total, { total, ways: before.ways, example: [...before.example, face] });
      }
    }
    totals = [...next.values()];
  }
  return totals.sort((a, b) => a.total - b.total);
}

export function lowestTotal(dice: Dice): number {
  const ones = dice.sides.map(() => 1);
  return totalOf(dice, ones);
}

export const highestTotal = (dice: Dice): number => totalOf(dice, dice.sides);

export function possibleTotals(dice: Dice): number[] {
  if (dice.read === 'digits') return distribution(dice).map(({ total }) => total);
  const lowest = lowestTotal(dice);
  return Array.from({ length: highestTotal(dice) - lowest + 1 }, (_, above) => lowest + above);
}
