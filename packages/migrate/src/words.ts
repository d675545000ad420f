const IS_WORD = Array.from({ length: 128 }, (_, code) => /\w/.test(String.fromCharCode(code)));

/** A Bloom filter of a text's words, so that a search for a name need not read every file again. */
export function wordFilter(text: string): Int32Array {
  const filter = new Int32Array(256);
  for (let index = 0, hash = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : 0;
    if (code < 128 && IS_WORD[code]) hash = Math.imul(hash ^ code, 0x01000193);
    else if (hash !== 0) {
      filter[hash >>> 24] = (filter[hash >>> 24] ?? 0) | (1 << (hash & 31));
      hash = 0;
    }
  }
  return filter;
}

/** Tests a filter. It is false only where the text lacks one of the phrase's words. */
export function mayHaveWords(phrase: string): (filter: Int32Array) => boolean {
  const wanted = [...wordFilter(phrase).entries()].filter(([, bits]) => bits !== 0);
  return (filter) => wanted.every(([slot, bits]) => ((filter[slot] ?? 0) & bits) === bits);
}
