/** Schemas use both `\p{L}`, which needs the `u` flag, and `\_`, which that flag forbids. */
export function toPattern(source: string): RegExp {
  try {
    return new RegExp(source, "u");
  } catch {
    return new RegExp(source);
  }
}

const ORDERLY_TRIES = 100;
const MAX_TRIES = 200;
const MAX_WORK = 65_536;

/** The generator knows no Unicode properties, so each becomes the first of these that has it. */
const LETTERS = [..."aA1 ,€中あア한дαאع"];

/** Texts that are likely to match a pattern, plainest first. The generator ignores lookarounds. */
export async function* textsFor(source: string, shortest: number, nth: number) {
  const { default: RandExp } = await import("randexp");
  const plain = source.replace(
    /\\p\{[\w=]+\}/g,
    (property) => LETTERS.find((letter) => toPattern(property).test(letter)) ?? property,
  );
  const generator = new RandExp(plain);
  generator.max = Math.max(shortest, 10);
  if (/[^ -~]|\\u/.test(plain)) generator.defaultRange.add(0xa1, 0xd7ff);

  let seed = 1;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    let work = 0;
    // Each orderly try takes every repetition and choice one step further. The rest scatter them.
    generator.randInt = (from, to) => {
      seed = (seed * 48_271) % 2_147_483_647;
      const step = tries < ORDERLY_TRIES ? nth + tries : seed % Math.min(to - from + 1, 128);
      const value = Math.min(from + step, to);
      work += value + 1;
      if (work > MAX_WORK) throw new RangeError("The pattern asks for too much");
      return value;
    };
    yield generator.gen();
  }
}
