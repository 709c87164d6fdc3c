import type { Upgrade } from '../upgrade.ts';
import { customs } from './customs.ts';
import { formatEdits } from './format-edits.ts';
import { matches } from './matches.ts';
import { purposes } from './purposes.ts';
import { startingPoints } from './starting-points.ts';

/** A file for each concern, applied in this order. */
export const TO_3: Upgrade[] = [formatEdits, purposes, matches, customs, startingPoints];
