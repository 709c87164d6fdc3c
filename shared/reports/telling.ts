import type { Id } from '../base/schemas.ts';
import { dayText } from '../base/words.ts';
import type { Entry } from '../journal/entry.ts';
import { appliedParts, type Fold } from '../journal/fold.ts';
import { closesPeriod } from '../journal/placing.ts';
import type { Story } from '../journal/stories.ts';
import { crestOf } from '../model/crest.ts';
import type { World } from '../model/state.ts';
import type { Topic } from '../model/wording/phrase.ts';
import { kindOf } from '../play/deeds/index.ts';
import { paragraphsOf } from '../play/deeds/story.ts';
import type { Battle } from '../play/request.ts';
import { backdropOf } from '../story/backdrop.ts';
import { newsOf, type News } from '../story/news.ts';
import type { Sentence } from '../story/sentences.ts';
import { resultText } from '../story/wording.ts';
import { dotted, filled, joined, list, present, type Block, type Text } from './model.ts';

/** A battle's entry. */
export interface Fought {
  entry: Entry;
  battle: Battle;
}

export function battlesIn({ entries }: Fold): Fought[] {
  return entries.flatMap((entry) => {
    const battle = entry.content.request?.battle;
    return battle ? { entry, battle } : [];
  });
}

const isAftermath = ({ content: { request } }: Entry): boolean =>
  request?.page?.kind === 'aftermath' || (request?.deeds.some((deed) => kindOf(deed).isAftermath) ?? false);

/** What its forces settled, bought and sold afterwards, each until its next battle or the end of the period. */
function aftermathOf({ entries }: Fold, { entry, battle }: Fought): Entry[] {
  const resting = new Set<Id | undefined>(battle.sides.flatMap(({ force }) => force ?? []));
  const found: Entry[] = [];
  for (const later of entries.slice(entries.indexOf(entry) + 1)) {
    if (resting.size === 0 || closesPeriod(later)) break;
    const next = later.content.request?.battle;
    for (const { force } of next?.sides ?? []) resting.delete(force);
    if (!next && isAftermath(later) && resting.has(later.content.touches[0])) found.push(later);
  }
  return found;
}

/** `fold` goes on past the battle, so that advances and purchases that were left for later are told with it. */
export function newsOfBattle(fold: Fold, fought: Fought): News {
  const entries = [fought.entry, ...aftermathOf(fold, fought)];
  const occurrences = entries.map((entry) => ({ ...entry.content.request, parts: appliedParts(fold, entry) }));
  return newsOf(backdropOf(fold), occurrences);
}

export const sentenceLine = ({ subject, rest }: Sentence): Text => present([subject && { strong: subject }, rest]);

/** What a club talks about afterwards. */
export const HEADLINES: Topic[] = ['death', 'capture', 'injury', 'advance'];

export function noteBlocks({ content }: Entry): Block[] {
  const paragraphs = paragraphsOf(content.request?.note ?? '');
  return paragraphs.length > 0 ? [{ kind: 'story', paragraphs, photographs: [] }] : [];
}

export function storyBlocks(world: World, { at, headline, paragraphs, photographs, teller, battle }: Story): Block[] {
  const holder = world.holders.get(teller ?? '');
  const force = holder?.kind === 'force' ? holder : undefined;
  const byline = battle ? force && `As told by ${force.name}` : `Dispatch of ${dayText(at)}`;
  const [text, aside] = present([headline, byline]);
  return present<Block>([
    text && {
      kind: 'heading',
      minor: true,
      text,
      aside,
      crest: force && crestOf(world, force),
      ofPictures: paragraphs.length === 0,
    },
    { kind: 'story', paragraphs, photographs, isOrganisers: !battle },
  ]);
}

/** A battle in a few lines: its result, what players wrote, and the headlines. */
export function battleInBrief(fold: Fold, fought: Fought, stories: Story[], withNotes: boolean): Block[] {
  const { entry, battle } = fought;
  const world = fold.state;
  const headlines = newsOfBattle(fold, fought).byForce.map(({ force, sentences }) => {
    const told = joined(sentences.filter(({ topic }) => !force || HEADLINES.includes(topic)).map(sentenceLine), ' ');
    const name = world.holders.get(force ?? '')?.name;
    return told.length > 0 && joined([present([name && { faint: `${name}:` }]), told], ' ');
  });
  const own = stories.filter((story) => story.battle === entry.slot);
  const lines = filled(...headlines);
  return [
    {
      kind: 'heading',
      minor: true,
      text: resultText(world, battle),
      aside: dotted(battle.scenario.trim(), dayText(battle.date)),
    },
    ...(withNotes ? noteBlocks(entry) : []),
    ...(lines.length > 0 ? [list(lines)] : []),
    ...own.flatMap((story) => storyBlocks(world, story)),
  ];
}
