import { randomBytes } from 'node:crypto';
import type { Stamp } from '../../shared/journal/journal.ts';

export function newStamp(): Stamp {
  return { id: randomBytes(6).toString('hex'), at: new Date().toISOString() };
}
