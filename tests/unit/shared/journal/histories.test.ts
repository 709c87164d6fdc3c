import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Autoplay } from '../../../../scripts/play/autoplay.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { entriesInForce } from '../../../../shared/journal/journal.ts';
import { playOrder } from '../../../../shared/play/request.ts';
import { decode } from '../../../../src-main/storage/campaign-format.ts';
import { testClub } from '../../support/club.ts';
import { windowOn } from '../../support/table.ts';

// Whole campaigns of each game, through the real service and its files.

const GAMES = ['crusade-of-vengeance', 'mousillon', 'heroes-and-villains', 'mordheim'];
const KINDS = ['battle', 'forgotten', 'business', 'recruit', 'period', 'correct', 'strike', 'accept', 'restore'];
const acts = (kinds, minLength) =>
  fc.array(fc.record({ kind: fc.constantFrom(...kinds), seed: fc.nat() }), { minLength, maxLength: minLength + 6 });

async function started(game) {
  const club = await testClub();
  const table = await windowOn(club, (await Seat.found(club.call, 'Ashes', game)).campaign);
  const play = new Autoplay(table.seat, 1);
  for (let force = 0; force < 3; force++) await play.addForce(4);
  return table;
}

let slots = 0;

/** Does one thing at random. What the rules refuse is left undone, but any other failure is a fault. */
async function perform(table, { kind, seed }) {
  const { seat } = table;
  seat.newId = () => `n${++slots}`;
  const play = new Autoplay(seat, seed);
  const { entries } = await table.ask('chronicle', { skip: 0, take: 1000 });
  // The forces themselves are left, so that there is always someone to play.
  const old = play.chance.pick([undefined, ...entries.filter(({ title }) => !/^(Add|Start) /.test(title))]);
  const [first, second] = play.twoForces().map(({ id }) => id) as [string, string];
  const fight = (year) => {
    const started = new Date(Date.UTC(year, 0, 1 + entries.length, 0, 0, seed % 3600)).toISOString();
    const battle = { ...play.battleBetween(first, second), started, date: started.slice(0, 10) };
    return seat.record(seat.draft([], battle), play.answer);
  };
  const ways = {
    battle: () => fight(2026),
    forgotten: () => fight(2020 + (seed % 5)),
    business: () => play.attempt([...play.settlements(first), ...play.errands(first)].slice(0, 1)),
    recruit: () => play.attempt([play.recruit(first)]),
    period: () => play.attempt([{ kind: 'period', next: play.name() }]),
    correct: async () =>
      old && seat.record({ ...(await table.ask('reopen', old && { slot: old.slot })), inputs: {} }, play.answer),
    strike: () => old && table.step('strike', { slot: old.slot, reason: '' }),
    async accept() {
      const [item] = await table.ask('review');
      if (item) await table.step('accept', { slot: item.slot, rival: item.rivals[1]?.id });
    },
    async restore() {
      const whole = (await table.ask('backups')).filter(({ summary }) => summary.forces === 3);
      if (whole.length > 0) await table.step('restore', { backup: play.chance.pick<{ key }>(whole).key });
    },
    undo: async () => /^(Add|Start) /.test((await table.ask('open')).undo) || table.undo(),
    redo: () => table.redo(),
    restart: () => table.club.restart(),
  };
  await Promise.resolve(ways[kind]()).catch((error) => {
    if (error.constructor !== Error || /went wrong|cannot be (saved|taken)|meanwhile/.test(error.message)) throw error;
  });
}

const view = async (table) => ({ state: table.seat.state, review: await table.ask('review') });

test.each(GAMES)(
  'undoing any run of steps in %s restores each earlier state, and redoing repeats them',
  async (game) => {
    await fc.assert(
      fc.asyncProperty(acts([...KINDS, 'battle', 'restart'], 10), async (list) => {
        const table = await started(game);
        const past = [await view(table)];
        for (const act of list) {
          const { version } = table.seat;
          await perform(table, act);
          if (table.seat.version !== version) past.push(await view(table));
        }
        await table.club.restart();
        for (const earlier of past.slice(0, -1).reverse()) {
          await table.undo();
          expect(await view(table)).toEqual(earlier);
        }
        await table.club.restart();
        for (const later of past.slice(1)) {
          await table.redo();
          expect(await view(table)).toEqual(later);
        }
      }),
      { seed: 11, numRuns: 5, endOnFailure: true },
    );
  },
);

test.each(GAMES)('what is folded and reviewed step by step in %s is what a fresh start gives', async (game) => {
  await fc.assert(
    fc.asyncProperty(acts([...KINDS, 'battle', 'undo', 'redo'], 16), async (list) => {
      const table = await started(game);
      for (const act of list) {
        await perform(table, act);
        await table.ask('review');
      }
      const fresh = await table.takeHome();
      expect(await view(fresh)).toEqual(await view(table));
    }),
    { seed: 12, numRuns: 5, endOnFailure: true },
  );
});

test('in whatever order battles are typed, each force’s stand in the order of play', async () => {
  await fc.assert(
    fc.asyncProperty(acts(['battle', 'forgotten', 'forgotten', 'recruit'], 10), async (list) => {
      const table = await started('crusade-of-vengeance');
      for (const act of list) await perform(table, act);
      const entries = entriesInForce(decode(Buffer.from(await table.text())).file.journal);
      const battles = entries.flatMap(({ content }) => content.request?.battle ?? []);
      expect(battles.length).toBeGreaterThan(0);
      for (const id of table.seat.state.campaign.forces) {
        const own = battles.filter(({ sides }) => sides.some(({ force }) => force === id)).map(playOrder);
        expect(own).toEqual(own.toSorted());
      }
    }),
    { seed: 13, numRuns: 10, endOnFailure: true },
  );
});

test.each(GAMES)('two copies of %s merge into one file either way round, and again to no effect', async (game) => {
  const evening = acts([...KINDS, 'undo', 'redo'], 3);
  await fc.assert(
    fc.asyncProperty(acts(['battle', 'business'], 3), evening, evening, async (common, atClub, atHome) => {
      const club = await started(game);
      for (const act of common) await perform(club, act);
      const home = await club.takeHome();
      for (const act of atClub) await perform(club, act);
      for (const act of atHome) await perform(home, act);
      const ours = await club.text();
      const theirs = await home.text();
      await club.mergeIn(theirs);
      await home.mergeIn(ours);
      const both = await club.text();
      expect(JSON.parse(await home.text()).journal).toEqual(JSON.parse(both).journal);
      expect(await view(home)).toEqual(await view(club));
      expect((await club.mergeIn(theirs)).theirs.count).toBe(0);
      expect(await club.text()).toBe(both);
    }),
    { seed: 14, numRuns: 3, endOnFailure: true },
  );
});
