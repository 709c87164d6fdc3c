import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { CAMPAIGN, KEY_BYTES, SEAT, type Welcome } from '../../shared/base/phones.ts';
import { MAX_PICTURE_BYTES } from '../../shared/base/pictures.ts';
import { attempt, Refusal } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { playersOf } from '../../shared/model/state.ts';
import { newcomerTo } from '../../shared/slips/sending.ts';
import { ownPagesOnly, sendResult } from '../browser/routes.ts';
import { reportFault } from '../hosting/fault.ts';
import { PHONE_ROOT } from '../hosting/folders.ts';
import { servePage } from '../hosting/pages.ts';
import type { KnownPhone, Seats } from './seats.ts';
import { isInPlay, type Service } from './service.ts';
import type { Streams } from './streams.ts';

const BODY_BYTES = { stranger: 1024, command: 256 * 1024, picture: 1.4 * MAX_PICTURE_BYTES.stored };
/** From one phone in one evening, so that none can fill the laptop's disk. */
const MOST_PICTURES = 200;
const KEY = new RegExp(`^[0-9a-f]{${2 * KEY_BYTES}}$`);
const WRONG_KEYS = { most: 30, withinMs: 60_000 };

interface Site {
  origin: string;
  /** Those that phones can join now. */
  campaigns: ReadonlySet<Id>;
  service: Service;
  seats: Seats;
  streams: Streams;
  remove(phone: Id): Promise<void>;
}

const refusal = (c: Context, status: ContentfulStatusCode, message: string): Response =>
  c.json({ ok: false, message }, status);

const limitedTo = (maxSize: number): ReturnType<typeof bodyLimit> =>
  bodyLimit({ maxSize, onError: (c) => refusal(c, 413, 'That is too much to send from a phone.') });

/** Counts each address's wrong keys, and gives whether it has sent too many lately. */
function wrongKeyCounter(): (address: string) => boolean {
  let since = Date.now();
  const counts = new Map<string, number>();
  return (address) => {
    if (Date.now() - since > WRONG_KEYS.withinMs) {
      counts.clear();
      since = Date.now();
    }
    counts.set(address, (counts.get(address) ?? 0) + 1);
    return (counts.get(address) ?? 0) > WRONG_KEYS.most;
  };
}

