import { readRosterText } from '../../../../shared/import/roster/read.ts';

export const STATS = { M: '6"', T: '4', W: '2', Sv: '+1' };
export const profile = (name, stats = STATS, typeName = 'Unit') => ({
  name,
  typeName,
  characteristics: Object.entries(stats).map(([name, $text]) => ({ name, $text })),
});
export const pick = (type, name, more = {}) => ({ type, name, number: 1, ...more });
export const lined = (type, name, more = {}) => pick(type, name, { profiles: [profile(name)], ...more });
export const costs = (value) => [
  { name: ' PL', value: 3 },
  { name: 'pts', value },
];
export const json = (...selections) =>
  JSON.stringify({ roster: { name: 'Ash', forces: [{ forces: [{ selections }] }] } });
export const read = (...selections) => readRosterText(json(...selections)).characters;
