import { randomBytes } from 'node:crypto';
import type { Id } from '../../shared/base/schemas.ts';

export const newId = (): Id => randomBytes(6).toString('hex');
