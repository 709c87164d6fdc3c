import type { Update } from '../../shared/api.ts';

export { excerptOf as firstExcerpt } from '../../shared/play/excerpt.ts';
export const today = (): string => '';
export const forPhones = (_: unknown, update: Update): Update => update;
