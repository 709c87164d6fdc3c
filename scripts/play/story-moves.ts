import { deed } from './moves.ts';
import type { Move } from './page.ts';

export function dispatch(headline: string, text: string): Move {
  return deed({ kind: 'dispatch', headline, text, photographs: [] });
}

export function epitaph(name: string, text: string): Move {
  return (page) => page.add({ kind: 'epitaph', subject: page.named(name).id, text });
}
