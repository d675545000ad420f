import { setMaxListeners } from "node:events";
import { ZerolayerError } from "@zerolayer/wire";
import { type Answer, rewrite } from "../../core/answer.ts";
import type { Call } from "../../core/call.ts";
import { badRequest } from "../../core/errors.ts";
import { mentions, SERVER_NAME } from "../../core/fields.ts";
import type { Feature, Send } from "../../core/pipeline.ts";
import type { Store } from "../../core/store.ts";
import { type GuardResult, Loop } from "./loop/loop.ts";
import { refuseRepeat } from "./loop/repeats.ts";
import { runLoop } from "./loop/run.ts";
import { offerTools } from "./offer.ts";
import type { Tools } from "./tool.ts";
import type { Toolbox } from "./toolbox.ts";

/**
 * Offers the model the gateway's tools, and calls the upstream until it asks for no more of them.
 * The steps after this one see each of those calls.
 */
export function tools(toolbox: Toolbox, store: Store, guardResult: GuardResult): Feature {
  async function loop(call: Call, offered: Tools, send: Send): Promise<Answer> {
    // Every turn and every tool listens for the caller's leaving.
    setMaxListeners(0, call.exchange.request.signal);
    const hasEffects = [...offered.values()].some(({ idempotent }) => !idempotent);
    const claimRun = hasEffects ? await refuseRepeat(call, store) : undefined;
    const first = await send(call);
    if (first.kind === "opaque") {
      if (first.status >= 300) return first;
      const message =
        "The upstream's answer is compressed or is no message, so its tools cannot run.";
      throw new ZerolayerError("upstream_failed", message, { status: 502 });
    }
    const { maxTurns } = toolbox;
    const state = new Loop(call, { tools: offered, send, maxTurns, claimRun, guardResult });
    return rewrite(first, (events) => runLoop(state, events));
  }

  return offering(toolbox, loop);
}

/** An entry of a batch may send earlier calls of gateway tools back, but can make no new ones. */
export function toolsInBatch(toolbox: Toolbox): Feature {
  return offering(toolbox, (_, offered) => {
    const message = `A batch cannot call gateway tools, and this entry or its profile offers \`${[...offered.keys()][0]}\`. Send it as a single message.`;
    throw badRequest("not_batchable", message);
  });
}

/** `loop` takes over each call that offers gateway tools. */
function offering(
  toolbox: Toolbox,
  loop: (call: Call, offered: Tools, send: Send) => Promise<Answer>,
): Feature {
  return ({ selection }) => {
    const isListed = Boolean(selection?.policy.tools.length);
    return (given, next) => {
      // A search of the bytes skips most requests: any use of gateway tools contains one of these
      // words.
      const mayUse =
        isListed || mentions(given.body, "gateway") || mentions(given.body, SERVER_NAME);
      if (!mayUse) return next(given);
      const { body, offered } = offerTools(given, toolbox.tools);
      const call = { ...given, body };
      return offered && !call.counting ? loop(call, offered, next) : next(call);
    };
  };
}
