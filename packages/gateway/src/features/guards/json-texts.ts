import { skipString } from "@zerolayer/wire/json";

const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
const COLON = /\s*:/y;

/** A key, a string or a number. */
export interface JsonToken {
  start: number;
  end: number;
  /** The token's text, with escapes decoded. */
  text: string;
  /** The key of a value, or of the list that it is in. */
  key: string | undefined;
}

/** This works on the text, since parsing rounds long numbers and fails on input that was cut short. */
export function* tokensInJson(json: string): Iterable<JsonToken> {
  const token = /["}]|\d[\d.eE+-]*/g;
  let key: string | undefined;
  for (let found = token.exec(json); found; found = token.exec(json)) {
    const { 0: first, index: start } = found;
    if (first === "}") key = undefined;
    else if (first !== '"') {
      const text = /[.eE]/.test(first) ? String(Number(first)) : first;
      yield { start, end: token.lastIndex, text, key };
    } else {
      const end = skipString(json, start);
      COLON.lastIndex = token.lastIndex = end;
      const isKey = COLON.test(json);
      const quoted = json.slice(start + 1, end).replace(/"$/, "");
      const text = quoted.replace(ESCAPE, (sequence) => JSON.parse(`"${sequence}"`));
      yield { start, end, text, key: isKey ? undefined : key };
      if (isKey) key = text;
    }
  }
}

/** The texts to scan for a JSON value: each reading of the whole, and then each token alone. */
export function* textsInJson(json: string): Iterable<[text: string, key?: string]> {
  yield [json];
  for (const { text, key } of tokensInJson(json)) yield [text, key];
}
