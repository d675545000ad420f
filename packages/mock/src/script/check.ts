import type { Match, Script, Turn } from "@zerolayer/schema/mock";
import { cureOf, isGate, type Key, type Shape } from "@zerolayer/validate";
import type { Problem } from "@zerolayer/validate/document";
import * as shapes from "@zerolayer/validate/shapes/mock";
import { type ErrorCode, messageOf, ZerolayerError } from "@zerolayer/wire";
import { parseKeepingDigits, stringifyReplacing } from "@zerolayer/wire/json";

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const FRAMING_HEADER = /^(content-length|transfer-encoding)$/i;

const within = (location: Key[], problems: Problem[]): Problem[] =>
  problems.map((problem) => ({ ...problem, location: [...location, ...problem.location] }));

export function shapeProblems<Value>(value: unknown, shape: Shape<Value>): Problem[] {
  const faults = shape(value)?.filter((fault) => !isGate(fault)) ?? [];
  return faults.map((fault) => ({ ...fault, message: `${fault.message}. ${cureOf(fault)}` }));
}

export function scriptProblems(script: unknown): Problem[] {
  const misshapen = shapeProblems(script, shapes.Script);
  if (misshapen.length > 0) return misshapen;
  return ((script as Script).rules ?? []).flatMap(({ when = {}, turns }, rule) => [
    ...within(["rules", rule, "when"], patternProblems(when)),
    ...turns.flatMap((turn, at) => within(["rules", rule, "turns", at], turnProblems(turn))),
  ]);
}

function patternProblems(match: Match): Problem[] {
  return (["user", "system", "model", "result"] as const).flatMap((name) => {
    const text = match[name];
    try {
      if (typeof text === "object" && !Array.isArray(text)) RegExp(text.pattern, text.flags);
      return [];
    } catch (error) {
      return [{ location: [name, "pattern"], message: messageOf(error) }];
    }
  });
}

/** What a turn's shape allows, but makes no sense. */
function turnProblems(turn: Turn | string): Problem[] {
  if (typeof turn === "string") return [];
  const { text, json, content, tool_calls, error, faults = [], headers = {} } = turn;
  const problems: Problem[] = [];
  const add = (key: string, message: string): unknown =>
    problems.push({ location: [key], message });

  if (text !== undefined && json !== undefined)
    add("json", "A turn has `text` or `json`. Keep one.");
  if (error && (text ?? json ?? content ?? tool_calls) && !faults.includes("error_event")) {
    add(
      "error",
      "An error has no content. Give it a turn of its own, or add the fault error_event.",
    );
  }
  const callsServer = tool_calls || content?.some(({ type }) => type === "server_tool_use");
  if (faults.includes("close_after_server_tool") && !callsServer) {
    add(
      "faults",
      "close_after_server_tool needs a server_tool_use block. Add one to `content`, or a call to `tool_calls`.",
    );
  }
  for (const name of Object.keys(headers)) {
    if (!HEADER_NAME.test(name) || FRAMING_HEADER.test(name)) {
      add("headers", `A script cannot set a header named "${name}". Remove it.`);
    }
  }
  return problems;
}

export function refuse(problems: Problem[], code: ErrorCode = "invalid_script"): void {
  if (problems.length === 0) return;
  const lines = problems
    .slice(0, 20)
    .map(({ location, message }) =>
      location.length ? `${location.join(".")}: ${message}` : message,
    );
  throw new ZerolayerError(code, lines.join("\n"), { status: 400 });
}

/** A copy as JSON would carry it, so that later edits to the original change nothing. */
function toData<Value>(value: Value): Value {
  const spell = (_key: string, inner: unknown): unknown =>
    inner instanceof RegExp
      ? { pattern: inner.source, flags: inner.flags.replace(/[dgy]/g, "") }
      : inner;
  return typeof value === "object"
    ? (parseKeepingDigits(stringifyReplacing(value, spell)) as Value)
    : value;
}

export function checkedScript(value: unknown): Script {
  const script = toData(value);
  refuse(scriptProblems(script));
  return script as Script;
}

export function checkedTurn(value: unknown): Turn {
  const turn = toData(value);
  refuse(shapeProblems(turn, shapes.Turn));
  refuse(turnProblems(turn as Turn));
  return turn as Turn;
}
