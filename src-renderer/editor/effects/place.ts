import type { HolderKind } from '../../../shared/model/holders.ts';

/** Where a list of effects stands: whom it is about, and the title that names what it leaves on him. */
export interface Place {
  subject: HolderKind;
  title: string;
}
