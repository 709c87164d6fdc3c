import { force, recruit } from '../../scripts/play/moves.ts';

export { recruit };

/** What `Player.addArmy` types into the forms, as moves. `mustering.spec.ts` holds the two to each other. */
export const army = (name: string, player: string, stats = '', characters: string[] = [], fields = {}) => [
  force(name, player, { fields }),
  ...characters.map((character) => recruit(name, character, { stats })),
];
