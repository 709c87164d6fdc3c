import { Autoplay } from '../../../scripts/play/autoplay.ts';
import { MAX_PROSE } from '../../../shared/base/limits.ts';

/** Adds a force whose long notes make the club too big to be sent to a phone whole, and gives its id. */
export async function outgrowPhones(seat, fields = {}) {
  const play = new Autoplay(seat, 99);
  const force = await play.addForce(0, fields);
  const recruits = Array.from({ length: 35 }, () => ({ ...play.recruit(force), notes: 'a'.repeat(MAX_PROSE) }));
  await seat.record(seat.draft(recruits), play.answer);
  return force;
}
