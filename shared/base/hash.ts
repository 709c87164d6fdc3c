import fnv1a from '@sindresorhus/fnv1a';

/** A short, stable id for whatever these words name. */
export function idFrom(...words: (string | number)[]): string {
  return fnv1a(words.join('/'), { size: 64 }).toString(36);
}

/** Stirs a number into a running hash. The result fits the file's whole numbers. */
export function mix(hash: number, next: number): number {
  const stirred = Math.imul(hash ^ next, 0x9e3779b1);
  return (stirred ^ (stirred >>> 15)) & 0x1fffffff;
}

/** Notices that some JSON has changed. It works on plain numbers, since it is run over whole entries. */
export function fingerprint(data: unknown): number {
  const text = JSON.stringify(data);
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

function withSortedKeys(data: unknown): unknown {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(withSortedKeys);
  const entries = Object.entries(data).sort(byKey);
  return Object.fromEntries(entries.map(([key, value]) => [key, withSortedKeys(value)]));
}

/** A fingerprint that the order of keys does not change, since parsing and editing reorder them. Nothing gives 0. */
export function valueHash(data: unknown): number {
  return data === undefined ? 0 : fingerprint(withSortedKeys(data)) || 1;
}
