import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buy, hire } from '../../../../scripts/play/list-moves.ts';
import { addPlace } from '../../../../scripts/play/place-moves.ts';
import { answeredLines } from '../../../../shared/journal/review.ts';
import { placesOf } from '../../../../shared/model/places.ts';
import { answerFrom, EACH, optionsFor } from '../../../../src-renderer/screens/overview/line-choices.ts';
import { band, bonus, retitle } from '../../support/band.ts';
import { beats, ledger } from '../../support/ledger.ts';

// Each happening took place once at the table. Any laptop that lacks it may record it, alone or among others, in either case.

const among = (things, name) => things.filter((thing) => thing.toLowerCase() === name.toLowerCase()).length;
const namesOf = (things) => [...things].map(({ name }) => name);

const purchase = (name, price) => ({
  name,
  price,
  move: (typed) => buy('Band', typed),
  all: (game) => game.items('Band'),
});
const recruit = (name) => ({
  name,
  price: 25 + 10,
  line: (typed) => ['Warrior', 'Spear', { name: typed }],
  all: ({ state }) => namesOf(state.holders.values()),
});
const place = (name) => ({ name, move: addPlace, all: ({ state }) => namesOf(placesOf(state)) });
const points = (name) => ({
  name,
  move: bonus,
  all: ({ state }) => state.campaign.bonuses.map(({ reason }) => reason),
});
const title = (name, row) => ({
  name,
  move: () => retitle(row, name),
  all: ({ state }) => state.campaign.rules.tables[0].rows.map(({ title }) => title),
});
const fight = (name) => ({
  name,
  move: (typed) => beats(name, typed === name ? 'Visitors' : 'visitors'),
  all: (game) => Array(game.get(name).record.win).fill(name),
});

const TRADING = [
  purchase('Axe', 5),
  purchase('Sword', 10),
  purchase('Helmet', 10),
  recruit('Hans'),
  recruit('Otto'),
  points('Painted'),
];
const FIGHTING = [
  fight('Wolves'),
  fight('Foxes'),
  place('Mill'),
  place('Gate'),
  points('Painted'),
  title('Hobbled', 1),
  title('Stunned', 2),
];

const countOf = (game, { name, all }) => among(all(game), name);

function record(game, happenings, pick) {
  const typed = ({ name }) => (pick % 2 ? name : name.toLowerCase());
  const lacking = happenings.filter((one) => countOf(game, one) === 0);
  const lines = lacking.flatMap((one) => (one.line ? [one.line(typed(one))] : []));
  const moves = lacking.flatMap((one) => one.move?.(typed(one)) ?? []);
  if (lines.length > 0) moves.push(hire('Band', ...lines));
  if (moves.length > 0 && lacking.every(({ price }) => price)) game.play(...moves);
  else game.each(...moves);
}

/** Gives any answer that the screen offers for matching lines, and notes what has been called two. */
function answer(game, pick, calledTwo) {
  const questions = game.review.flatMap(({ double }) => double ?? []);
  const question = questions[pick % questions.length];
  if (!question) return;
  const choices = {};
  for (const [index, row] of question.rows.entries()) {
    if (row.length === 1) continue;
    const values = [...new Set([...optionsFor(row, question).map(({ value }) => value), row[1].id])];
    choices[row[0].id] = values[(pick >> (2 * index)) % values.length];
    if (choices[row[0].id] === EACH) calledTwo.push(row[0].summary.join().toLowerCase());
  }
  game.commit(answeredLines(game.history, game.stamp, answerFrom(question, choices)));
}

test.each([
  ['baskets, recruits and bonuses', 2, band, TRADING, 25],
  ['battles, places and rows of one table', 2, ledger, FIGHTING, 40],
  ['battles, places and rows of one table', 3, ledger, FIGHTING, 40],
])('%s count once on %i laptops, unless a reviewer said two', (_, count, start, happenings, numRuns) => {
  const move = fc.record({
    laptop: fc.nat(count - 1),
    things: fc.shuffledSubarray(happenings, { minLength: 2 }),
    next: fc.constantFrom('nothing', 'merge', 'answer', 'answer everywhere', 'answer everywhere'),
    pick: fc.noBias(fc.nat(2 ** 20)),
  });
  const seen = { matched: 0, disputed: 0, twice: 0 };
  fc.assert(
    fc.property(fc.array(move, { minLength: 4, maxLength: 8 }), (moves) => {
      const laptops = Array.from({ length: count }, () => start());
      const calledTwo = [];
      const shareAll = () => [...laptops, ...laptops].reduce((last, game) => game.mergeIn(last));
      for (const [turn, { laptop, things, next, pick }] of moves.entries()) {
        const game = laptops[turn < count ? turn : laptop];
        record(game, things, pick);
        if (turn < count - 1) continue;
        if (next === 'merge') game.mergeIn(laptops[pick % count]);
        if (next === 'answer') answer(game, pick, calledTwo);
        if (next !== 'answer everywhere') continue;
        shareAll();
        for (const [index, one] of laptops.entries())
          answer(one, pick + 6 * index * (pick % 5) + index * (pick % 2), calledTwo);
      }
      const game = shareAll();
      for (const other of laptops) expect(other.state).toEqual(game.state);
      const recorded = new Set(moves.flatMap(({ things }) => things));
      const questions = game.review.flatMap(({ double }) => double ?? []);
      expect(
        game.review.filter(({ double }) => !double),
        'Nothing else is in doubt',
      ).toEqual([]);
      for (const thing of recorded) {
        const times = countOf(game, thing);
        expect(times, thing.name).toBeGreaterThan(0);
        if (!calledTwo.some((text) => text.includes(thing.name.toLowerCase()))) expect(times, thing.name).toBe(1);
        seen.twice += Number(times > 1);
      }
      const spent = [...recorded].reduce((total, thing) => total + (thing.price ?? 0) * countOf(game, thing), 0);
      if (start === band) expect(game.get('Band').counters.gold).toBe(390 - spent);
      seen.matched += game.history.doubles.size + game.history.trimmed.size;
      seen.disputed += questions.filter(({ isDisputed }) => isDisputed).length;
    }),
    { seed: 25, numRuns, endOnFailure: true },
  );
  expect(Math.min(...Object.values(seen)), 'The histories must reach each kind of answer').toBeGreaterThan(0);
});
