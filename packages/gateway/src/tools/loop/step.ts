import { setMaxListeners } from "node:events";
import type { Store } from "../../limits/store.ts";
import type { Step } from "../../pipeline.ts";
import { Loop } from "./loop.ts";
import { refuseRepeat } from "./repeats.ts";
import { streamedLoop } from "./streamed.ts";
import { wholeLoop } from "./whole.ts";

/** Calls the upstream until it asks for no more gateway tools. The steps after it see each call. */
export function toolLoop(maxTurns: number, store: Store): Step {
  return async (call, next) => {
    const { tools, counting, exchange } = call;
    if (!tools || counting) return next(call);
    // Every turn and every tool listens for the caller's leaving.
    setMaxListeners(0, exchange.request.signal);
    const hasEffects = [...tools.values()].some(({ idempotent }) => !idempotent);
    const loop = new Loop(
      call,
      next,
      maxTurns,
      hasEffects ? await refuseRepeat(call, store) : undefined,
    );

    const first = await next(call);
    if (first.kind === "stream") return { ...first, chunks: streamedLoop(loop, first.chunks) };
    return first.kind === "json" ? wholeLoop(loop, first) : first;
  };
}
