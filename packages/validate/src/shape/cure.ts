import { nearest } from "@zerolayer/wire";
import type { Fault } from "./fault.ts";

/** What to do about a fault. */
export function cureOf({ kind, location, found, allowed, betas, removedIn }: Fault): string {
  const meant = typeof found === "string" && allowed && nearest(found, allowed);
  if (meant) return `Did you mean \`${meant}\`?`;
  switch (kind) {
    case "missing":
      return `Add \`${location.at(-1)}\`.`;
    case "extra":
      return `Remove it. The fields here are: ${allowed?.join(", ")}.`;
    case "value":
    case "tag":
      return "Use one of the values listed.";
    case "type":
      return "Change the value to that type, or leave the field out if it is optional.";
    case "range":
    case "length":
      return "Bring the value within that limit.";
    case "pattern":
      return "Use only what the pattern allows.";
    case "beta":
      return `Send the header \`anthropic-beta: ${betas?.[0]}\`.`;
    case "removed":
      return `Remove it, or send an \`anthropic-version\` before ${removedIn}.`;
  }
}
