import { TOLLS } from '../../../scripts/samples/house-rules.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';
import { builtInRules } from '../../../shared/rulesets/index.ts';

export interface BenchGame {
  rules: RuleSet;
  /** Its forces earn and recover only when a period is closed. */
  hasCycles?: boolean;
  /** The role of those who fall in the battles that are timed. */
  role: string;
  unhurt: number[];
  /** A casualty's first dice, and two results that a last die then chooses between. */
  firstDice: number[];
  injuries: { face: string; title: string }[];
  /** What a correction changes: something that asks for no new dice. */
  corrects: 'result' | 'casualty';
  /** Words that a search of the rosters and of the chronicle will find. */
  searches: { rosters: string; chronicle: string };
}

const games = {
  mousillon: {
    rules: { ...builtInRules('mousillon'), boons: [TOLLS] },
    role: 'hero',
    unhurt: [4, 4],
    firstDice: [2],
    injuries: [
      { face: '6', title: 'Chest Wound' },
      { face: '2', title: 'Leg Broken' },
    ],
    corrects: 'result',
    searches: { rosters: 'sword', chronicle: 'plague' },
  },
  'crusade-40k': {
    rules: builtInRules('crusade-40k'),
    role: 'unit',
    unhurt: [4],
    firstDice: [1],
    injuries: [
      { face: '3', title: 'Fatigued' },
      { face: '2', title: 'Battle-weary' },
    ],
    corrects: 'casualty',
    searches: { rosters: 'sword', chronicle: 'failed' },
  },
  'necromunda-2026': {
    rules: builtInRules('necromunda-2026'),
    hasCycles: true,
    role: 'ganger',
    unhurt: [2, 2],
    firstDice: [5],
    injuries: [
      { face: '2', title: 'Hand Injury' },
      { face: '1', title: 'Eye Injury' },
    ],
    corrects: 'casualty',
    searches: { rosters: 'gun', chronicle: 'grievous' },
  },
};

export type GameName = keyof typeof games;
export const GAMES: Record<GameName, BenchGame> = games;
