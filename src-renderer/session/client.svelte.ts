import type { CommandName, InputOf, OutputOf } from '../../shared/api.ts';
import { refuse } from '../../shared/base/refusal.ts';
import { waiting } from './waiting.svelte.ts';
import { host } from './host.ts';

/** Runs a command of the service. A refusal is thrown, and if nothing catches it the app shows its sentence. */
export async function call<Name extends CommandName>(command: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
  // Svelte's proxies cannot cross Electron's bridge.
  const result = await waiting.for(host.call(command, $state.snapshot(input)));
  return result.ok ? (result.value as OutputOf<Name>) : refuse(result.message);
}
