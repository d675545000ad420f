import { readFile, stat } from "node:fs/promises";
import { dirname, extname, isAbsolute, join } from "node:path";
import type { EvalCase, EvalCheck, EvalSuite } from "@zerolayer/schema/eval";
import { readDocument } from "@zerolayer/validate/document";
import * as shapes from "@zerolayer/validate/shapes/eval";
import { clip, counted, messageOf, ZerolayerError } from "@zerolayer/wire";
import { decodeText, type JsonObject } from "@zerolayer/wire/json";
import { type Check, CheckCompiler } from "../checks/compile.ts";
import { textOf } from "../content.ts";
import { readCsv } from "./csv.ts";
import { readJsonLines } from "./jsonl.ts";
import { below, type Located, PATTERN_PLACES, type Refuse } from "./located.ts";

/** A run holds every case and every answer in memory. */
const MAX_FILE_BYTES = 64_000_000;
const MAX_TRIALS = 100_000;

/** The suite, its cases or the flags set these, so `request` may not. */
const RESERVED_FIELD = /^(model|max_tokens|messages|stream|context_profile|context_params)$/;

/** A suite that has been read and checked, with its checks ready to run. */
export interface Suite extends Omit<EvalSuite, "cases" | "checks"> {
  file: string;
  cases: Case[];
}

export interface Case {
  name: string;
  messages: NonNullable<EvalCase["messages"]>;
  params: NonNullable<EvalCase["params"]>;
  /** The params came from a CSV file, so each is text until a profile says what its type is. */
  hasUntypedParams: boolean;
  tags: string[];
  data: JsonObject;
  /** The suite's, and then its own. */
  checks: Check[];
  rubrics: string[];
  /** Whether one of the checks is `no_guard_hit`. */
  watchesGuards: boolean;
}

/**
 * Reads a suite and its cases, and imports the functions that its checks name. Any fault throws
 * `invalid_file`, with the file and the line.
 */
export async function readSuite(file: string): Promise<Suite> {
  const document = readDocument(await readText(file), shapes.EvalSuite, file, PATTERN_PLACES);
  const { cases: given, checks: shared = [], ...settings } = document.value;
  const refuse: Refuse = (location, message) => document.error([{ location, message }]);

  const reserved = Object.keys(settings.request ?? {}).find((key) => RESERVED_FIELD.test(key));
  if (reserved) throw refuse(["request", reserved], "`eval` sets this field itself. Remove it.");

  const entries =
    typeof given === "string"
      ? await readCaseFile(isAbsolute(given) ? given : join(dirname(file), given), refuse)
      : given.map((value, at) => ({ value, refuse: below(refuse, "cases", at) }));
  if (entries.length === 0) throw refuse(["cases"], "There are no cases. Add one.");
  const trials = entries.length * (settings.repeats ?? 1);
  if (trials > MAX_TRIALS) {
    const message = `With their repeats these are ${counted(trials, "case")}, and a suite may have ${counted(MAX_TRIALS, "case")}. Split it.`;
    throw refuse(["cases"], message);
  }

  const compiler = new CheckCompiler(dirname(file));
  const sharedChecks = await compiler.compile(shared, refuse);
  const hasUntypedParams = typeof given === "string" && isCsv(given);
  const cases: Case[] = [];
  for (const { value, refuse } of entries) {
    const specs = [...shared, ...(value.checks ?? [])];
    const checks = [...sharedChecks, ...(await compiler.compile(value.checks ?? [], refuse))];
    cases.push({ ...caseOf(value, specs, refuse), checks, hasUntypedParams });
  }
  return { ...settings, file, cases };
}

function caseOf(
  { name, input, messages: given, params = {}, tags = [], data = {} }: EvalCase,
  specs: EvalCheck[],
  refuse: Refuse,
): Omit<Case, "checks" | "hasUntypedParams"> {
  if ((input === undefined) === (given === undefined)) {
    throw refuse([], "A case needs either `input` or `messages`.");
  }
  if (input?.trim() === "") throw refuse(["input"], "It is blank. Fill it, or remove the case.");
  if (specs.length === 0) {
    throw refuse([], "Nothing checks this case. Give it a check, or give the suite `checks`.");
  }
  const messages = given ?? [{ role: "user", content: input as string }];
  const question = textOf(messages.findLast(({ role }) => role === "user")?.content);
  return {
    name: name ?? clip(question.trim().replace(/\s+/g, " "), 60),
    messages,
    params,
    tags: [...new Set(tags)],
    data,
    rubrics: [...new Set(specs.flatMap(({ judge }) => judge ?? []))],
    watchesGuards: specs.some(({ no_guard_hit }) => no_guard_hit !== undefined),
  };
}

async function readCaseFile(file: string, refuse: Refuse): Promise<Located<EvalCase>[]> {
  if (isCsv(file)) return readCsv(await readText(file), file);
  if (/^\.(jsonl|ndjson)$/i.test(extname(file))) return readJsonLines(await readText(file), file);
  throw refuse(["cases"], "Write a list of cases, or the path of a .jsonl, .csv or .tsv file.");
}

function isCsv(file: string): boolean {
  return /^\.[ct]sv$/i.test(extname(file));
}

/** Reads a user's file. Any fault throws `invalid_file`. */
export async function readText(file: string): Promise<string> {
  try {
    if ((await stat(file)).size <= MAX_FILE_BYTES) return decodeText(await readFile(file));
  } catch (cause) {
    const message = `${file}: The file cannot be read. ${messageOf(cause)}`;
    throw new ZerolayerError("invalid_file", message, { cause });
  }
  const message = `${file}: A file may have ${MAX_FILE_BYTES / 1e6} MB. Split it.`;
  throw new ZerolayerError("invalid_file", message);
}
