import { capitalised } from '../base/words.ts';
import { appliedParts, type Fold } from '../journal/fold.ts';
import type { Story } from '../journal/stories.ts';
import { fieldsFor, valueText } from '../model/attributes.ts';
import { crestOf, outsiderCrest } from '../model/crest.ts';
import { RESULT_VERBS } from '../model/results.ts';
import type { World } from '../model/state.ts';
import type { Battle, Side } from '../play/request.ts';
import { withStop } from '../story/english.ts';
import type { ForceNews } from '../story/news.ts';
import { runTogether } from '../story/sentences.ts';
import { dotted, filled, joined, labelled, list, paragraph, present, section } from './model.ts';
import type { Block, BlockOf, Text } from './model.ts';
import { playedBy, type Subject } from './particulars.ts';
import { HEADLINES, newsOfBattle, noteBlocks, sentenceLine, storyBlocks, type Fought } from './telling.ts';

function sideOf(world: World, { force: id, name, result }: Side): BlockOf<'sides'>['sides'][number] {
  const force = world.holders.get(id ?? '');
  const verdict = result ? capitalised(RESULT_VERBS[result]) : '';
  if (force?.kind !== 'force') return { crest: outsiderCrest(world, name.trim()), aside: '', verdict };
  return { crest: crestOf(world, force), aside: playedBy(world, force), verdict };
}

function settingOf({ rules }: Subject, { scenario, fields }: Battle): Text {
  const facts = fieldsFor(rules, { kind: 'battle' })
    .filter(({ hidden }) => !hidden)
    .map(({ id, label }) => labelled(label, valueText(fields[id] || '').trim()));
  return joined([labelled('Scenario', scenario.trim()), ...facts]);
}

/** Each headline has a line to itself. The rest run on in one paragraph. */
function forceBlocks(world: World, { force: id, sentences }: ForceNews, { sides }: Battle): Block[] {
  const force = world.holders.get(id ?? '');
  const fielded = sides.find((side) => side.force === id)?.fielded ?? [];
  const lineUp = force?.kind === 'force' ? force.members.filter((member) => fielded.includes(member)) : [];
  const names = lineUp.map((member) => world.holders.get(member)?.name).join(', ');
  const headlines = sentences.filter(({ topic }) => HEADLINES.includes(topic));
  const rest = sentences.filter((sentence) => !headlines.includes(sentence));
  return present<Block>([
    force?.kind === 'force' && { kind: 'heading', minor: true, text: force.name, crest: crestOf(world, force) },
    headlines.length > 0 && list(headlines.map(sentenceLine)),
    rest.length > 0 && paragraph(runTogether(rest)),
    names && paragraph({ faint: `Line-up: ${names}` }),
  ]);
}

/** Only the rolls on tables. The questions and their answers stay in the chronicle. */
function diceOf(fold: Fold, { entry }: Fought): Text[] {
  return appliedParts(fold, entry).flatMap(({ who: subject, lines }) =>
    lines.flatMap(({ text, roll, who = subject }) => (roll?.result ? [labelled(who?.name ?? 'Rolled', text)] : [])),
  );
}

/** `subject` is the campaign just after the battle, and `today` is the whole of it. */
export function battleReport(subject: Subject, today: Fold, fought: Fought, stories: Story[]): Block[] {
  const { world, shows } = subject;
  const { entry, battle } = fought;
  const { result = '', byForce } = newsOfBattle(today, fought);
  const forces = new Set([undefined, ...[...battle.sides, ...byForce].map(({ force }) => force)]);
  const accounts = [...forces].map((force) => byForce.find((news) => news.force === force) ?? { force, sentences: [] });
  const held = today.held.get(entry.slot) ?? [];
  return [
    { kind: 'paragraph', lead: true, text: [withStop(result)] },
    { kind: 'sides', sides: battle.sides.map((side) => sideOf(world, side)) },
    ...filled(settingOf(subject, battle)).map((line) => paragraph(...line)),
    ...(shows('notes') ? noteBlocks(entry) : []),
    ...section('What came of it', ...accounts.flatMap((news) => forceBlocks(world, news, battle))),
    ...section(
      'In their own words',
      ...stories.filter((story) => story.battle === entry.slot).flatMap((story) => storyBlocks(world, story)),
    ),
    ...section('The dice', shows('rolls') && list(diceOf(today, fought))),
    ...section('Held back for review', ...held.map(({ part, because }) => paragraph(dotted(part.who?.name, because)))),
  ];
}
