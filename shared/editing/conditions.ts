import type { Id } from '../base/schemas.ts';
import type { BattleResult } from '../model/results.ts';
import type { Counter } from '../model/rule-set.ts';

/** The conditions that the forms can show. */
export type Condition =
  | { kind: 'role'; roles: Id[] }
  | { kind: 'mark'; mark: Id; least: number }
  | { kind: 'counter'; owner: 'self' | 'force' | 'player'; counter: Id; least: number }
  | { kind: 'result'; result: BattleResult }
  | { kind: 'setting'; setting: Id; value: string };

const quoted = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`;

/** `self.marks.scar`, or `self.marks['old-scar']` for an id that is not a word. */
export const member = (owner: string, id: Id): string =>
  /^[a-z_]\w*$/i.test(id) ? `${owner}.${id}` : `${owner}[${quoted(id)}]`;

export const ownerOf = ({ on }: Counter): 'self' | 'force' | 'player' => (on === 'character' ? 'self' : on);

export function writeCondition(condition: Condition): string {
  switch (condition.kind) {
    case 'role': {
      const roles = condition.roles.map(quoted);
      return roles.length === 1 ? `self.role == ${roles[0]}` : `self.role in [${roles.join(', ')}]`;
    }
    case 'mark':
      return `${member('self.marks', condition.mark)} >= ${condition.least}`;
    case 'counter':
      return `${member(condition.owner, condition.counter)} >= ${condition.least}`;
    case 'result':
      return `battle.result == '${condition.result}'`;
    case 'setting':
      return `${member('settings', condition.setting)} == ${quoted(condition.value)}`;
  }
}

const MEMBER = String.raw`(?:\.|\[')([\w:.-]+?)(?:'\])?`;
const match = (pattern: string, source: string): string[] => new RegExp(`^${pattern}$`).exec(source)?.slice(1) ?? [];

/** The mark that an expression counts, if that is all that it does. */
export const markCountedBy = (source: string): Id | undefined => match(`-?self\\.marks${MEMBER}`, source)[0];

/** The condition that an expression states, if the forms can show it. `roles` are all those of the rule set. */
export function readCondition(source: string, roles: readonly { id: Id }[]): Condition | undefined {
  const [test, names] = match(String.raw`self\.role (==|!=|in) (\[?(?:'[\w:.-]+'(?:, )?)*\]?)`, source);
  if (names !== undefined) {
    const named: Id[] = names.match(/[\w:.-]+/g) ?? [];
    return { kind: 'role', roles: roles.map(({ id }) => id).filter((id) => named.includes(id) === (test !== '!=')) };
  }
  const [owner, id, above, count] = match(String.raw`(self\.marks|self|force|player)${MEMBER} (>=?) (\d+)`, source);
  const least = Number(count) + Number(above === '>');
  if (id && owner === 'self.marks') return { kind: 'mark', mark: id, least };
  if (id && !id.includes('.')) return { kind: 'counter', owner: owner as 'self', counter: id, least };
  const [result] = match(String.raw`battle\.result == '(win|draw|loss)'`, source);
  if (result) return { kind: 'result', result: result as BattleResult };
  const [setting, value] = match(String.raw`settings${MEMBER} == '((?:[^'\\]|\\['\\])*)'`, source);
  return setting && value ? { kind: 'setting', setting, value: value.replace(/\\(.)/g, '$1') } : undefined;
}
