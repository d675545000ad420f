import type { Policy } from "@zerolayer/profiles";
import type { ZerolayerError } from "@zerolayer/wire";
import { isObject, type JsonObject, listOf, mapChanged } from "@zerolayer/wire/json";
import { type JsonDocument, ROOT } from "@zerolayer/wire/json/document";
import { isServerTool, protectiveModelFacts } from "@zerolayer/wire/prompt";
import type { Call } from "../../core/call.ts";
import { badRequest } from "../../core/errors.ts";
import { ContentGuard } from "./content-guard.ts";
import { hitsOf } from "./hits.ts";
import { matcherFor } from "./match/matcher.ts";
import { type Pausable, runInTurns } from "./match/slices.ts";
import { guardingParsed, guardingUnparsed } from "./messages.ts";
import { Scanner } from "./scan.ts";
import { isClear } from "./screen.ts";
import { Stop } from "./stop.ts";

/**
 * Returns the call as the upstream may see it, or a promise of that if scanning takes long. A match
 * that blocks the call is a `Stop`, thrown or as the promise's rejection. `notes` are texts that the
 * gateway itself has put into the prompt.
 */
export function guardRequest(call: Call, policy: Policy, ...notes: string[]): Call | Promise<Call> {
  return runInTurns(guarding(call, policy, notes));
}

function* guarding(call: Call, policy: Policy, notes: string[]): Pausable<Call> {
  const { body, selection, exchange } = call;
  const matcher = matcherFor(policy.guards, "input");
  const unparsed = matcher.guards.length > 0 ? body.unparsedItems("messages") : undefined;
  yield* checkingJson(body, unparsed && "messages");
  const changes = withoutThinkingShown({
    thinking: body.get("thinking"),
    model: body.get("model"),
  });
  const fallbacks = body.get("fallbacks");
  if (Array.isArray(fallbacks)) {
    changes.fallbacks = mapChanged(fallbacks, (each) =>
      isObject(each) && each.thinking ? { ...each, ...withoutThinkingShown(each) } : each,
    );
  }
  if (matcher.guards.length === 0) return { ...call, body: body.with(changes) };

  const { main, turns } = selection ?? {};
  const renderings = [...new Set(turns?.values()), ...(main ? [main] : [])];
  // A profile may name what its guards watch for, so its text is not read. Its params have been.
  const trusted = [...notes, ...renderings.map(({ text }) => text)];
  const options = { allowUnscanned: policy.allowUnscanned, trusted };
  const onHit = hitsOf(exchange.record, "input");
  const scanner = new Scanner({ matcher, onHit, account: exchange.caller.account });
  const read = <Result>(walk: (guard: ContentGuard) => Result): Pausable<Result> =>
    scanner.scanning((texts) => walk(new ContentGuard(texts, options)));
  const guardMessage = (message: unknown, index: number): Pausable<unknown> =>
    read((guard) =>
      at(`messages.${index}`, () =>
        isObject(message) ? guard.fields(message, "role") : guard.value(message),
      ),
    );

  Object.assign(changes, yield* read((guard) => guardSettings(body, guard)));
  const messages = yield* unparsed
    ? guardingUnparsed(body, unparsed, matcher, guardMessage)
    : guardingParsed(body.get("messages"), guardMessage);
  if (messages !== undefined) changes.messages = messages;
  return { ...call, body: body.with(changes) };
}

/** Throws a 400 for a repeated key or a bad string in any field but `except`, read or not. */
function* checkingJson(body: JsonDocument, except: string | undefined): Pausable<undefined> {
  const { outline } = body;
  for (const key of outline.childrenOf(ROOT)) {
    const value = outline.valueAt(key);
    if (body.isParsed(value) || (except && outline.is(key, except))) continue;
    if (!isClear(outline, value)) body.parseAt(value);
    yield;
  }
}

/** Returns the body's readable fields with their matches redacted, apart from a list of messages. */
function guardSettings(body: JsonDocument, guard: ContentGuard): JsonObject {
  const { outline } = body;
  // Only a tool that has a type can be a server tool.
  const tools =
    body
      .unparsedItems("tools")
      ?.map((tool) => outline.member(tool, "type") && body.parseAt(tool)) ??
    listOf(body.get("tools"));
  for (const [index, tool] of tools.entries()) {
    if (!isServerTool(tool)) continue;
    at(`tools.${index}`, () => guard.unreadable("what a server tool sends and gets"));
  }
  for (const key of ["mcp_servers", "container"]) {
    const value = body.get(key);
    const isEmpty = !value || (Array.isArray(value) && value.length === 0);
    if (!isEmpty) at(key, () => guard.unreadable("what runs at the upstream"));
  }
  const changes: JsonObject = {};
  for (const key of ["system", "compaction", "context_management"]) {
    const value = body.get(key);
    if (value) changes[key] = at(key, () => guard.content(value));
  }
  const messages = body.unparsedItems("messages") ? [] : body.get("messages");
  if (!Array.isArray(messages)) changes.messages = at("messages", () => guard.value(messages));
  return changes;
}

export function blocked(cause: string): ZerolayerError {
  return badRequest("guard_blocked", `${cause} Take the match out.`);
}

/** Runs `read`, and adds the place to the message of any `Stop` that it throws. */
function at<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    if (error.guard) throw new Stop(`${place}: ${error.message}`, error.guard);
    const message = `${place}: ${error.message} Leave it out, or set \`allow_unscanned: true\` in the profile.`;
    throw badRequest("unscanned_input", message);
  }
}

/** Thinking cannot be redacted without breaking its signature, so only the signature is asked for. */
function withoutThinkingShown({ thinking: stated, model }: JsonObject): JsonObject {
  const facts = typeof model === "string" ? protectiveModelFacts(model)?.thinking : undefined;
  // Leave the request unchanged if its thinking would be omitted anyway.
  if (!stated && facts?.default_display === "omitted") return {};
  const thinking = stated ?? { type: facts?.default_type };
  const thinks =
    isObject(thinking) && (thinking.type === "adaptive" || thinking.type === "enabled");
  return thinks ? { thinking: { ...thinking, display: "omitted" } } : {};
}
