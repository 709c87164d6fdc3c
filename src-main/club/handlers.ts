import type { CommandName, InputOf, OutputOf } from '../../shared/api.ts';
import type { PhoneStatus } from '../../shared/base/phones.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { Desktop } from './desktop.ts';
import type { Library } from './library.ts';

/** What the organiser can do about phones. */
interface PhoneControls {
  status(): PhoneStatus;
  start(campaign: Id, address?: string): Promise<void>;
  stop(campaign?: Id): Promise<void>;
  admit(phone: Id): Promise<void>;
  remove(phone: Id): Promise<void>;
}

export interface Context {
  library: Library;
  /** Absent in the browser host. */
  desktop?: Desktop;
  phones: PhoneControls;
  /** The player whose phone sent the command. Absent if it came from the laptop. */
  player?: Id;
}

/** An answer that is still on its way, but need not keep the next command waiting. */
export class Deferred<T> {
  constructor(readonly answer: Promise<T>) {}
}

type Answer<T> = T | Deferred<T>;

export type Handlers = {
  [Name in CommandName]: (
    input: InputOf<Name>,
    context: Context,
  ) => Answer<OutputOf<Name>> | Promise<Answer<OutputOf<Name>>>;
};
