import type { Game } from '../../../shared/api.ts';
import type { Values } from '../../../shared/base/schemas.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';
import { call } from '../../session/client.svelte.ts';

/** A game and its settings, chosen outside any campaign. The first built-in one is chosen to begin with. */
export class GameChoice {
  games = $state.raw<Game[]>([]);
  rules = $state.raw<RuleSet>();
  settings = $state.raw<Values>({});
  /** Counts them, so that a slow answer never overrules a later choice. */
  private choices = 0;

  constructor() {
    void this.list();
  }

  private async list(): Promise<void> {
    this.games = (await call('home', {})).games;
    const [first] = this.games;
    if (first && !this.rules) await this.choose(first.id);
  }

  async choose(game: string): Promise<void> {
    const asked = ++this.choices;
    const rules = await call('builtInRules', { game });
    if (asked === this.choices) this.use(rules);
  }

  use(rules: RuleSet): void {
    this.choices++;
    this.rules = rules;
    this.settings = {};
  }

  set(setting: string, value: string): void {
    this.settings = { ...this.settings, [setting]: value };
  }
}
