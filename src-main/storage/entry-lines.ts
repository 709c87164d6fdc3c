// In our own layout, a campaign file has its head and then one entry to a line.

export const JOURNAL_OPENS = '\n"journal":[';

/** How many of a file's bytes come before its first entry. */
export const headLength = (body: Buffer): number => body.indexOf(JOURNAL_OPENS) + JOURNAL_OPENS.length;

/** Each entry's bytes, without its comma. They share the chunks' memory. No chunk ends within an entry. */
export function* entryLines(chunks: Buffer[]): Iterable<Buffer> {
  for (const [index, chunk] of chunks.entries()) {
    let start = chunk.indexOf('\n', index === 0 ? headLength(chunk) : 0);
    while (start >= 0) {
      const next = chunk.indexOf('\n', start + 1);
      yield chunk.subarray(start + 1, next < 0 ? chunk.length : next - 1);
      start = next;
    }
  }
}
