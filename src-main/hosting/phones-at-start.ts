import type { PhoneStatus } from '../../shared/base/phones.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { Transport } from '../../shared/base/transport.ts';

async function ask<T>(club: Transport, command: string, input: object): Promise<T> {
  const result = await club.call(command, input);
  return result.ok ? (result.value as T) : refuse(result.message);
}

/** Does `--phones`, for the campaign that was named or else the one last open, and gives the line to print. */
export async function phonesAtStart(club: Transport, named: Id | undefined, address: string | true): Promise<string> {
  const campaign =
    named ??
    (await ask<Id | null>(club, 'last', {})) ??
    refuse('Phones join one campaign. Name its file, or open it once without --phones.');
  const { open } = await ask<PhoneStatus>(club, 'letPhonesJoin', { campaign, ...(address !== true && { address }) });
  return `Phones can join at ${open?.url}`;
}
