import type { BlockOf, Text } from '../model.ts';

/** It holds no sign that could end a tag or a link in any format, and the punctuation after it is the sentence's. */
const ADDRESS = /\b(https?:\/\/(?:[\p{L}\p{N}\-._~:/?#!$&+,;=%@]|\([\p{L}\p{N}\-._%]*\))+(?<![.,;:!?]))/u;

/** A story's paragraphs. Only the organiser's have links, since a player's words are posted under the club's name. */
export const paragraphsIn = ({ paragraphs, isOrganisers }: BlockOf<'story'>): Text[] =>
  paragraphs.map((paragraph) =>
    isOrganisers ? paragraph.split(ADDRESS).map((piece, at) => (at % 2 === 1 ? { link: piece } : piece)) : [paragraph],
  );
