import { createContext, onMount } from 'svelte';
import type { CampaignEvent, OpenCampaign, Update } from '../../shared/api.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { editIn } from '../../shared/editing/draft.ts';
import type { Holder } from '../../shared/model/holders.ts';
import { patched, stateFrom } from '../../shared/model/patch.ts';
import type { RuleSet } from '../../shared/model/rule-set.ts';
import { type State } from '../../shared/model/state.ts';
import type { Intent } from '../../shared/play/deeds/index.ts';
import { isArrangement } from '../../shared/play/places/arrangement.ts';
import type { Battle, Draft } from '../../shared/play/request.ts';
import { Evaluator } from '../../shared/rules/evaluator.ts';
import { carriesOn } from './carries-on.ts';
import { call } from './client.svelte.ts';
import { host, isAtHome } from './host.ts';
import { today } from '../ui/dates.ts';
import { Drafts, newDraft, newId } from './drafts.svelte.ts';
import type { OutboxStore } from './kept-draft.svelte.ts';
import { notices } from '../ui/notices.svelte.ts';
import { pathTo, route } from './route.svelte.ts';

/** Whatever Ctrl+Z should act on in place of the journal. */
export interface Undoable {
  undo(): void;
  redo(): void;
}

/** The screen that a draft is filled in on, unless that is a dialog. */
export const screenOf = (draft: Draft): string | undefined =>
  draft.request.battle ? 'battle' : isArrangement(draft) ? 'places' : draft.request.page?.kind;

/** Who a phone acts as. */
export interface Seat {
  player: Id;
  outboxes: OutboxStore;
}

type Position = Pick<Update, 'version' | 'undo' | 'redo' | 'erased'>;

const positionOf = ({ version, undo, redo, erased }: Position): Position => ({ version, undo, redo, erased });

/** A version is the number of entries, then how often the file has been read afresh. */
function isEarlier(version: string, than: string): boolean {
  const [entries, reading] = version.split('.');
  const [otherEntries, otherReading] = than.split('.');
  return reading === otherReading && Number(entries) < Number(otherEntries);
}

/** One window's view of an open campaign. Made as a component starts. */
export class Session {
  readonly id: Id;
  /** On a phone, whose it is. */
  readonly player?: Id;
  state: State;
  position: Position;
  readonly rules: RuleSet;
  readonly evaluator: Evaluator;
  readonly drafts: Drafts;
  /** The draft that is open in a dialog. */
  dialog = $state.raw<Draft>();
  /** The wizards on the screen, topmost last. */
  readonly editing: Undoable[] = [];
  /** Events wait while an answer is on its way, so that the two are taken in order. */
  private readonly unheard: CampaignEvent[] = [];
  private awaited = 0;
  private catchingUp?: Promise<void>;

  constructor(opened: OpenCampaign, seat?: Seat) {
    this.id = opened.id;
    this.player = seat?.player;
    this.state = $state.raw(stateFrom(opened));
    this.position = $state.raw(positionOf(opened));
    this.rules = $derived(this.state.campaign.rules);
    this.evaluator = $derived(new Evaluator(this.state));
    this.drafts = new Drafts(opened.id, opened, seat?.outboxes);
    onMount(() => host.subscribe((event) => this.hear(event)));
  }

  /** A force that a player musters at the club is there only once the organiser has accepted it. */
  get mustAskOrganiser(): boolean {
    return this.player !== undefined && !isAtHome;
  }

  link(...parts: string[]): string {
    return pathTo('c', this.id, ...parts);
  }

  linkTo({ kind, id }: Pick<Holder, 'kind' | 'id'>): string {
    return kind === 'player' ? this.link('campaign') : this.link(kind, id);
  }

  /** An entry goes on naming a picture that has been removed for good. */
  isErased(picture: Id): boolean {
    return this.position.erased?.includes(picture) ?? false;
  }

  private async awaiting(work: () => Promise<void>): Promise<void> {
    this.awaited++;
    try {
      await work();
    } finally {
      this.awaited--;
      for (const event of this.unheard.splice(0)) this.hear(event);
    }
  }

  /** Applies an update that starts from the version shown. */
  private advance({ from, patch, ...position }: Update): void {
    if (from !== this.position.version) return;
    this.state = patched(this.state, patch);
    this.position = position;
  }

  private hasReached(version: string): boolean {
    return version === this.position.version || isEarlier(version, this.position.version);
  }

