declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching, as each vertex's partner or -1. With `mostPairs`, it is the heaviest of the largest. */
  export default function blossom(edges: [from: number, to: number, weight: number][], mostPairs?: boolean): number[];
}
