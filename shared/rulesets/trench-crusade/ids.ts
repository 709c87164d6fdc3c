import { capitalised } from '../../base/words.ts';

/** "Sniper’s Nest" is `snipersNest`. Campaigns keep these ids, so whatever is renamed must be given its old one. */
export function idOf(name: string): string {
  const plain = name
    .replaceAll('ı', 'i')
    .normalize('NFD')
    .replace(/[\p{M}’.]/gu, '');
  const [first = '', ...others] = plain.toLowerCase().match(/[a-z]+/g) ?? [];
  return first + others.map(capitalised).join('');
}
