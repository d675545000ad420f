import { check } from "@zerolayer/validate";

export * from "../../src/examples.ts";

export const request = (messages: unknown[], fields = {}) => ({
  model: "claude-opus-5",
  max_tokens: 4096,
  messages,
  ...fields,
});

/** Each finding as `rule path`, with a question mark after a warning. */
export function findings(...args: Parameters<typeof check>) {
  return check(...args).diagnostics.map(
    ({ rule, path, severity }) => `${rule} ${path}`.trim() + (severity === "warning" ? "?" : ""),
  );
}
