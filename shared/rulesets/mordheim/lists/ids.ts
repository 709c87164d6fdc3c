/** "Rope & hook" is `rope-hook`. Campaigns keep these ids, so an entry that is renamed must be given its old one. */
export function idOf(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('’', '')
    .replace(/[^a-z]+/g, '-')
    .replace(/-$/, '');
}
