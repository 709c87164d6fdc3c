import { Refusal } from '../../shared/base/refusal.ts';

/** Gives a sentence for the user. An error that is no refusal is a fault of ours, so its stack is logged too. */
export function reportFault(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return `Muster Roll met an unexpected fault: ${error instanceof Error ? error.message : String(error)}`;
}
