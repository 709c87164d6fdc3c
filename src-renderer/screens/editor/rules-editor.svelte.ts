import { createContext, onDestroy } from 'svelte';
import type { Id, Values } from '../../../shared/base/schemas.ts';
import { amended } from '../../../shared/editing/amending.ts';
import { editIn, revisedEdits, settingsIn } from '../../../shared/editing/draft.ts';
import { findingsOn, type Finding } from '../../../shared/editing/findings.ts';
import { Provisions } from '../../../shared/editing/provisions.ts';
import { forceWord } from '../../../shared/model/flavour.ts';
import { editsBetween, withEdits, type RuleEdit } from '../../../shared/model/rule-edits.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';
import { settingsOf } from '../../../shared/model/state.ts';
import { withArticle } from '../../../shared/story/english.ts';
import { newDraft } from '../../session/drafts.svelte.ts';
import { route } from '../../session/route.svelte.ts';
import type { Session } from '../../session/session.svelte.ts';
import { TabMemory } from '../../ui/tab-memory.svelte.ts';
import { Recorder } from '../../parts/wizard/recorder.svelte.ts';
import { Wizard } from '../../parts/wizard/wizard.svelte.ts';
import { RuleForm } from './rule-form.ts';

export type ListName = {
  [Name in keyof RuleSet]-?: NonNullable<RuleSet[Name]> extends { id: Id }[] ? Name : never;
}[keyof RuleSet];
export type RuleIn<List extends ListName> = NonNullable<RuleSet[List]>[number];

interface TypedJson {
  section: string;
  text: string;
}

/** The rules as they are being edited. They are a draft like any other, so they are kept, undone and recorded alike. */
export class Editor {
  readonly wizard: Wizard;
  readonly recorder: Recorder;
  readonly rules: RuleSet;
  readonly isChanged: boolean;
  readonly findings: Finding[];
  /** JSON that has been typed and not yet applied. */
  readonly json: TabMemory<TypedJson | null>;

  constructor(readonly session: Session) {
    const draft =
      session.drafts.all.find(editIn) ?? newDraft({ deeds: [{ kind: 'campaign', key: 'rules', ruleEdits: [] }] });
    this.wizard = new Wizard(
      () => session.state,
      draft,
      (draft) => session.drafts.keep(draft),
    );
    this.recorder = new Recorder(session, () => this.wizard);
    this.json = new TabMemory<TypedJson | null>(`json ${session.id}`, null);
    this.rules = $derived(withEdits(session.rules, this.edits));
    this.isChanged = $derived(editsBetween(session.rules, this.rules).length + Object.keys(this.chosen).length > 0);
    this.findings = $derived(findingsOn(session.state, this.rules));
    onDestroy(() => {
      const kept = session.drafts.get(draft.slot);
      if (kept && editIn(kept)?.length === 0 && Object.keys(settingsIn(kept)).length === 0) void session.discard(kept);
    });
  }

  /** The game's word for a force: "warband". */
  get force(): string {
    return forceWord(this.rules);
  }

  /** "an army". */
  get aForce(): string {
    return withArticle(this.force);
  }

  private get edits(): RuleEdit[] {
    return editIn(this.wizard.draft) ?? [];
  }

  /** The settings that have been changed here. They are saved with the rules. */
  get chosen(): Values {
    return settingsIn(this.wizard.draft);
  }

  get settings(): Values {
    return { ...this.session.state.campaign.settings, ...this.chosen };
  }

  get faults(): Finding[] {
    return this.findings.filter(({ advice }) => !advice);
  }

  link(page: string, id?: Id): string {
    return `${this.session.link('editor')}?${new URLSearchParams({ page, ...(id && { id }) })}`;
  }

  go(page: string, id?: Id): void {
    route.go(this.link(page, id));
  }

  become(rules: RuleSet, chosen = this.chosen): void {
    const ruleEdits = revisedEdits(this.session.rules, rules, this.edits);
    const kept = Object.entries(chosen).filter(([id, value]) =>
      rules.settings?.some((setting) => setting.id === id && setting.options.some((option) => option.value === value)),
    );
    const settings = kept.length > 0 && { settings: Object.fromEntries(kept) };
    this.wizard.editRequest({ deeds: [{ kind: 'campaign', key: 'rules', ruleEdits, ...settings }] });
  }

  choose(setting: Id, value: string): void {
    const isAsSaved = settingsOf(this.session.state.campaign)[setting] === value;
    this.become(this.rules, amended(this.chosen, { [setting]: isAsSaved ? undefined : value }));
  }

  set(sections: Partial<RuleSet>): void {
    this.become(amended(this.rules, sections));
  }

  /** Runs work that may add to the rules, and keeps what it added. */
  provide<Result>(work: (provisions: Provisions) => Result): Result {
    const provisions = new Provisions(this.rules);
    const result = work(provisions);
    if (provisions.rules !== this.rules) this.become(provisions.rules);
    return result;
  }

  list<List extends ListName>(list: List): RuleIn<List>[] {
    return this.rules[list] ?? [];
  }

  add<List extends ListName>(list: List, rule: RuleIn<List>): void {
    this.set({ [list]: [...this.list(list), rule] });
  }

  /** Adds a rule, and goes to its page. */
  addAndOpen<List extends ListName>(list: List, rule: RuleIn<List>): void {
    this.add(list, rule);
    this.go(list, rule.id);
  }

  amend<List extends ListName>(list: List, id: Id, changes: Partial<RuleIn<List>>): void {
    this.set({ [list]: this.list(list).map((rule) => (rule.id === id ? amended(rule, changes) : rule)) });
  }

  form<List extends ListName>(list: List, rule: RuleIn<List>): RuleForm<RuleIn<List>> {
    return new RuleForm(rule, (changes) => this.amend(list, rule.id, changes));
  }

  remove(list: ListName, id: Id): void {
    this.set({ [list]: this.list(list).filter((rule) => rule.id !== id) });
  }
}

export const [getEditor, setEditor] = createContext<Editor>();
