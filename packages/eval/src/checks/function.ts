import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "@zerolayer/wire";
import { fieldsOf } from "@zerolayer/wire/json";
import type { Answer } from "../ask/answer.ts";
import type { Case } from "../suite/suite.ts";
import type { Check } from "./compile.ts";

const TIME_LIMIT_MS = 30_000;

/** What a `function` check names. If it throws, the case counts neither as passed nor as wrong. */
export type CheckFunction = (
  answer: Pick<Answer, "text" | "toolCalls" | "stopReason">,
  asked: Pick<Case, "name" | "messages" | "params" | "tags" | "data">,
) => CheckResult | Promise<CheckResult>;
type CheckResult = boolean | { pass: boolean; reason?: string };

/** Imports `FILE` or `FILE#EXPORT`, and throws unless that is a function. */
export async function importFunction(reference: string, folder: string): Promise<Check> {
  const [, file = reference, exported = "default"] = /^(.+)#([\w$]+)$/.exec(reference) ?? [];
  const module = await import(pathToFileURL(resolve(folder, file)).href).catch((error) => {
    const cause = messageOf(error).replace(/ imported from .*/s, "");
    throw new Error(`The module cannot be loaded: ${cause}`);
  });
  const decide: CheckFunction = module[exported];
  if (typeof decide !== "function")
    throw new Error(`\`${exported}\` is no function that ${file} exports.`);

  return async ({ text, toolCalls, stopReason }, { name, messages, params, tags, data }) => {
    // The function gets copies, so that it cannot change what the other side's checks see.
    const given = structuredClone<Parameters<CheckFunction>>([
      { text, toolCalls, stopReason },
      { name, messages, params, tags, data },
    ]);
    const result = await inTime(() => decide(...given)).catch((error) => {
      throw new Error(`${reference} failed: ${messageOf(error)}`);
    });
    const { pass, reason } =
      typeof result === "boolean" ? { pass: result, reason: "" } : fieldsOf(result);
    if (typeof pass !== "boolean") {
      throw new Error(`${reference} must return true, false or { pass, reason }.`);
    }
    return pass ? undefined : `fails ${reference}${reason ? `: ${reason}` : ""}`;
  };
}

async function inTime<Result>(task: () => Result | Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, TIME_LIMIT_MS, `It took over ${TIME_LIMIT_MS / 1000} s.`);
  });
  try {
    return await Promise.race([task(), late]);
  } finally {
    clearTimeout(timer);
  }
}
