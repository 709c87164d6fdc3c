import { refuse } from '../../base/refusal.ts';
import { id, prose } from '../../base/schemas.ts';
import { readName, readNumber, readText } from '../../base/typed.ts';
import { series } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { sayChange } from '../../model/changes/index.ts';
import { byesOf, fixtureName, forcesAt, nightName } from '../../model/fixtures.ts';
import { scorer } from '../../model/merits.ts';
import { byTime, night, type Night } from '../../model/nights.ts';
import { forceOf, nameIn, playerOf, type World } from '../../model/state.ts';
import { deedKind, keyed } from './kind.ts';

const MOST_POINTS = 10_000;

function requireOneSeatEach(world: World, { fixtures }: Night): void {
  const players = fixtures.flatMap((fixture) => forcesAt(world, fixture)).map(({ player }) => player);
  const twice = players.find((player, seat) => players.indexOf(player) < seat);
  if (twice) refuse(`${playerOf(world, twice).name} has two seats in one round.`);
}

const plan = deedKind({
  schema: z.strictObject({ kind: z.literal('night'), ...keyed, night, cancels: z.optional(z.boolean()) }),
  perform({ key, ...change }, run, section) {
    const { world } = run;
    const { night, cancels } = change;
    if (!cancels) requireOneSeatEach(world, night);
    // It is about everyone who came, so its sentence goes under nobody's name.
    run.write(section, { kind: 'change', text: sayChange(change, world) });
    run.change(section, change, true);
    if (cancels) return;
    for (const fixture of night.fixtures) {
      const text = `Table ${fixture.table}: ${fixtureName(world, fixture)}. ${fixture.why}`;
      run.write(section, { kind: 'answer', text });
    }
    const byes = series(byesOf(world, night).map(({ name }) => name));
    if (byes) run.write(section, { kind: 'note', text: `Sitting out: ${byes}` });
  },
  title({ night, cancels }, { campaign }) {
    const isPlanned = campaign.nights.some((other) => byTime(other, night) === 0);
    return `${cancels ? 'Call off' : isPlanned ? 'Change' : 'Plan'} the games of ${nightName(night)}`;
  },
});

const challenge = deedKind({
  schema: z.strictObject({
    kind: z.literal('challenge'),
    ...keyed,
    subject: z.optional(id),
    to: z.optional(id),
    stakes: z.optional(z.array(id)),
    withdraws: z.optional(z.boolean()),
  }),
  perform({ subject: from, to, stakes = [], withdraws }, run, section, form) {
    if (!from) form.complain('subject', 'Choose the challenger.');
    if (!to) form.complain('to', 'Choose the opponent.');
    if (!from || !to) return;
    if (!withdraws && forceOf(run.world, from).player === forceOf(run.world, to).player)
      return form.complain('to', 'A challenge needs two different players.');
    const challenge = { from, to, ...(stakes.length > 0 && { stakes }) };
    run.change(section, { kind: 'challenge', challenge, ...(withdraws && { withdraws }) });
  },
  title({ subject, to, withdraws }, world) {
    if (!subject || !to) return 'Pin a challenge';
    const challenger = nameIn(world, subject);
    const defender = nameIn(world, to);
    return withdraws ? `${challenger} withdraws the challenge to ${defender}` : `${challenger} challenges ${defender}`;
  },
});

const bonus = deedKind({
  schema: z.strictObject({ kind: z.literal('bonus'), ...keyed, to: z.optional(scorer), points: prose, reason: prose }),
  perform({ to, ...typed }, run, section, form) {
    if (!to) form.complain('to', 'Choose who gets the points.');
    const points = form.read('points', readNumber(typed.points, 'The points', -MOST_POINTS, MOST_POINTS), 1);
    if (points === 0) form.complain('points', 'The points cannot be 0.');
    const reason = form.read('reason', readName(typed.reason, 'The reason'), '');
    form.finish();
    if (to) run.change(section, { kind: 'bonus', bonus: { to, points, reason } });
  },
  title: ({ to }, world) => (to ? `Points for ${'team' in to ? to.team : nameIn(world, to.force)}` : 'Give points'),
});

const award = deedKind({
  schema: z.strictObject({
    kind: z.literal('award'),
    ...keyed,
    subject: z.optional(id),
    title: prose,
    citation: prose,
  }),
  perform({ subject: who, ...typed }, run, section, form) {
    const title = form.read('title', readName(typed.title, 'The award’s name'), '');
    if (!who) form.complain('subject', 'Choose who gets the award.');
    const citation = form.read('citation', readText(typed.citation, 'What it is for'), '');
    form.finish();
    if (who) run.change(section, { kind: 'award', award: { title, who, citation } });
  },
  title: ({ subject }, world) => (subject ? `An award for ${nameIn(world, subject)}` : 'Give an award'),
});

export const nightDeeds = { night: plan, challenge, bonus, award };
