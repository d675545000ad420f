// Parsing is slow, so a file's text first decides whether it could send a prompt at all.

import type { Project } from "../project.ts";
import { MENTIONS_AI_SDK } from "./ai-sdk.ts";
import { mentionsLangChain } from "./langchain.ts";

const PROMPT =
  /sys(tem)?[_-]?(\w*prompt|message|msg|instruction|content|template|role)|["'`](--)?(system|developer)["'`]|(role|type)([._]|["']?\s*[:=]\s*)?system|([._]|set|with)system\b|\b(system|instructions?|preamble|backstory)["']?\s*[:=]|agent[_-]sdk|developer_?message|@\w+\.instructions/i;
const CALLS_SDK = /messages\s*\.\s*(create|stream|parse|count_?tokens|tool_?runner|with_|new)/i;
const MODEL = /anthropic|claude|openai|\/v1\/messages|chat\/completions|llm\b/i;
const SYSTEM_FIELD =
  /system[_-]?(prompt|message)|["':]system\\?["',]|\bsystem(: | ?=|\()|[.:]System\b/i;
const OTHER_LANGUAGE =
  /\.(vue|svelte|astro|html|ipynb|rb|php|java|kt|scala|cs|rs|swift|dart|exs?|lua|sh|c|cc|cpp)$/;

export function mayHaveSite(source: string): boolean {
  if ([PROMPT, MENTIONS_AI_SDK, CALLS_SDK].some((pattern) => pattern.test(source))) return true;
  return mentionsLangChain(source) || (/messages/i.test(source) && MODEL.test(source));
}

/** Whether a file seems to send a prompt, in a language that has no parser here. */
export function isUnreadable(file: string, project: Project): boolean {
  const hasNoEnding = !/\.[^/]*$/.test(file);
  const source = hasNoEnding || OTHER_LANGUAGE.test(file) ? project.peek(file) : "";
  if (hasNoEnding && !source.startsWith("#!")) return false;
  const isCode = !file.endsWith(".html") || /fetch\(|\.create\(/.test(source);
  return isCode && MODEL.test(source) && SYSTEM_FIELD.test(source);
}
