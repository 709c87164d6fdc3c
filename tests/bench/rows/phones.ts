import { setTimeout as pause } from 'node:timers/promises';
import { playerOf } from '../../../shared/model/state.ts';
import { Phone } from '../../e2e/phones/phone.ts';
import type { App, Bench } from '../bench.ts';
import { heavyCommands, rarerCommands, type Watch } from '../heavy-commands.ts';
import { admitWaiting, letPhonesJoin, PlainPhone } from '../plain-phone.ts';
import { medianOf, repeated, timeInput } from '../stopwatch.ts';
import { begin, dieOf, tonightsBattles, type ReadyBattle } from '../tonight.ts';

const PHONES = 20;
const MAX = { dieMs: 100, joinKb: 400, stallMs: 1000 };
/** How often each of the other phones types a die. */
const DIE_EVERY_MS = 1000;
const QUIET_MS = 700;

/** Begins tonight's battles, and seats plain phones at all but the first. A small club's players have several each. */
async function clubNight(bench: Bench, app: App, count: number) {
  const { campaign } = bench;
  const [first, ...others] = tonightsBattles(bench);
  for (const battle of [first, ...others]) await begin(app, campaign, battle);
  const url = await letPhonesJoin(app, campaign);
  const seats = others.flatMap((battle) => battle.sides.flatMap(({ path }, side) => (path ? { battle, side } : [])));
  const plain = await repeated(count, (at) => {
    const { battle, side } = seats[at % seats.length];
    return PlainPhone.join(app, url, campaign, battle, side);
  });
  return { url, first, plain };
}

async function bytesOnceQuiet({ wifi }: Phone) {
  for (let bytes = wifi.bytes(); ; bytes = wifi.bytes()) {
    await pause(QUIET_MS);
    if (wifi.bytes() === bytes) return bytes;
  }
}

async function dieBetween(bench: Bench, typist: Phone, opponent: Phone, { sides: [{ hero }] }: ReadyBattle) {
  return medianOf(15, async (run) => {
    const { face, title } = bench.game.injuries[run % 2];
    await typist.page.locator(dieOf(bench, hero)).tap();
    const key = typist.page.locator('.dice-pad .faces button', { hasText: face });
    return timeInput(typist.page, () => key.tap(), { selector: 'fieldset', text: title }, opponent.page);
  });
}

export const phones = (bench: Bench) =>
  bench.withApp(async (app) => {
    const { url, first, plain } = await clubNight(bench, app, PHONES - 2);
    const [typist, opponent] = await repeated(2, async (side) => {
      const phone = await Phone.scan(bench.browser, url, playerOf(bench.state, first.sides[side].force.player).name);
      await phone.join(() => admitWaiting(app));
      return phone;
    });
    const mostBytes = async () => Math.max(...(await Promise.all([typist, opponent].map(bytesOnceQuiet))));
    bench.board.limit('A phone joins', (await mostBytes()) / 1000, MAX.joinKb, 'kB');

    const battle = `#/c/${bench.campaign}/battle/${first.draft.slot}`;
    for (const { page } of [typist, opponent]) await page.evaluate(`location.hash = '${battle}'`);
    bench.board.limit('A phone has joined and opened its battle', (await mostBytes()) / 1000, undefined, 'kB');
    let isDone = false;
    const typing = plain.map(async (phone, at) => {
      await pause((at / plain.length) * DIE_EVERY_MS);
      return phone.keepTyping(DIE_EVERY_MS, () => isDone);
    });
    const die = dieBetween(bench, typist, opponent, first).finally(() => (isDone = true));
    const [ms] = await Promise.all([die, ...typing]);
    bench.board.limit(`A die on the opponent's phone, of ${PHONES}`, ms, MAX.dieMs);
    for (const phone of plain) phone.leave();
    await Promise.all([typist.close(), opponent.close()]);
  });

/** One phone types without a break, and its slowest die is the stall. */
export const stalls = (bench: Bench) =>
  bench.withApp(async (app) => {
    const { plain } = await clubNight(bench, app, PHONES);
    await plain[0].typeDie();
    const watch: Watch = async (label, work) => {
      let isDone = false;
      const typing = plain[0].keepTyping(5, () => isDone);
      const [result, times] = await Promise.all([work().finally(() => (isDone = true)), typing]);
      bench.board.limit(`A phone's longest wait: ${label}`, Math.max(...times), MAX.stallMs);
      return result;
    };
    await watch('all the others reloading', () => Promise.all(plain.slice(1).map((phone) => phone.reload())));
    await heavyCommands(bench, app, watch);
    await rarerCommands(bench, app, watch);
    for (const phone of plain) phone.leave();
  });
