/** A shorter text is cheaper to join than to write by itself. */
const LONG = 4096;

/** Latin-1 text that is put together in order. A long piece is copied once, into the bytes. */
export class Pieces {
  readonly #done: string[] = [];
  #short = "";

  add(text: string): void {
    if (text.length < LONG) {
      this.#short += text;
      return;
    }
    this.#done.push(this.#short, text);
    this.#short = "";
  }

  toBytes(): Buffer {
    const texts = [...this.#done, this.#short];
    const bytes = Buffer.allocUnsafe(texts.reduce((size, { length }) => size + length, 0));
    let at = 0;
    for (const text of texts) at += bytes.write(text, at, "latin1");
    return bytes;
  }
}
