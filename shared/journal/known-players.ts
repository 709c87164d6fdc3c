import type { Id } from '../base/schemas.ts';
import { folded } from '../base/words.ts';
import type { Change } from '../model/changes/index.ts';
import type { Player } from '../model/holders.ts';
import type { Aliases } from './aliases.ts';
import type { Causality } from './causality.ts';
import { changesOf, type Entry } from './entry.ts';

export const enlistsPlayer = (change: Change): change is { kind: 'enlist'; holder: Player } =>
  change.kind === 'enlist' && change.holder.kind === 'player';

/** No two players have one name, so a player who is added on both laptops is one person, and nobody need be asked. */
export class KnownPlayers {
  private readonly byName = new Map<string, { id: Id; entry: Entry }>();

  constructor(
    private readonly aliases: Aliases,
    private readonly causality: Causality,
  ) {}

  /** Takes note of an entry's new players, and gives the ids of those whom another laptop had added already. */
  repeatedIn(entry: Entry): Id[] {
    const enlisted = changesOf(entry).filter(enlistsPlayer);
    return enlisted.flatMap(({ holder: { id, name } }) => {
      const first = this.byName.get(folded(name));
      if (!first) this.byName.set(folded(name), { id, entry });
      if (!first || !this.causality.recordedApart(first.entry, entry)) return [];
      this.aliases.add(id, first.id, entry.content.touches);
      return id;
    });
  }
}
