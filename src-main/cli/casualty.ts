import { existsSync } from 'node:fs';
import { refuse } from '../../shared/base/refusal.ts';
import { series } from '../../shared/base/words.ts';
import { readRulesFile } from '../../shared/journal/rules-file.ts';
import type { RuleSet } from '../../shared/model/rule-set.ts';
import { run, type Outcome } from '../../shared/play/run.ts';
import { standIn } from '../../shared/play/stand-in.ts';
import type { Inputs } from '../../shared/rules/inputs.ts';
import { SHELF, shelved } from '../../shared/rulesets/shelf.ts';
import { readBytes } from '../storage/read-bytes.ts';

export interface CasualtyOptions {
  role?: string;
  modifier?: number;
  set?: string[];
  lost?: boolean;
  json?: boolean;
}

export async function rulesNamed(name: string): Promise<RuleSet> {
  const known = shelved(name);
  if (known) return known.load();
  const ids = SHELF.map(({ id }) => id);
  if (!existsSync(name)) refuse(`"${name}" is neither a rules file nor a built-in game (${series(ids, 'or')}).`);
  return readRulesFile(await readBytes(name, 'rule set'));
}

function settingOf(text: string): [string, string] {
  const [, id, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  return id && value ? [id, value] : refuse(`--set takes SETTING=VALUE, not "${text}".`);
}

/** Gives the function that plays a stand-in's casualty with the dice so far. */
export async function casualtyOf(
  name: string,
  { role, lost, set = [], modifier = 0 }: CasualtyOptions,
): Promise<(inputs: Inputs) => Outcome> {
  const { state, draft } = standIn(await rulesNamed(name), {
    role,
    lost,
    settings: Object.fromEntries(set.map(settingOf)),
  });
  return (inputs) => {
    const outcome = run(state, { ...draft, inputs }, { modifier });
    const problem = outcome.problems[0]?.message ?? outcome.waiting[0]?.problem;
    return problem ? refuse(problem) : outcome;
  };
}
