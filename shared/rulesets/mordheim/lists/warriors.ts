import type { ListedType } from '../../../model/lists.ts';
import { STAT_IDS } from '../../phrases.ts';
import { idOf } from './ids.ts';

// Short ways to write a type, so that a warband reads like its page in the book.

const SKILL_LISTS: Record<string, string> = { C: 'combat', Sh: 'shooting', A: 'academic', St: 'strength', Sp: 'speed' };

export interface Details extends Partial<Omit<ListedType, 'skills' | 'equipment'>> {
  /** Human, if left out. Those who gain no experience have none. */
  race?: string;
  /** Ids, with spaces between. A warrior with a list has the free dagger. */
  equipment?: string;
  /** Ids, or the book's initials for the five common lists. */
  skills?: string;
}

export function warrior(role: string, name: string, cost: number, profile: string, details: Details): ListedType {
  const { race = 'Human', equipment, skills, fields, tags = [], ...rest } = details;
  const line = profile.split(' ').map((value) => (/^\d+$/.test(value) ? Number(value) : value));
  const learns = fields?.['learns'] !== false;
  const allTags = learns && race === 'Human' ? ['human', ...tags] : tags;
  return {
    id: idOf(name),
    name,
    role,
    cost,
    stats: Object.fromEntries(STAT_IDS.map((id, column) => [id, line[column] ?? 0])),
    fields: { ...(learns && { race }), ...fields },
    ...(equipment && { equipment: equipment.split(' '), kit: ['dagger'] }),
    ...(skills && { skills: skills.split(' ').map((list) => SKILL_LISTS[list] ?? list) }),
    ...(allTags.length > 0 && { tags: allTags }),
    ...rest,
  };
}

export const hero = (
  name: string,
  max: number,
  cost: number,
  experience: number,
  profile: string,
  details: Details,
): ListedType => warrior('hero', name, cost, profile, { max, experience, ...details });

export const leader = (name: string, cost: number, profile: string, { tags = [], ...details }: Details): ListedType =>
  hero(name, 1, cost, 20, profile, { min: 1, fields: { leader: true }, tags: ['commander', ...tags], ...details });

const pluralOf = (name: string): string =>
  name
    .replace(/man$/, 'men')
    .replace(/f$/, 've')
    .replace(/(?<!en|kin)$/, 's');

export const henchman = (
  name: string,
  max: number | 'any',
  cost: number,
  profile: string,
  details: Details,
): ListedType =>
  warrior('henchman', name, cost, profile, {
    plural: pluralOf(name),
    ...(max !== 'any' && { max }),
    groupMax: 5,
    ...details,
  });
