import type { CommandName, InputOf, OutputOf } from '../../shared/api.ts';
import type { Desktop } from './desktop.ts';
import type { Library } from './library.ts';

export interface Context {
  library: Library;
  /** Absent in the browser host. */
  desktop?: Desktop;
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
