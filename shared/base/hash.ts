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
