import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { CampaignEvent } from '../../shared/api.ts';
import type { PhoneStatus } from '../../shared/base/phones.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { nameIn } from '../../shared/model/state.ts';
import { isPrivate, likeliestAddress, privateAddresses } from './addresses.ts';
import { Seats } from './seats.ts';
import { isInPlay, type Service } from './service.ts';
import { Streams } from './streams.ts';

const LAST_WORD_MS = 150;

/** Easy to type, and outside the ports that the data folder's lock uses. */
const USUAL_PORT = 7466;
const MOST_CONNECTIONS = 400;
const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 60_000,
  keepAliveTimeout: 30_000,
  connectionsCheckingInterval: 5000,
};

interface Listening {
  server: Server;
  address: string;
  url: string;
  since: string;
  unsubscribe(): void;
}

/** Takes any free port if the wanted one is in use. */
async function listen(server: Server, address: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, address), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRNOTAVAIL')
      refuse(`${address} is not one of this laptop’s addresses.`);
    if (port === 0) throw error;
    return listen(server, address, 0);
  }
}

/** The listener for phones. It exists only between `start` and `stop`, on one private address. */
export class Phones {
  private listening?: Listening;
  private readonly campaigns = new Set<Id>();
  private isClosed = false;
  private readonly streams = new Streams(() => this.changed());

  private constructor(
    private readonly seats: Seats,
    private readonly service: Service,
  ) {}

  static async open(dataDir: string, service: Service): Promise<Phones> {
    return new Phones(await Seats.open(dataDir), service);
  }

  private changed(): void {
    for (const campaign of this.campaigns) this.service.changed(campaign);
  }

  status(): PhoneStatus {
    const addresses = privateAddresses();
    if (!this.listening) return { addresses };
    const { address, url, since } = this.listening;
    const phones = this.seats.all
      .filter((phone) => this.campaigns.has(phone.campaign) && isInPlay(this.service, phone))
      .map(({ id, campaign, player, newcomer, code, isAdmitted }) => {
        const state = this.service.stateOf(campaign);
        const name = newcomer ?? (state ? nameIn(state, player) : '');
        const isConnected = this.streams.isConnected(id);
        return { id, campaign, player, name, code, isAdmitted, isConnected, ...(newcomer && { isNewcomer: true }) };
      });
    const campaigns = [...this.campaigns].map((id) => ({ id, name: this.service.stateOf(id)?.campaign.name ?? '' }));
    return { addresses, open: { campaigns, address, url, since, phones } };
  }

  /** A second campaign shares the first one's address, so one code serves the room. */
  async start(campaign: Id, wanted?: string): Promise<void> {
    const inUse = this.campaigns.has(campaign) ? undefined : this.listening?.address;
    const address = wanted ?? inUse ?? likeliestAddress();
    if (!isPrivate(address)) refuse(`${address} is not an address on a private network, such as 192.168.0.10.`);
    if (this.listening?.address !== address) await this.listenOn(address);
    this.campaigns.add(campaign);
    this.changed();
  }

  private async listenOn(address: string): Promise<void> {
    // Most evenings have no phones, so their server is loaded only now.
    const { phoneListener } = await import('./routes.ts');
    const { campaigns, seats, streams, service } = this;
    const server = createServer(TIMEOUTS);
    server.maxConnections = MOST_CONNECTIONS;
    const port = await listen(server, address, seats.port ?? USUAL_PORT);
    // The old address is given up only now, so that one which cannot be had turns no phone off.
    await this.stopListening();
    if (this.isClosed) {
      server.close();
      refuse('Muster Roll is closing.');
    }
    const origin = `http://${address}:${port}`;
    server.on(
      'request',
      phoneListener({ origin, campaigns, service, seats, streams, remove: (phone) => this.remove(phone) }),
    );
    const unsubscribe = service.subscribe((event, readers) => this.hear(event, readers));
    this.listening = { server, address, url: `${origin}/`, since: new Date().toISOString(), unsubscribe };
    service.keepAwake(true);
    await seats.rememberPort(port);
  }

  private hear(event: CampaignEvent, readers?: Id[]): void {
    if (this.campaigns.has(event.campaign) && event.version === 'deleted') void this.stop(event.campaign);
    else if (!event.phones) this.streams.tell(event, readers);
  }

  /** For the app's closing. It keeps the keys, so that phones carry on after a restart. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.stopListening();
  }

  private async stopListening(): Promise<void> {
    if (!this.listening) return;
    const { server, unsubscribe } = this.listening;
    this.listening = undefined;
    unsubscribe();
    this.service.keepAwake(false);
    const closed = once(server.close().removeAllListeners('request'), 'close');
    // A browser may drop what arrives just before a cut. A phone that has the streams' last word hangs up by itself.
    await Promise.race([closed, setTimeout(LAST_WORD_MS)]);
    this.streams.end();
    server.closeAllConnections();
    await closed;
  }

  /** Ends the evening for one campaign, or for all, and revokes the keys to it. */
  async stop(campaign?: Id): Promise<void> {
    const ending = campaign ? [campaign] : [...this.campaigns];
    this.streams.sayTurnedOff(campaign);
    for (const id of ending) this.campaigns.delete(id);
    const isLast = this.campaigns.size === 0;
    await Promise.all([
      this.seats.remove((phone) => isLast || phone.campaign === campaign),
      isLast && this.stopListening(),
    ]);
    for (const id of ending) this.service.changed(id);
  }

  async admit(phone: Id): Promise<void> {
    if (!this.listening) refuse('Phones are turned off.');
    await this.seats.admit(phone);
    this.changed();
  }

  async remove(phone: Id): Promise<void> {
    const removing = this.seats.remove(({ id }) => id === phone);
    this.streams.end(phone);
    await removing;
    this.changed();
  }
}
