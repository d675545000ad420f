// JSON is searched and spliced as Latin-1 text, in which a character is a byte. That converts as
// fast as a copy, and is safe: JSON's syntax is ASCII, and no byte of a longer character is.

const BEYOND_ASCII = /[^\0-\x7f]/;

export function toLatin1(text: string): string {
  return BEYOND_ASCII.test(text) ? Buffer.from(text).toString("latin1") : text;
}

export function fromLatin1(bytes: string): string {
  return Buffer.from(bytes, "latin1").toString();
}
