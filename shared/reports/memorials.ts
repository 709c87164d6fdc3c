import type { Id } from '../base/schemas.ts';
import { capitalised, counted, series } from '../base/words.ts';
import type { Entry } from '../journal/entry.ts';
import { appliedParts, type Fold } from '../journal/fold.ts';
import { crestOf } from '../model/crest.ts';
import { fateLabel, fateTold, hasFallen } from '../model/fates.ts';
import type { Character } from '../model/holders.ts';
import { characterOf, forceOf, type World } from '../model/state.ts';
import { asHeading } from '../story/english.ts';
import { killsIn } from '../story/wording.ts';
import { dotted, filled, type Card } from './model.ts';
import { kindOf } from './particulars.ts';
import { dayOf, opponentsOf } from './timeline.ts';

/** How one who has left the campaign is remembered. */
export interface Memorial {
  id: Id;
  /** "Died in the battle against The Hollow Choir, 3 Oct 2026". */
  end: string;
  /** "Captain · 4 battles · 3 kills". */
  service: string;
}

function endOf(world: World, character: Character, entry: Entry): string {
  const battle = entry.content.request?.battle;
  const foes = battle ? series(opponentsOf(world, battle, character.force).map(({ name }) => name)) : '';
  const { rules } = world.campaign;
  const fate = asHeading(fateTold(rules, character) ?? fateLabel(rules, character) ?? '');
  return `${capitalised(fate)}${foes && ` in the battle against ${foes}`}, ${dayOf(entry)}`;
}

/** Everyone who has left, latest first. */
export function departuresOf(fold: Fold): Memorial[] {
  const world = fold.state;
  const { rules } = world.campaign;
  const left = new Map<Id, Entry>();
  const kills = new Map<Id, number>();
  for (const entry of fold.entries) {
    for (const part of appliedParts(fold, entry)) {
      if (part.who) kills.set(part.who.id, (kills.get(part.who.id) ?? 0) + killsIn(rules, part));
      for (const change of part.changes) {
        if (change.kind !== 'fate') continue;
        left.delete(change.who);
        if (change.gone) left.set(change.who, entry);
      }
    }
  }
  return [...left].reverse().map(([id, entry]) => {
    const character = characterOf(world, id);
    const felled = kills.get(id) ?? 0;
    const service = dotted(
      kindOf(rules, character),
      counted(character.battles, 'battle'),
      felled > 0 && counted(felled, 'kill'),
    );
    return { id, end: endOf(world, character, entry), service };
  });
}

/** The hall of the fallen leaves out those who were only dismissed or promoted. */
export function memorialsOf(fold: Fold): Memorial[] {
  const { state } = fold;
  return departuresOf(fold).filter(({ id }) => hasFallen(state.campaign.rules, characterOf(state, id)));
}

export function memorialCard(world: World, { id, end, service }: Memorial): Card {
  const character = characterOf(world, id);
  return {
    title: character.name,
    aside: forceOf(world, character.force).name,
    crest: crestOf(world, character),
    figures: [],
    lines: filled([end], character.epitaph && [{ faint: `“${character.epitaph}”` }]),
    foot: service,
  };
}
