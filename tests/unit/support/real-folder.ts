import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Real files carry publishers' text, so they are kept outside the project. REAL_FILES can name their folder. */
export const realFile = (path: string) =>
  join(process.env.REAL_FILES ?? join(import.meta.dirname, '../../../../shared/samples'), path);

export const hasRealFiles = existsSync(realFile('expected.json'));
