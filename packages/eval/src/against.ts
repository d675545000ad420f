import { existsSync } from "node:fs";
import { unusable } from "@zerolayer/probe";
import { isObject, parseKeepingDigits } from "@zerolayer/wire/json";
import { findModel } from "@zerolayer/wire/prompt";
import type { SideOptions } from "./side.ts";
import { readText } from "./suite/suite.ts";

const PROFILE = /^[\w.-]+(@[\w.]+)?$/;
const PROMPT_FILE = /^\S*\/\S*$|\.(txt|md|prompt)$/i;

/**
 * The baseline: the candidate, with the change that each `--against` makes. A change is a profile,
 * the path of a system prompt, `system=TEXT`, `model=NAME` or `params=JSON`.
 */
export async function baselineOf(
  candidate: SideOptions,
  changes: readonly string[],
): Promise<SideOptions> {
  const read = await Promise.all(changes.map(readChange));
  const kinds = read.flatMap(Object.keys);
  const twice = kinds.find((kind, at) => kinds.indexOf(kind) < at);
  if (twice) {
    throw unusable(
      `--against sets \`${twice}\` twice. A run has one baseline, so run the command once for each.`,
    );
  }
  const { params, ...change }: SideOptions = Object.assign({}, ...read);
  // A plain prompt takes the place of the profile, and so of its params.
  const kept =
    change.system === undefined || change.profile ? candidate : { model: candidate.model };
  return { ...kept, ...change, ...(params && { params: { ...candidate.params, ...params } }) };
}

async function readChange(text: string): Promise<SideOptions> {
  const [, name, value = ""] = /^(system|model|params)=(.+)$/s.exec(text) ?? [];
  if (name === "params") return { params: readParams(value) };
  if (name) return { [name]: value };
  if (PROMPT_FILE.test(text)) return { system: await readPrompt(text) };
  if (findModel(text)) return { model: text };
  if (PROFILE.test(text)) return { profile: text };
  if (existsSync(text)) return { system: await readPrompt(text) };
  throw unusable(
    "--against takes a profile, the path of a system prompt, system=TEXT, model=NAME or params=JSON.",
  );
}

async function readPrompt(file: string): Promise<string> {
  const prompt = (await readText(file)).replaceAll("\r\n", "\n").trim();
  if (!prompt) throw unusable(`${file} is empty. Put the system prompt in it.`);
  if (!prompt.startsWith("---\n")) return prompt;
  throw unusable(`${file} has front matter, as a profile does. Name a profile as name@version.`);
}

function readParams(text: string): SideOptions["params"] {
  try {
    const params = parseKeepingDigits(text);
    if (isObject(params)) return params;
  } catch {
    // The message below says what to write.
  }
  throw unusable('Write a JSON object after `params=`, such as params={"tone":"formal"}.');
}
