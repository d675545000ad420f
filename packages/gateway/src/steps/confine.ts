import { badRequest } from "../errors.ts";
import { refuseSharedFields } from "../keys/grants.ts";
import { isUntouched, type Step } from "../pipeline.ts";

/** The fields that the gateway's promises rest on. */
const RELIED_ON = new Set(["container", "max_tokens", "messages", "system", "thread", "tools"]);

/** Closes the ways by which a body could mean more to the upstream than it does to the gateway. */
export const confine: Step = (call, next) => {
  if (isUntouched(call)) return next(call);
  const { body, exchange } = call;
  if (body.thread !== undefined && body.thread !== null) {
    // The official tool runner knows this code, and carries on without a thread.
    const message =
      "thread: The gateway cannot apply its profiles, keys or short forms to a thread's later turns. Leave `thread` out, and send the whole conversation.";
    throw badRequest("thread_unsupported_request", message);
  }
  call.document.refuseDuplicateKeys();
  for (const key of Object.keys(body)) {
    // Servers written in Go match keys whatever their case, so `System` would replace `system`.
    const folded = key.toUpperCase().toLowerCase();
    if (folded === key || !RELIED_ON.has(folded)) continue;
    throw badRequest(
      "ambiguous_key",
      `${key}: Some servers read this as \`${folded}\`. Write that.`,
    );
  }
  refuseSharedFields(body, exchange.caller);
  return next(call);
};
