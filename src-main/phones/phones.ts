import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import type { CampaignEvent } from '../../shared/api.ts';
import type { PhoneStatus } from '../../shared/base/phones.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { isPrivate, likeliestAddress, privateAddresses } from './addresses.ts';
import { Seats } from './seats.ts';
import { isInPlay, type Service } from './service.ts';
import { Streams } from './streams.ts';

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
  campaign: Id;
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

/** The listener for phones. It exists only between `start` and `stop`, on one private address, for one campaign. */
export class Phones {
  private listening?: Listening;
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
    if (this.listening) this.service.changed(this.listening.campaign);
  }

  status(): PhoneStatus {
    const addresses = privateAddresses();
    if (!this.listening) return { addresses };
    const { campaign, address, url, since } = this.listening;
    const phones = this.seats
      .of(campaign)
      .filter((phone) => isInPlay(this.service, phone))
      .map(({ id, player, code, isAdmitted }) => {
        return { id, player, code, isAdmitted, isConnected: this.streams.isConnected(id) };
      });
    return { addresses, open: { campaign, address, url, since, phones } };
  }

  async start(campaign: Id, wanted?: string): Promise<void> {
    const address = wanted ?? likeliestAddress();
    if (!isPrivate(address)) refuse(`${address} is not an address on a private network, such as 192.168.0.10.`);
    if (this.listening?.campaign === campaign && this.listening.address === address) return;
    if (this.listening && this.listening.campaign !== campaign) await this.stop();
    // Most evenings have no phones, so their server is loaded only now.
    const { phoneListener } = await import('./routes.ts');
    const { seats, streams, service } = this;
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
      phoneListener({ origin, campaign, service, seats, streams, remove: (phone) => this.remove(phone) }),
    );
    const unsubscribe = service.subscribe((event, readers) => this.hear(event, readers));
    this.listening = { server, campaign, address, url: `${origin}/`, since: new Date().toISOString(), unsubscribe };
    service.keepAwake(true);
    await seats.rememberPort(port);
    this.changed();
  }

  private hear(event: CampaignEvent, readers?: Id[]): void {
    if (event.campaign === this.listening?.campaign && event.version === 'deleted') void this.stop();
    else if (!event.phones) this.streams.tell(event, readers);
  }

  /** For the app's closing. It keeps the keys, so that phones carry on after a restart. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.stopListening();
  }

  private async stopListening(): Promise<void> {
    if (!this.listening) return;
    const { server, campaign, unsubscribe } = this.listening;
    this.listening = undefined;
    unsubscribe();
    this.service.keepAwake(false);
    const closed = once(server.close(), 'close');
    // The streams' last word needs a turn to get out before they are cut.
    await setImmediate();
    this.streams.end();
    server.closeAllConnections();
    await closed;
    this.service.changed(campaign);
  }

  /** Ends the evening: every key is revoked. */
  async stop(): Promise<void> {
    this.streams.sayTurnedOff();
    await Promise.all([this.seats.removeAll(), this.stopListening()]);
  }

  private get campaign(): Id {
    return this.listening?.campaign ?? refuse('Phones are turned off.');
  }

  async admit(phone: Id): Promise<void> {
    await this.seats.admit(this.campaign, phone);
    this.changed();
  }

  async remove(phone: Id): Promise<void> {
    const removing = this.seats.remove(this.campaign, phone);
    this.streams.end(phone);
    await removing;
    this.changed();
  }
}
