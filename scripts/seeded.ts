import type {Random} from '../source/engine/code.js';

/** The same numbers in every run, for tests and benchmarks. */
export function seeded(seed: number): Random {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
