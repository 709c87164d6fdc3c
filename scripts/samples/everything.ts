import { playerForm } from '../../shared/play/filled-forms.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { Force } from '../../shared/model/holders.ts';
import { gamesOf } from '../../shared/model/fixtures.ts';
import { editsBetween } from '../../shared/model/rule-edits.ts';
import { playerOf } from '../../shared/model/state.ts';
import { fixtureDraft } from '../../shared/planning/fixture-draft.ts';
import { blankNight, paired } from '../../shared/planning/pairing.ts';
import { Autoplay } from '../play/autoplay.ts';
import { aftermath, buy, goAhead, match, muster, sell } from '../play/list-moves.ts';
import { act, battle, byHand, deed, edit, editForce, force, note, recruit, rollOn } from '../play/moves.ts';
import { findNamed, Page, type Answerer, type Move } from '../play/page.ts';
import { addPlace, arrangeMap, editPlace, givePlace, removePlace } from '../play/place-moves.ts';
import { Seat } from '../play/seat.ts';
import { TOLLS, withHouseRules } from './house-rules.ts';
import { answerLines, dispute, keepDespiteRestore, latestSlot, recordApart } from './laptops.ts';
import { leagueGames, shopAtHome } from './league-night.ts';
import { Phone } from './phone.ts';
import { GREY_SQUARE, greySquare, PICTURE_SIZE } from './picture.ts';

const LATECOMERS = 'The Latecomers';
const AEGIR = 'Ægir “the Late”';
const WATCH = 'The Night Watch';
const CAPTAIN = 'Captain Roe';

const forceCalled = ({ state }: Seat, name: string): Force => findNamed(state, name) as Force;

async function houseRules(seat: Seat): Promise<void> {
  const { rules } = seat.state.campaign;
  const edited = { ...withHouseRules(rules), boons: [TOLLS] };
  await seat.play(deed({ kind: 'campaign', ruleEdits: editsBetween(rules, edited) }));
}

async function newcomers(seat: Seat, answer: Answerer): Promise<void> {
  await seat.play(force(LATECOMERS, 'Zoë', { team: 'Stragglers', results: { win: '2' } }));
  await seat.play(recruit(LATECOMERS, AEGIR, { stats: '3 3 3 3 3 3 3 3 3' }), recruit(LATECOMERS, 'Tagalong', {}));

  // A battle from before they were typed in moves their enlistment up.
  const fight = battle({ win: [LATECOMERS], loss: ['Visitors'] });
  const { draft } = new Page(seat.state, seat.newId(), '2020-01-01T19:00:00.000Z', [fight]);
  if (draft.request.battle) draft.request.battle.period = 0;
  await seat.record(draft, answer);

  const { id, player } = forceCalled(seat, LATECOMERS);
  await seat.play(deed({ ...playerForm(playerOf(seat.state, player)), name: 'Zoë K' }));
  await seat.play(editForce(LATECOMERS, { notes: 'Two\nlines' }), edit(AEGIR, { notes: 'Never on time' }));
  await seat.play(byHand(LATECOMERS, 'addMark', answer));
  await seat.play(byHand(LATECOMERS, 'removeMark', answer));
  await seat.play(deed({ kind: 'stock', subject: id, counters: { gold: '100' }, items: ['Sword', 'Old boot'] }));
  await seat.play(aftermath(LATECOMERS, sell(LATECOMERS, 'Sword', answer)), goAhead);
  const roll = seat.page(rollOn(AEGIR, 'injuries', 44)).draft;
  const throws = Object.keys(roll.inputs).map((path) => ({ path, label: 'Serious Injuries', faces: [4, 4] }));
  await seat.record({ ...roll, throws });
  await seat.play(act('Tagalong', 'dismiss', answer));
  await seat.play(
    muster(WATCH, 'Ola', 'Reikland', [
      ['Captain', 'Sword', { name: CAPTAIN }],
      ['Warrior', 'Hammer', { name: 'The Lantern-Bearers', models: 2 }],
    ]),
  );
}

async function places(seat: Seat, picture: Id): Promise<void> {
  await seat.play(
    addPlace('The Bridge', { boons: [TOLLS.id], worth: '2', tags: 'river' }),
    addPlace('The Gate', { links: ['The Bridge'], holder: 'Stragglers' }),
    addPlace('The Folly'),
  );
  await seat.play(editPlace('The Gate', { name: 'The East Gate' }), givePlace('The Bridge', WATCH));
  await seat.play(removePlace('The Folly'));
  const map = { regions: true, picture: { id: picture, ...PICTURE_SIZE } };
  await seat.play(arrangeMap({ 'The Bridge': [300, 400], 'The East Gate': [700, 500] }, map));
}

