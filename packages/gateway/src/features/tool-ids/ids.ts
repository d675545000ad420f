// A signed id contains the upstream's own id, so the gateway stores nothing. On the way out, each
// call's id is replaced with a signed one. On the way in, each is verified against the call that
// carries it, and the upstream's id is put back. signer.ts has the format.

import type { JsonObject } from "@zerolayer/wire/json";
import { findModel, hasType } from "@zerolayer/wire/prompt";
import type { Call } from "../../core/call.ts";
import { badRequest } from "../../core/errors.ts";
import { exactly } from "../../core/exact.ts";
import { isGatewayToolCall, modelOf } from "../../core/fields.ts";
import { type Binding, IdSigner } from "./signer.ts";

/** Long enough for a person to approve a call on the next day. */
const LIFETIME_SECONDS = 24 * 3600;

/** Calls that Anthropic's servers run are not signed, since Anthropic checks those itself. */
export function isSignedCall(block: unknown): block is JsonObject {
  return hasType(block, "tool_use") || isGatewayToolCall(block);
}

/** Swaps ids in one request and its answer. A result follows its call, and takes the same id. */
export class ToolIds {
  readonly #call: Call;
  readonly #signer: IdSigner;
  readonly #signed = new Map<unknown, string>();
  readonly #opened = new Map<unknown, string>();
  readonly #unconfirmed: [place: string, confirm: () => Promise<string | undefined>][] = [];

  constructor(call: Call) {
    const { account, accountSecrets, idKeys } = call.exchange.caller;
    this.#call = call;
    this.#signer = new IdSigner(account, accountSecrets, idKeys);
  }

  /** A block of the answer, as the caller gets it. */
  sign(block: unknown): unknown {
    if (!isSignedCall(block)) return withResultId(block, this.#signed);
    const expires = Math.floor(Date.now() / 1000) + LIFETIME_SECONDS;
    const id = this.#signer.sign(String(block.id), this.#bindingOf(block), expires);
    this.#signed.set(block.id, id);
    return { ...block, id };
  }

  /**
   * A block of the request, as the upstream gets it. Only a call that `isAnswered` now can expire.
   * The result must not be sent on until `confirm` has resolved.
   */
  open(block: unknown, place: string, isAnswered: boolean): unknown {
    if (hasType(block, "tool_result") && !this.#opened.has(block.tool_use_id)) {
      throw invalid(`${place}.tool_use_id`, "No call before it has this id.");
    }
    if (!isSignedCall(block)) return withResultId(block, this.#opened);
    const verdict = this.#signer.verify(String(block.id), this.#bindingOf(block));
    if ("fault" in verdict) throw changed(place, verdict.fault);
    if (verdict.confirm) this.#unconfirmed.push([place, verdict.confirm]);
    if (isAnswered && block.type === "tool_use" && verdict.expires < Date.now() / 1000) {
      throw invalid(
        `${place}.id`,
        "It has expired, as a call must be answered within 24 hours. Leave this turn out, and ask again.",
      );
    }
    this.#opened.set(block.id, verdict.upstreamId);
    return { ...block, id: verdict.upstreamId };
  }

  /**
   * Checks the signatures that `open` met for the first time, and throws if one is wrong. They are
   * checked in turn and off the main thread, so that a long conversation stalls no other caller.
   */
  async confirm(): Promise<void> {
    for (const [place, confirm] of this.#unconfirmed.splice(0)) {
      this.#call.exchange.request.signal.throwIfAborted();
      const fault = await confirm();
      if (fault) throw changed(place, fault);
    }
  }

  #bindingOf({ name, toolset_name, input }: JsonObject): Binding {
    const { body, exchange } = this.#call;
    return {
      // An answer names the model by its id, though the request may have used an alias.
      model: findModel(modelOf(body))?.id ?? body.get("model"),
      profile: exchange.record.profile?.name,
      tool: [name, toolset_name],
      input: hasBigInteger(input) ? exactly(input) : input,
    };
  }
}

/** Whether parsing may have rounded an integer in a value. */
function hasBigInteger(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === "object" && value !== null && Object.values(value).some(hasBigInteger);
}

function withResultId(block: unknown, ids: ReadonlyMap<unknown, string>): unknown {
  const isResult = hasType(block, "tool_result") || hasType(block, "mcp_tool_result");
  const tool_use_id = isResult && ids.get((block as JsonObject).tool_use_id);
  return tool_use_id ? { ...(block as JsonObject), tool_use_id } : block;
}

function changed(place: string, fault: string): Error {
  const cure = "Send a call back as it came, with the same model and profile.";
  return invalid(`${place}.id`, `${fault} ${cure}`);
}

function invalid(place: string, reason: string): Error {
  return badRequest("invalid_tool_use_id", `Invalid tool_use_id at ${place}: ${reason}`);
}
