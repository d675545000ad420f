import type { ErrorDetails } from "@zerolayer/schema";
import type { Key } from "./shape/fault.ts";

export type Severity = "error" | "warning";

/** One finding about a request. */
export interface Diagnostic {
  /** The rule's id, which `zerolayer explain` takes. */
  rule: string;
  /** An error is a request that the API refuses. A warning is one that it may refuse. */
  severity: Severity;
  /** The place as the API names it, such as `messages.2.content.0`. */
  path: string;
  message: string;
  /** The cure. */
  hint: string;
  /** The HTTP status with which the API refuses it. */
  status: number;
  /** The keys that lead to the place in the JSON, which may be more exact than `path`. */
  location: Key[];
  /** What the API puts in `error.details`, where clients act on it. */
  details?: ErrorDetails;
}

export interface CheckResult {
  /** No diagnostic is an error. */
  valid: boolean;
  diagnostics: Diagnostic[];
}
