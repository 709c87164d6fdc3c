/** Three letters a word, so that "Wolf" meets "Wolves". Brackets hold equipment or damage levels, not identity. */
function stems(name: string): Set<string> {
  const [plain = ''] = name
    .slice(0, 100)
    .toLowerCase()
    .split(/(?<=.)[([]/);
  return new Set(plain.match(/\p{L}+/gu)?.map((word) => word.slice(0, 3)));
}

/** From 0, for names that share no word, to 1. */
export function likeness(a: { name: string }, b: { name: string }): number {
  const left = stems(a.name);
  const right = stems(b.name);
  const shared = [...left].filter((stem) => right.has(stem)).length;
  return shared === 0 ? 0 : shared / (left.size + right.size - shared);
}
