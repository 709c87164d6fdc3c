import type { Id } from '../../base/schemas.ts';
import type { Crest } from '../../model/crest.ts';
import type { Span, Text } from '../model.ts';
import { boxesSvg } from './boxes.ts';
import { monogramSvg } from './crest.ts';
import { escaped } from './escape.ts';
import type { StyleName } from './look.ts';

/** What differs between the app's own page, a file and the pocket edition. */
export interface Medium {
  /** The attribute that gives an element these styles. */
  styling(styles: StyleName[]): string;
  picture(svg: string, summary: string): string;
  /** Where a stored picture is, if it is not in the page. */
  source?(id: Id): string | undefined;
  /** An attribute that gives a table or a card its force's colour. */
  tint?(colour: string): string;
  /** A lighter way to draw a character with no portrait. */
  face?(crest: Crest): string;
}

export type CrestSize = 'smallCrest' | 'mediumCrest' | 'largeCrest';

/** The small pieces that a page is written from. Whatever it is given as text, it escapes. */
export class Markup {
  constructor(
    readonly medium: Medium,
    /** `data:` addresses, by id. A picture that is not here is left out. */
    readonly pictures: Record<Id, string> = {},
  ) {}

  tag(name: string, styles: StyleName[], inner: string | string[] = '', more = ''): string {
    const attribute = styles.length > 0 ? ` ${this.medium.styling(styles)}` : '';
    // `join` would copy every picture again for each element that it is inside.
    const contents = typeof inner === 'string' ? inner : inner.reduce((all, piece) => all + piece, '');
    return `<${name}${attribute}${more}>${contents}</${name}>`;
  }

  span(span: Span): string {
    if (typeof span === 'string') return escaped(span);
    if ('strong' in span) return this.tag('b', ['strong'], escaped(span.strong));
    if ('faint' in span) return this.tag('i', ['faint'], escaped(span.faint));
    if ('flag' in span) return this.tag('b', ['flag'], escaped(span.flag));
    if ('link' in span)
      return this.tag('a', [], escaped(span.link), ` href="${escaped(span.link)}" target="_blank" rel="noreferrer"`);
    if ('blank' in span) return this.tag('span', [span.blank]);
    if ('progress' in span)
      return this.tag('span', ['boxes'], boxesSvg(span.progress.boxes)) + this.span({ faint: span.progress.text });
    if ('together' in span) return this.tag('span', ['together'], this.text(span.together));
    const bar = `<svg viewBox="0 0 100 12" aria-hidden="true"><path d="M0 6H${(span.bar * 100).toFixed(1)}" stroke="#544d44" stroke-width="12"/></svg>`;
    return this.tag('span', ['nowrap'], [this.tag('span', ['odds'], span.odds), this.tag('span', ['gauge'], bar)]);
  }

  text(text: Text): string {
    return text.map((span) => this.span(span)).join('');
  }

  image(id: Id | undefined, styles: StyleName[], alt = ''): string {
    const url = id && (this.medium.source?.(id) ?? this.pictures[id]);
    return url ? `<img ${this.medium.styling(styles)} alt="${escaped(alt)}" src="${escaped(url)}">` : '';
  }

  crest(crest: Crest | undefined, size: CrestSize): string {
    if (!crest) return '';
    const isRound = crest.shape === 'round';
    const drawn =
      this.image(crest.picture, isRound ? ['framed', 'round'] : ['framed']) ||
      (isRound && this.medium.face?.(crest)) ||
      this.medium.picture(monogramSvg(crest), '');
    return this.tag('span', ['crest', size], drawn);
  }

  /** Words with a crest at their left, if there is one. */
  crested(crest: Crest | undefined, size: CrestSize, words: string): string {
    if (!crest) return words;
    return this.tag('span', ['crested'], [this.crest(crest, size), this.tag('span', ['besideCrest'], words)]);
  }

  tint(crest: Crest | undefined): string {
    return crest && this.medium.tint ? ` ${this.medium.tint(crest.colour)}` : '';
  }
}
