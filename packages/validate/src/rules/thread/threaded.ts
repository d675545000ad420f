import { example } from "../../examples.ts";
import type { Example } from "../../rule.ts";

export const THREADS = "message-threads-2026-08-12";

/** An example that continues a thread. */
export function continuing(fields: Record<string, unknown>): Example {
  const thread = { type: "continue", previous_message_id: "msg_1" };
  return example({ thread, ...fields }, { betas: [THREADS] });
}