/** Gives the slot of a battle that was paired on the laptop and entered on two phones. */
async function clubNight(seat: Seat, answer: Answerer): Promise<Id> {
  const watch = forceCalled(seat, WATCH);
  const latecomers = forceCalled(seat, LATECOMERS);
  const stakes = seat.state.campaign.places.filter(({ boons }) => boons.length > 0).map(({ id }) => id);
  await seat.play(deed({ kind: 'challenge', subject: latecomers.id, to: watch.id, stakes }));
  const now = new Date().toISOString();
  const today = now.slice(0, 10);
  await seat.play(deed({ kind: 'night', night: paired(seat.state, blankNight(seat.state, today)) }));

  const game = gamesOf(seat.state).find(({ forces }) => forces.includes(watch.id));
  if (!game) throw new Error('The challenge was not paired.');
  const draft = fixtureDraft(seat.state, game, { today, now });
  const { sides = [] } = draft.request.battle ?? {};
  for (const side of sides) side.result = side.force === watch.id ? 'win' : 'loss';
  const winner = await Phone.admitted(seat, watch.player);
  const loser = await Phone.admitted(seat, latecomers.player);
  await winner.enter(draft, answer);
  await loser.confirm(draft.slot);

  const { state } = await Seat.take(seat.call, seat.campaign);
  await winner.enter(new Page(state, 'shopping', now, [aftermath(WATCH, buy(CAPTAIN, 'Helmet'))]).draft, answer);
  await seat.call('stopPhones', {});
  return draft.slot;
}

async function honours(seat: Seat, picture: Id, battle: Id): Promise<void> {
  const subject = forceCalled(seat, WATCH).id;
  const photographs = [{ picture, caption: 'Fog on the bridge', ...PICTURE_SIZE }];
  await seat.play(deed({ kind: 'story', battle, subject, headline: 'Held', text: 'Nobody crossed.', photographs }));
  await seat.play(
    deed({ kind: 'emblem', subject, colour: '#204070', picture }),
    deed({ kind: 'teamEmblem', team: 'Stragglers', colour: '#407020' }),
  );
  await seat.play(deed({ kind: 'award', subject, title: 'Best painted', citation: 'For the lanterns' }));
}

async function regrettedBanner(seat: Seat): Promise<void> {
  const { call, campaign } = seat;
  const id = await call('addPicture', { campaign, jpeg: greySquare(2) });
  await seat.play(deed({ kind: 'emblem', subject: forceCalled(seat, LATECOMERS).id, picture: id }));
  seat.apply(await call('removePicture', { campaign, id }));
}

/** An edit is held back because its recruit is struck out, and a reviewer lets that stand. */
async function letStand(seat: Seat): Promise<void> {
  const { call, campaign } = seat;
  await seat.play(recruit(LATECOMERS, 'Nobody', {}));
  const slot = await latestSlot(seat);
  await seat.play(edit('Nobody', { notes: 'Was never here' }));
  seat.apply(await call('strike', { campaign, slot, reason: 'Typed in error' }));
  for (const item of await call('review', { campaign }))
    seat.apply(await call('accept', { campaign, slot: item.slot }));
}

async function secondThoughts(seat: Seat): Promise<void> {
  const { call, campaign } = seat;
  await seat.play(note('To be struck out'));
  seat.apply(await call('strike', { campaign, slot: await latestSlot(seat), reason: 'Wrong campaign' }));
  for (const way of ['undo', 'redo'] as const) seat.apply(await call(way, { campaign, version: seat.version }));
  await dispute(seat);
  await keepDespiteRestore(seat);

  const shopping = (...items: string[]): Move => aftermath(WATCH, ...items.map((item) => buy(WATCH, item)));
  await recordApart(seat, shopping('Axe', 'Shield'), shopping('Axe', 'Spear'));
  await answerLines(seat);

  const bonus = (reason: string): Move =>
    deed({ kind: 'bonus', to: { force: forceCalled(seat, WATCH).id }, points: '1', reason });
  await recordApart(seat, bonus('Painted warband'));
  for (const { slot } of await call('review', { campaign }))
    seat.apply(await call('answerDouble', { campaign, slot, answer: 'same' }));
  await recordApart(seat, bonus('Battle report'));
}

/** Adds to the Mordheim example what the examples lack. One double is left waiting for review. */
export async function addEverything(seat: Seat): Promise<void> {
  const { call, campaign } = seat;
  const { answer } = new Autoplay(seat, 1);
  const picture = await call('addPicture', { campaign, jpeg: GREY_SQUARE });
  await houseRules(seat);
  await newcomers(seat, answer);
  await places(seat, picture);
  const battle = await clubNight(seat, answer);
  const afterwards = await Seat.take(call, campaign);
  await honours(afterwards, picture, battle);
  await regrettedBanner(afterwards);
  await leagueGames(afterwards, WATCH, LATECOMERS, answer);
  await shopAtHome(afterwards, forceCalled(afterwards, WATCH), 'Bow');
  await letStand(afterwards);
  await afterwards.record(afterwards.page(match(LATECOMERS, 'Reikland')).draft, answer);
  await secondThoughts(afterwards);
}
