import manifest from '../../package.json' with { type: 'json' };
import type { Handlers } from './handlers.ts';

export const about = {
  about: (_, { library }) => ({ version: manifest.version, dataFolder: library.dataDir }),
} satisfies Partial<Handlers>;
