import type { AdvisorContent } from "@zerolayer/schema/beta";
import { findModel } from "@zerolayer/wire/prompt";
import type { Run } from "./run.ts";

/** The advice of Opus 5 and the models above it is encrypted. */
const FIRST_ENCRYPTED_RANK = 5;

export function advise({
  text = "This is the mock's advice.",
  options,
  uses,
}: Run): AdvisorContent {
  if (uses > Number(options.max_uses ?? Infinity)) {
    return { type: "advisor_tool_result_error", error_code: "max_uses_exceeded" };
  }
  const rank = findModel(`${options.model}`)?.advisor_rank ?? FIRST_ENCRYPTED_RANK;
  if (rank < FIRST_ENCRYPTED_RANK) return { type: "advisor_result", text, stop_reason: "end_turn" };
  const encrypted_content = Buffer.from(text).toString("base64");
  return { type: "advisor_redacted_result", encrypted_content, stop_reason: "end_turn" };
}
