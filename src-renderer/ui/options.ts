import type { Id } from '../../shared/base/schemas.ts';

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

export function optionsFrom<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));
}

export function optionsOf(rules: readonly { id: Id; label?: string; name?: string }[] = []): Option[] {
  return rules.map(({ id, label, name }) => ({ value: id, label: label ?? name ?? id }));
}
