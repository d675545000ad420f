const CONTROLS: Record<string, string> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\n": "",
};

/** `sequence` is what follows the backslash: a code in hex or octal, or one character. */
function decode(sequence: string): string {
  if (/^[0-7]/.test(sequence)) return String.fromCharCode(Number.parseInt(sequence, 8));
  if (sequence.length === 1) return CONTROLS[sequence] ?? sequence;
  return String.fromCodePoint(Number.parseInt(sequence.replace(/[xuU{}]/g, ""), 16));
}

export function withUnixNewlines(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

const JAVASCRIPT =
  /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{[\da-fA-F]+\}|[0-3][0-7]{0,2}|[4-7][0-7]?|.)/gs;

export function decodeJavaScript(raw: string): string {
  return withUnixNewlines(raw).replace(JAVASCRIPT, (_, sequence: string) => {
    if (sequence === "a") return sequence;
    return /[\u2028\u2029]/.test(sequence) ? "" : decode(sequence);
  });
}

const PYTHON = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[abfnrtv\n\\'"N])/g;

/** Undefined if it names a character with `\N`, which would take Unicode's table of names. */
export function decodePython(raw: string): string | undefined {
  let named = false;
  const text = withUnixNewlines(raw).replace(PYTHON, (_, sequence: string) => {
    named ||= sequence === "N";
    return decode(sequence);
  });
  return named ? undefined : text;
}

const GO = /((?:\\x[\da-fA-F]{2}|\\[0-7]{3})+)|\\(u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)/g;

/** In Go, hex and octal escapes are bytes of UTF-8. */
export function decodeGo(raw: string): string {
  return raw.replace(GO, (_, bytes: string | undefined, sequence: string) => {
    if (bytes === undefined) return decode(sequence);
    return Buffer.from(bytes.split("\\").slice(1).map(decode).join(""), "latin1").toString();
  });
}
