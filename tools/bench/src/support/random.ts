import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A `Math.random` that gives the same numbers for the same seed. */
export function seededRandom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  // The first numbers of small seeds are nearly alike.
  generator.jump();
  return () => uniformFloat64(generator);
}