  /** Sends a command that changes the campaign, and shows the state that it answers with. `leave` runs in the same frame. */
  step(command: () => Promise<Update>, leave?: () => void): Promise<void> {
    return this.awaiting(async () => {
      const answer = await command();
      leave?.();
      for (const { update } of [...this.unheard, { update: answer }]) if (update) this.advance(update);
      if (!this.hasReached(answer.version)) await this.fetchMissed();
    });
  }

  /** Keeps up with what other windows and phones do. */
  private hear(event: CampaignEvent): void {
    if (event.campaign !== this.id || event.phones) return;
    if (this.awaited > 0) return void this.unheard.push(event);
    if (event.update) this.advance(event.update);
    // A stream opens with the bare version, which says nothing of drafts that changed while nobody listened.
    const hasDrafts = event.draft ? this.drafts.hear(event.draft) : event.update !== undefined;
    if (!hasDrafts || !this.hasReached(event.version)) void this.catchUp();
  }

  /** Fetches whatever this window may have missed. Asking again meanwhile adds nothing. */
  catchUp(): Promise<void> {
    return (this.catchingUp ??= this.awaiting(() => this.fetchMissed().finally(() => (this.catchingUp = undefined))));
  }

  private async fetchMissed(): Promise<void> {
    const asked = this.position;
    const missed = await call('missed', { campaign: this.id, since: asked.version });
    // A step's short answer can overtake this long one.
    if (this.position !== asked && this.position.version !== missed.version) return this.fetchMissed();
    if ('updates' in missed) missed.updates.forEach((update) => this.advance(update));
    else {
      this.state = stateFrom(missed);
      this.position = positionOf(missed);
    }
    this.drafts.refresh(missed);
  }

  /** Says what was just done, and offers to take it back. */
  announce(text: string): void {
    const { version } = this.position;
    notices.show({ text, action: { label: 'Undo', perform: () => this.travel('undo', version) } });
  }

  async travel(way: 'undo' | 'redo', version = this.position.version): Promise<void> {
    const title = this.position[way];
    if (!title) return notices.show({ text: `There is nothing to ${way}.` });
    await this.step(() => call(way, { campaign: this.id, version }));
    if (way === 'redo') return this.announce(`Redone: ${title}`);
    notices.show({ text: `Undone: ${title}`, action: { label: 'Redo', perform: () => this.travel('redo') } });
  }

  /** Opens the wizard for a deed. */
  begin(intent: Intent): void {
    const isSame = (draft: Draft): boolean =>
      !draft.corrects &&
      !screenOf(draft) &&
      draft.request.deeds.length === 1 &&
      draft.request.deeds.every((deed) => carriesOn(deed, intent));
    // One that was left unfinished carries on.
    this.dialog = this.drafts.all.find(isSame) ?? newDraft({ deeds: [{ ...intent, key: newId() }] });
  }

  resume(draft: Draft): void {
    if (editIn(draft)) return route.go(this.link('editor'));
    const screen = screenOf(draft);
    if (!screen) return void (this.dialog = draft);
    this.drafts.keep(draft);
    route.go(this.link(screen, draft.slot));
  }

  beginBattle(given: Partial<Battle> = {}, slot = newId()): void {
    const blank = this.drafts.all.find(({ request }) => request.battle?.sides.length === 0);
    const period = this.state.campaign.periods.length - 1;
    const when = { date: today(), started: new Date().toISOString(), period };
    const battle: Battle = {
      scenario: '',
      fields: {},
      sides: [],
      casualties: {},
      putOff: [],
      ...blank?.request.battle,
      ...when,
      ...given,
    };
    this.resume(blank ? { ...blank, request: { ...blank.request, battle } } : { ...newDraft({ battle }), slot });
  }

  /** With a `title`, it says that the draft was thrown away, and offers it back. */
  async discard(draft: Draft, title?: string): Promise<void> {
    await this.step(() => this.drafts.finish(draft, () => call('discardDraft', { campaign: this.id, draft })));
    if (!title) return;
    // Discarding put the app's throws on record. A phone cannot vouch for them, so there they come back as typed dice.
    const throws = this.player ? [] : draft.throws.map((thrown) => ({ ...thrown, recorded: true }));
    const perform = (): void => this.resume({ ...draft, throws });
    notices.show({ text: `Thrown away: ${title}`, action: { label: 'Bring it back', perform } });
  }
}

export const [getSession, setSession] = createContext<Session>();
