import { dequal } from 'dequal/lite';
import { onMount, tick, untrack } from 'svelte';
import type { Preview } from '../../../shared/api.ts';
import type { Id } from '../../../shared/base/schemas.ts';
import { stateFrom, type Snapshot } from '../../../shared/model/patch.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';
import type { State } from '../../../shared/model/state.ts';
import { obstacleFor } from '../../../shared/play/parties.ts';
import { playOrder, type Draft } from '../../../shared/play/request.ts';
import { obstacle, summaryOf } from '../../../shared/play/run.ts';
import { sentenceOf } from '../../ui/notices.svelte.ts';
import type { Session } from '../../session/session.svelte.ts';
import { call } from '../../session/client.svelte.ts';
import { isAtHome } from '../../session/host.ts';
import { today } from '../../ui/dates.ts';
import { focusObstacle } from './focus.ts';
import { confirmFor, throwInDraft } from './shared-draft-calls.ts';
import type { Wizard } from './wizard.svelte.ts';

/** Whether a draft may belong before something that is recorded already. */
function looksBack({ campaign, holders }: State, { corrects, request: { battle } }: Draft): boolean {
  if (corrects || !battle) return corrects !== undefined;
  // A home edition may have this very game, from the opponent's report.
  if (isAtHome) return true;
  const forces = battle.sides.map(({ force }) => holders.get(force ?? ''));
  const overtaken = forces.some((force) => force?.kind === 'force' && (force.lastBattle ?? '') > playOrder(battle));
  // The state does not say when a place was last fought for.
  return overtaken || Boolean(battle.stakes?.length) || battle.period < campaign.periods.length - 1;
}

/** The rules have seldom changed since, and today's have had their expressions compiled already. */
function pastFrom({ campaign, holders }: Snapshot, rules: RuleSet): State {
  return stateFrom({ campaign: dequal(campaign.rules, rules) ? { ...campaign, rules } : campaign, holders });
}

/** Joins a wizard to a campaign: finds the state that it starts from, and records it. Made as a component starts. */
export class Recorder {
  /** The campaign where the draft belongs, if that is not the present. */
  past = $state.raw<State>();
  /** A correction is shown only once its past has arrived. */
  ready = $state(false);
  busy = $state(false);
  /** Why the last attempt was not saved. */
  failure = $state<string>();
  preview = $state.raw<Preview>();
  /** The entry as it is now, if the last attempt failed and it has been changed since this wizard was opened. */
  changed = $state.raw<Draft>();
  /** The battle's date, while the user is being asked whether it really is in the future. */
  doubtedDate = $state<string>();
  private confirmedDate?: string;
  private done: () => void = () => undefined;
  private arriving?: Promise<void>;

  constructor(
    private readonly session: Session,
    private readonly wizardOf: () => Wizard,
    onMoved: (from: State) => void = () => undefined,
  ) {
    const placing = $derived.by(() => {
      const { draft } = wizardOf();
      const { date, period, stakes, sides = [] } = draft.request.battle ?? {};
      const lineUps = sides.map(({ force, fielded }) => [force, fielded]);
      return (
        looksBack(session.state, draft) && JSON.stringify([session.position.version, date, period, stakes, lineUps])
      );
    });
    $effect(() => {
      const asked = placing;
      const stateBefore = untrack(() =>
        asked ? call('stateBefore', { campaign: session.id, draft: wizardOf().draft }) : undefined,
      );
      const arrive = (snapshot?: Awaited<typeof stateBefore>): void => {
        if (asked !== placing) return;
        const from = this.world;
        this.past = snapshot ? pastFrom(snapshot, session.rules) : undefined;
        this.ready = true;
        onMoved(from);
      };
      if (stateBefore) this.arriving = stateBefore.then(arrive);
      else untrack(arrive);
    });
    // Others may be typing in the same draft.
    $effect(() => {
      const wizard = wizardOf();
      const kept = session.drafts.get(wizard.draft.slot);
      if (kept) wizard.draft = kept;
    });
    onMount(() => {
      if (session.player) wizardOf().throwInDraft = (...asked) => throwInDraft(session, wizardOf().draft, ...asked);
      session.editing.push(wizardOf());
      return () => void session.editing.splice(session.editing.indexOf(wizardOf()), 1);
    });
  }

  get world(): State {
    return this.past ?? this.session.state;
  }

  /** What stands in the way. On a phone, the other side's dice do not. */
  get obstacle(): string | undefined {
    const { draft, outcome } = this.wizardOf();
    return this.session.player ? obstacleFor(this.session.player, draft, outcome) : obstacle(outcome);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.failure = await work().then(() => undefined, sentenceOf);
    this.changed = this.failure === undefined ? undefined : await this.entryIfChanged();
    this.busy = false;
  }

  private async entryIfChanged(): Promise<Draft | undefined> {
    if (this.session.player) return undefined;
    const { slot, corrects } = this.wizardOf().draft;
    const now = await call('reopen', { campaign: this.session.id, slot }).catch(() => undefined);
    return now?.corrects === corrects ? undefined : now;
  }

  /** Carries on from the entry as it is now: afresh, or with what was typed laid over it. */
  catchUp(keepsTyping: boolean): void {
    const { changed } = this;
    if (changed) this.wizardOf().edit(keepsTyping ? { corrects: changed.corrects } : changed);
    this.changed = undefined;
    this.failure = undefined;
  }

  confirmDate(): Promise<void> {
    this.confirmedDate = this.doubtedDate;
    this.doubtedDate = undefined;
    return this.record(this.done);
  }

  /** A correction, or an entry that upsets later ones, is previewed first. `done` runs once it is saved. */
  record(done: () => void): Promise<void> {
    return this.attempt(async () => {
      const wizard = this.wizardOf();
      this.done = done;
      wizard.tried = true;
      await this.arriving;
      if (this.obstacle) return tick().then(focusObstacle);
      if (this.session.player) return confirmFor(this.session, this.session.player, wizard, done);
      const { draft } = wizard;
      // Battles stand in the order of their dates, so every later one would go before a mistyped year.
      const date = draft.request.battle?.date ?? '';
      if (date > today() && date !== this.confirmedDate) return void (this.doubtedDate = date);
      const checked = draft.corrects ?? this.past;
      const preview = checked && (await call('preview', { campaign: this.session.id, slot: draft.slot, draft }));
      if (preview && (draft.corrects || preview.later.length > 0)) this.preview = preview;
      else await this.save();
    });
  }

  /** The organiser answers for one side. `done` runs if that was the last. */
  confirmFor(player: Id, done: () => void): Promise<void> {
    return this.attempt(() => confirmFor(this.session, player, this.wizardOf(), done));
  }

  confirm(reason: string): Promise<void> {
    this.preview = undefined;
    return this.attempt(() => this.save(reason));
  }

  private async save(reason?: string): Promise<void> {
    const { session } = this;
    const { draft, outcome } = this.wizardOf();
    const input = { campaign: session.id, draft, seen: summaryOf(outcome.parts), reason };
    await session.step(
      () => session.drafts.finish(draft, () => call('record', input)),
      () => this.done(),
    );
    session.announce(`${draft.corrects ? 'Corrected' : 'Recorded'}: ${outcome.title}`);
  }
}
