import { skipString } from "@zerolayer/wire";

const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;

/**
 * All the ways in which JSON can be read: as it stands, then each key, string and number alone,
 * decoded. It works on the text, since parsing rounds long numbers and fails on input cut short.
 */
export function* textsInJson(json: string): Iterable<string> {
  yield json;
  const token = /"|\d[\d.eE+-]*/g;
  for (let found = token.exec(json); found; found = token.exec(json)) {
    if (found[0] !== '"') {
      yield /[.eE]/.test(found[0]) ? String(Number(found[0])) : found[0];
      continue;
    }
    token.lastIndex = skipString(json, found.index);
    const quoted = json.slice(found.index + 1, token.lastIndex).replace(/"$/, "");
    yield quoted.replace(ESCAPE, (sequence) => JSON.parse(`"${sequence}"`));
  }
}
