const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '[': '&#91;' };

const UNSAFE = /[&<>"[\p{Cs}\ufffe\uffff]|(\p{Cc})/gu;

/** Text for HTML or SVG. A blog would take a bare `[` for a shortcode, and SVG allows no control characters. */
export const escaped = (text: string): string =>
  text.replace(UNSAFE, (sign, control) => ENTITIES[sign] ?? (control ? ' ' : '\ufffd'));
