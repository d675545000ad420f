// Redaction for people who read a request afterwards. It is stricter than what guards do to traffic:
// every guard replaces its matches, whatever its action or direction, in every field, and no tool is
// exempt. It works on the JSON's text, so long numbers keep their digits and a broken body is covered.

import type { Guard } from "@zerolayer/profiles";
import { type JsonToken, tokensInJson } from "./json-texts.ts";
import { Effort } from "./match/effort.ts";
import { type Matcher, matcherFor } from "./match/matcher.ts";
import { PLACEHOLDER } from "./match/rule.ts";
import { type Pausable, runInTurns } from "./match/slices.ts";
import { TextGuard } from "./text-guard.ts";

/** Guards cannot read an image or a PDF, so its data is left out. Some encoders wrap their lines. */
const BASE64 = /^[\w+/=\r\n-]{64}/;
const DATA_URL = /^data:[^,\s]{0,100};base64,/i;
export const NOT_SHOWN = "[not shown]";

/** More than a stream's guards ever hold back. */
const TAIL_LENGTH = 8192;

const redacting = new WeakMap<readonly Guard[], readonly Guard[]>();

/** Replaces every match in a text, which is usually JSON. It throws `too_much_to_guard` as guards do. */
export function redactJson(json: string, guards: readonly Guard[]): string | Promise<string> {
  return runInTurns(redactingJson(json, matcherOf(guards)));
}

/**
 * Takes off the end of an unfinished text whatever could still become a match, such as the first
 * digits of a card. The text must have been redacted already.
 */
export function withoutOpenMatch(text: string, guards: readonly Guard[]): string {
  let shown = text.slice(0, -TAIL_LENGTH);
  const listener = { text: (safe: string) => (shown += safe), seam: () => {} };
  new TextGuard(matcherOf(guards), () => {}).redactor(listener).push(text.slice(-TAIL_LENGTH));
  return shown;
}

/** All the texts that `redactJson` may put in place of something. */
export function placeholdersOf(guards: readonly Guard[]): string[] {
  const own = matcherOf(guards).rules.flatMap(({ placeholders }) => placeholders);
  return [...new Set([...own, PLACEHOLDER, NOT_SHOWN])];
}

function matcherOf(guards: readonly Guard[]): Matcher {
  const all =
    redacting.get(guards) ?? guards.map((guard) => ({ ...guard, action: "redact" as const }));
  redacting.set(guards, all);
  return matcherFor(all, "both");
}

function* redactingJson(json: string, matcher: Matcher): Pausable<string> {
  const guard = new TextGuard(matcher, () => {});
  const effort = new Effort();
  const tokens = [...tokensInJson(json)];
  const texts = tokens.map(({ text }) => text);

  // A match may run from one text block into the next.
  for (const run of adjacentTexts(json, tokens)) {
    const redacted = yield* guard.redacting(run.map((at) => texts[at] as string));
    for (const [place, at] of run.entries()) texts[at] = redacted[place] as string;
  }

  let shown = "";
  let copied = 0;
  for (const [at, { start, end, text: given, key }] of tokens.entries()) {
    if (at % 64 === 0) yield;
    let text = texts[at] as string;
    if ((key === "data" && BASE64.test(text)) || DATA_URL.test(text)) text = NOT_SHOWN;
    else if (matcher.mayMatch(text)) {
      text = (yield* guard.redacting([text])).join("");
      // Some values are a match only under their key, as digits are under `ssn`.
      effort.read(text.length);
      if (key && (yield* matcher.counting(text, effort, key)).size > 0) text = PLACEHOLDER;
    }
    if (text === given) continue;
    shown += json.slice(copied, start) + JSON.stringify(text);
    copied = end;
  }
  // This finds what lies outside any value, or spans several, as `"pin": ?\d+` does.
  return (yield* guard.redacting([shown + json.slice(copied)])).join("");
}

/** The indexes of the tokens that are the texts of one list of blocks, for each list with several. */
function adjacentTexts(json: string, tokens: JsonToken[]): number[][] {
  const runs: number[][] = [];
  const openLists: number[][] = [];
  let after = 0;
  for (const [at, { start, end, key }] of tokens.entries()) {
    for (const mark of json.slice(after, start)) {
      if (mark === "[") openLists.push([]);
      if (mark === "]") openLists.pop();
    }
    const run = openLists.at(-1);
    if (key === "text" && run?.push(at) === 2) runs.push(run);
    after = end;
  }
  return runs;
}