/** The phones' page, the way in, and commands and events for those who have been admitted. */
function phoneRoutes({
  origin,
  campaigns,
  service,
  seats,
  streams,
  remove,
}: Site): Hono<{ Variables: { phone: KnownPhone } }> {
  const app = new Hono<{ Variables: { phone: KnownPhone } }>();
  const hasSentTooMany = wrongKeyCounter();
  const picturesFrom = new Map<Id, number>();
  const seatsOf = (c: Context): KnownPhone[] =>
    [...campaigns]
      .flatMap((campaign) => seats.withKey(campaign, c.req.query(SEAT) ?? '') ?? [])
      .filter((phone) => isInPlay(service, phone));
  /** The one that the request names, or else the first that its key has a seat in. */
  const campaignOf = (c: Context): Id => c.req.query(CAMPAIGN) ?? seatsOf(c)[0]?.campaign ?? [...campaigns][0] ?? '';
  const phoneOf = (c: Context, campaign = campaignOf(c)): KnownPhone | undefined =>
    seatsOf(c).find((phone) => phone.campaign === campaign);
  const nameOf = (campaign: Id): string => service.stateOf(campaign)?.campaign.name ?? '';
  const playersIn = (campaign: Id): Welcome['players'] => {
    const state = campaigns.has(campaign) && service.stateOf(campaign);
    return (state ? playersOf(state) : []).flatMap(({ id, name, withdrawn }) => (withdrawn ? [] : { id, name }));
  };

  app.use(ownPagesOnly(origin));
  app.use(async (c, next) => {
    const isWrong = c.req.query(SEAT) !== undefined && c.req.path !== '/' && seatsOf(c).length === 0;
    if (isWrong && hasSentTooMany(getConnInfo(c).remote.address ?? ''))
      return refusal(c, 429, 'Too many wrong keys. Wait a minute.');
    return next();
  });
  app.use(compress());
  app.get('/', () => servePage(PHONE_ROOT, '/phone.html'));
  app.get('/assets/:file{[\\w.-]+}', (c) => servePage(PHONE_ROOT, c.req.path));

  app.post('/welcome', (c) => {
    const asked = campaignOf(c);
    const [campaign = ''] = campaigns.has(asked) ? [asked] : campaigns;
    const phone = phoneOf(c, campaign);
    const seat = phone && { player: phone.player, code: phone.code, isAdmitted: phone.isAdmitted };
    // A phone that waits asks every second, and has chosen its name already.
    const known = playersIn(campaign).filter(({ id }) => !seat || id === seat.player);
    const offered = phone?.newcomer ? [{ id: phone.player, name: phone.newcomer }] : known;
    const others = [...campaigns]
      .filter((id) => id !== campaign)
      .map((id) => ({ id, name: nameOf(id), hasSeat: phoneOf(c, id) !== undefined }));
    const value: Welcome = { campaign, name: nameOf(campaign), players: offered, seat, ...(others[0] && { others }) };
    return c.json({ ok: true, value });
  });
  app.post('/join', limitedTo(BODY_BYTES.stranger), async (c) => {
    const { player, newcomer: name, key } = (await c.req.json().catch(() => null))?.input ?? {};
    const campaign = campaignOf(c);
    const state = typeof name === 'string' && campaigns.has(campaign) && service.stateOf(campaign);
    const { value: newcomer, problem } = attempt(() => (state ? newcomerTo(state, campaign, name) : undefined));
    if (problem) return refusal(c, 400, problem);
    if (!newcomer && !playersIn(campaign).some(({ id }) => id === player))
      return refusal(c, 400, 'There is no such player in this campaign.');
    if (typeof key !== 'string' || !KEY.test(key)) return refusal(c, 400, 'The request was not readable.');
    const known = seats.withKey(campaign, key);
    if (known && !isInPlay(service, known)) await remove(known.id);
    await seats.add(campaign, newcomer?.id ?? player, key, newcomer?.name);
    service.changed(campaign);
    return c.json({ ok: true, value: null });
  });
  app.post('/leave', async (c) => {
    const phone = phoneOf(c);
    // Someone who hands on an admitted phone must not hand on their seats in the other campaigns.
    if (phone) await Promise.all((phone.isAdmitted ? seatsOf(c) : [phone]).map(({ id }) => remove(id)));
    return c.json({ ok: true, value: null });
  });

  app.use(async (c, next) => {
    const phone = phoneOf(c);
    if (!phone?.isAdmitted) return refusal(c, 403, 'This phone has not been admitted. Ask the organiser.');
    c.set('phone', phone);
    return next();
  });
  app.get('/events', (c) => streams.serve(c, c.var.phone, () => phoneOf(c, c.var.phone.campaign) !== undefined));
  app.post('/api/addPicture', async (c, next) => {
    const sent = picturesFrom.get(c.var.phone.id) ?? 0;
    picturesFrom.set(c.var.phone.id, sent + 1);
    return sent < MOST_PICTURES ? next() : refusal(c, 429, 'This phone has sent too many pictures tonight.');
  });
  app.post(
    '/api/:command',
    (c, next) => limitedTo(c.req.param('command') === 'addPicture' ? BODY_BYTES.picture : BODY_BYTES.command)(c, next),
    async (c) => {
      const body = await c.req.json().catch(() => null);
      if (!body) return refusal(c, 400, 'The request was not readable.');
      return sendResult(c, await service.call(c.req.param('command'), body.input, c.var.phone));
    },
  );
  app.onError((error, c) => {
    // A fault's own words can name the laptop's folders, so they stay in its log.
    const sentence = reportFault(error);
    return error instanceof Refusal
      ? refusal(c, 429, sentence)
      : refusal(c, 500, 'Something went wrong on the laptop.');
  });
  return app;
}

export const phoneListener = (site: Site): RequestListener => getRequestListener(phoneRoutes(site).fetch);
