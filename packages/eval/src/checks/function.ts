import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "@zerolayer/wire";
import { fieldsOf } from "@zerolayer/wire/json";
import type { Answer } from "../ask/answer.ts";
import type { Case } from "../suite/suite.ts";
import type { Check } from "./compile.ts";
import { ModuleThread } from "./module-thread.ts";

/** What a `function` check names. If it throws, the case counts neither as passed nor as wrong. */
export type CheckFunction = (
  answer: Pick<Answer, "text" | "toolCalls" | "stopReason">,
  asked: Pick<Case, "name" | "messages" | "params" | "tags" | "data">,
) => CheckResult | Promise<CheckResult>;
type CheckResult = boolean | { pass: boolean; reason?: string };

/** The modules of one suite by their URL, so that the functions of a file share its state. */
export type Modules = Map<string, ModuleThread>;

/** Imports `FILE` or `FILE#EXPORT`, and throws unless that is a function. */
export async function importFunction(
  reference: string,
  folder: string,
  modules: Modules,
): Promise<Check> {
  const [, file = reference, exported = "default"] = /^(.+)#([\w$]+)$/.exec(reference) ?? [];
  const url = pathToFileURL(resolve(folder, file)).href;
  const module = modules.get(url) ?? new ModuleThread(url);
  modules.set(url, module);
  const isExported = await module.exports(exported).catch((error) => {
    const cause = messageOf(error).replace(/ imported from .*/s, "");
    throw new Error(`The module cannot be loaded: ${cause}`);
  });
  if (!isExported) throw new Error(`\`${exported}\` is no function that ${file} exports.`);

  return async ({ text, toolCalls, stopReason }, asked, signal) => {
    const { name, messages, params, tags, data } = asked;
    const args: Parameters<CheckFunction> = [
      { text, toolCalls, stopReason },
      { name, messages, params, tags, data },
    ];
    const result = await module.call(exported, args, signal).catch((error) => {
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
