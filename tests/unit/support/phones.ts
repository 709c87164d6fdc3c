import { randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { onTestFinished } from 'vitest';
import { warband } from '../../../scripts/examples/warbands.ts';
import { battle } from '../../../scripts/play/moves.ts';
import { stateFrom } from '../../../shared/model/patch.ts';
import { draftEditsBetween } from '../../../shared/play/draft-edits.ts';
import { summaryFor } from '../../../shared/play/parties.ts';
import { run } from '../../../shared/play/run.ts';
import { ashes } from './table.ts';

export const LOOPBACK = '127.0.0.1';
export const DAY = '2026-02-01';

/** One request on a connection of its own. Unlike `fetch`, it sends the path and the headers as they are given. */
export function send(url, path, { method = 'POST', headers = {}, body = '' } = {}) {
  return new Promise<{ status: number; text: string }>((resolve, reject) => {
    request(url, { path, method, headers, agent: false }, async (response) => {
      resolve({ status: response.statusCode!, text: Buffer.concat(await response.toArray()).toString() });
    })
      .on('error', reject)
      .end(body);
  });
}

export const newKey = () => randomBytes(16).toString('hex');

let batches = 0;

/** Someone at a window on the campaign: `ask` runs a command, and throws its refusal. */
function hand(ask, player?) {
  const self = {
    ask,
    player,
    draft: async (slot) => (await ask('open')).drafts.find((draft) => draft.slot === slot),
    status: async (slot) => (await ask('open')).statuses[slot],
    begin: (start) => ask('editDraft', { slot: start.slot, batch: `batch${++batches}`, start, edits: [] }),
    /** The request that makes a change to the draft as it stands now. */
    async editing(slot, change) {
      const before = await self.draft(slot);
      const after = structuredClone(before);
      change(after);
      return { slot, batch: `batch${++batches}`, edits: draftEditsBetween(before, after) };
    },
    edit: async (slot, change) => ask('editDraft', await self.editing(slot, change)),
    async confirming(slot, side = player) {
      const opened = await ask('open');
      const draft = opened.drafts.find((one) => one.slot === slot);
      return { slot, player: side, seen: summaryFor(side, draft, run(stateFrom(opened), draft)) };
    },
    confirm: async (slot, side = player) => (await ask('confirm', await self.confirming(slot, side))).isRecorded,
  };
  return self;
}

/** Lets phones join a campaign, on loopback. */
export async function withPhones({ club, campaign }) {
  const listen = async () => (await club.call('letPhonesJoin', { campaign, address: LOOPBACK })).open.url;
  const room = {
    url: await listen(),
    organiser: hand((command, input = {}) => club.call(command, { campaign, ...input })),
    seated: async () => (await club.call('phones')).open.phones,
    async restart() {
      await club.restart();
      room.url = await listen();
    },
    async post(path, key?, input?) {
      const address = key === undefined ? path : `${path}?seat=${key}`;
      const { status, text } = await send(room.url, address, { body: JSON.stringify({ input }) });
      // The pocket edition comes as the file itself.
      return { status, ...(/^<!doctype/i.test(text) ? { ok: true, value: text } : JSON.parse(text)) };
    },
    /** A phone that has asked to join, and waits. */
    async ask(player) {
      const key = newKey();
      await room.post('/join', undefined, { player, key });
      const { code } = (await room.post('/welcome', key)).value.seat;
      const { id } = (await room.seated()).find((phone) => phone.code === code);
      const phone = hand(async (command, input = {}) => {
        const result = await room.post(`/api/${command}`, key, { campaign, ...input });
        if (!result.ok) throw new Error(result.message);
        return result.value;
      }, player);
      return { ...phone, key, id, listen: () => listenTo(room.url, key) };
    },
    async admit(player) {
      const phone = await room.ask(player);
      await club.call('admitPhone', { phone: phone.id });
      return phone;
    },
  };
  return room;
}

/** Resolves once the stream is open. */
function listenTo(url, key) {
  const stream = { text: '', isOpen: true };
  return new Promise<typeof stream>((resolve, reject) => {
    const asked = request(url, { path: `/events?seat=${key}`, agent: false }, (response) => {
      response.on('data', (chunk) => resolve(Object.assign(stream, { text: stream.text + chunk })));
      response.on('error', () => undefined).on('close', () => (stream.isOpen = false));
    });
    asked.on('error', reject).end();
    onTestFinished(() => void asked.destroy());
  });
}

/** Ashes, with Cy's Crows (Odo) too, and a phone for each player. */
export async function clubNight(club?) {
  const table = await ashes(club);
  const odo = ['Odo', 'Champion', '4 4 3 3 3 1 3 1 7', 35, 'Sword'] as never;
  await table.play('2026-01-01', ...warband('Crows', 'Cy', 'Reiklanders', 100, [odo]));
  const room = await withPhones(table);
  const id = (name) => table.named(name).id as string;
  const night = {
    table,
    room,
    id,
    organiser: room.organiser,
    ann: await room.admit(id('Ann')),
    bob: await room.admit(id('Bob')),
    cy: await room.admit(id('Cy')),
    /** Ann begins a battle in which her Ravens beat the Wolves, and gives its slot. */
    async fight() {
      const draft = table.draft(DAY, battle({ win: ['Ravens'], loss: ['Wolves'] }));
      await night.ann.begin(draft);
      return draft.slot;
    },
    /** The path of someone's first casualty dice. */
    pathOf(name) {
      const draft = table.draft(DAY, battle({ win: ['Ravens'], loss: ['Wolves'], fell: { [name]: [44] } }));
      return Object.keys(draft.inputs)[0];
    },
    /** The change to a battle that makes someone a casualty, with these dice if any. */
    fell: (name, faces?) => (draft) => {
      draft.request.battle.casualties[id(name)] = 1;
      if (faces) draft.inputs[night.pathOf(name)] = faces;
    },
    battles: async () => (await table.refresh()).campaign.battles,
    /** The sentences of an entry in the chronicle. */
    async said(slot) {
      const { entries } = await table.ask('chronicle', { skip: 0, take: 100 });
      return entries.find((entry) => entry.slot === slot).parts.flatMap(({ lines }) => lines.map(({ text }) => text));
    },
  };
  return night;
}
