import { warband } from '../../scripts/examples/warbands.ts';
import { battle } from '../../scripts/play/moves.ts';
import { Seat } from '../../scripts/play/seat.ts';
import type { App } from './fixtures.ts';

const hero = (name: string) => [name, 'Champion', '4 4 3 3 3 1 3 1 7', 35, 'Sword'] as never;

/** Two warbands, and one battle between them. */
export async function ashes(app: App) {
  const seat = await Seat.found(app.call, 'Ashes', 'mordheim');
  await seat.play(...warband('Ravens', 'Ann', 'Reiklanders', 100, [hero('Ulf')]));
  await seat.play(...warband('Wolves', 'Bob', 'Reiklanders', 100, [hero('Bran')]));
  await seat.play(battle({ win: ['Wolves'], loss: ['Ravens'], fell: { Ulf: [22] } }));
  return seat;
}
