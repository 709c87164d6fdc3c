import { idFrom } from '../base/hash.ts';
import type { Id } from '../base/schemas.ts';
import type { Force } from '../model/holders.ts';
import type { Way } from '../model/rule-set.ts';
import type { World } from '../model/state.ts';
import { Evaluator } from '../rules/evaluator.ts';
import { mattersOfForce, waysOf, whyNotYet, type OpenMatter } from '../rules/matters.ts';
import type { Section } from '../rules/run-context.ts';
import type { Deed, DeedOf } from './deeds/index.ts';
import type { Draft } from './request.ts';
import { run, type Outcome } from './run.ts';

// One force's business after a battle: its matters in the order of the rule set, then selling, then all else.

type Settle = DeedOf<'settle'>;

/** A matter that the draft has not started on. */
export interface Pending {
  open: OpenMatter;
  /** What would settle it in its first way. Its key stays the same once it is started. */
  deed: Settle;
  ways: Way[];
  /** Why no way can be taken yet, if none can. */
  barred?: string;
  /** The first way's questions, if it begins with dice, or is the only way and begins with a choice. Answering starts it. */
  opening?: Section;
}

/** Lower ranks come earlier in the aftermath. Casualty rolls come first, then pressing matters. */
export function rankOf(world: World, deed: Deed): number {
  const { matters = [] } = world.campaign.rules;
  if (deed.kind !== 'settle') return matters.length + (deed.kind === 'sell' ? 0 : 1);
  const kind = world.holders.get(deed.subject)?.matters.find(({ id }) => id === deed.matter)?.kind ?? deed.matter;
  const index = matters.findIndex(({ id }) => id === kind);
  if (index < 0) return -2;
  return matters[index]?.pressing ? -1 : index;
}

const sectionOf = ({ sections }: Outcome, { key }: Deed): Section | undefined =>
  sections.find((section) => section.key === key);

/** The draft's deeds with one more: in its place, or as soon after it as what it needs has happened. */
export function withDeed(world: World, draft: Draft, deed: Deed): Deed[] {
  const { deeds } = draft.request;
  const rank = rankOf(world, deed);
  const refusals = (deeds: Deed[]): number => {
    const outcome = run(world, { ...draft, request: { deeds, note: '' } });
    return deeds.filter((deed) => sectionOf(outcome, deed)?.problems.length).length;
  };
  const first = deeds.findIndex((other) => rankOf(world, other) > rank);
  const already = first < 0 ? 0 : refusals(deeds);
  for (let at = first; at >= 0 && at < deeds.length; at++) {
    const inserted = deeds.toSpliced(at, 0, deed);
    if (refusals(inserted) <= already) return inserted;
  }
  return [...deeds, deed];
}

function freeKey(deeds: Deed[], subject: Id, matter: Id): Id {
  for (let turn = 1; ; turn++) {
    const key = idFrom(subject, matter, turn);
    if (!deeds.some((deed) => deed.key === key)) return key;
  }
}

export function pendingMatters({ slot, request: { deeds } }: Draft, outcome: Outcome, force: Force): Pending[] {
  const evaluator = new Evaluator(outcome.world);
  const unfinished = deeds.filter(
    (deed) => sectionOf(outcome, deed)?.waiting || sectionOf(outcome, deed)?.problems.length,
  );
  return mattersOfForce(evaluator, force).flatMap((open) => {
    const subject = open.holder.id;
    const matter = open.matter.id;
    const offered = waysOf(evaluator, open);
    const isStarted = unfinished.some(
      (deed) => deed.kind === 'settle' && deed.subject === subject && deed.matter === matter,
    );
    if (isStarted || !offered[0]) return [];
    const ways = offered.filter((way) => !whyNotYet(evaluator, open, way));
    const deed: Settle = {
      kind: 'settle',
      key: freeKey(deeds, subject, matter),
      subject,
      matter,
      way: (ways[0] ?? offered[0]).id,
    };
    if (ways.length === 0) return { open, deed, ways, barred: whyNotYet(evaluator, open, offered[0]) };
    const tried = run(outcome.world, { slot, request: { deeds: [deed], note: '' }, inputs: {}, throws: [] });
    const asked = tried.waiting[0]?.kind;
    const isOpen = asked === 'dice' || (asked === 'choice' && offered.length === 1);
    return { open, deed, ways, opening: isOpen ? tried.sections[0] : undefined };
  });
}
