/** A seeded source of numbers from 0 to 1, so that compiling is repeatable. It is Park and Miller's. */
export function seededRandom(seed = 20_000_003): () => number {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

export function shuffled<Item>(items: Item[], random: () => number): Item[] {
  const result = [...items];
  for (let at = result.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    const item = result[at] as Item;
    result[at] = result[other] as Item;
    result[other] = item;
  }
  return result;
}
