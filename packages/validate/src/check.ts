import type { ModelTable } from "@zerolayer/schema/models";
import { hasBeta } from "@zerolayer/wire";
import type { CheckResult, Diagnostic } from "./diagnostic.ts";
import { paramShapes } from "./gen/messages.ts";
import { cureOf } from "./shape/cure.ts";
import type { Fault } from "./shape/fault.ts";

export interface CheckOptions {
  /** The route that the request is for. `createMessage` by default. */
  route?: keyof typeof paramShapes;
  /** The `anthropic-version` header. Without it, what depends on the version is a warning. */
  apiVersion?: string;
  /** The `anthropic-beta` header; `[]` for none. Without it, what needs a beta is a warning. */
  betas?: readonly string[];
  /** The day that decides which models are retired. By default the table's own, never the clock's. */
  asOf?: string;
  /** A model table to use in place of the built-in one. */
  models?: ModelTable;
}

/** Finds every reason for which the API would refuse a request. */
export function check(request: unknown, options: CheckOptions = {}): CheckResult {
  const faults = paramShapes[options.route ?? "createMessage"](request) ?? [];
  const diagnostics = faults.flatMap((fault): Diagnostic | [] => {
    const severity = severityOf(fault, options);
    if (!severity) return [];
    const { kind, path, message, location } = fault;
    return {
      rule: `shape-${kind}`,
      severity,
      path: path.join("."),
      message,
      hint: cureOf(fault),
      status: 400,
      location,
    };
  });
  return { valid: diagnostics.every(({ severity }) => severity !== "error"), diagnostics };
}

function severityOf(
  fault: Fault,
  { apiVersion, betas }: CheckOptions,
): Diagnostic["severity"] | undefined {
  if (fault.betas) {
    if (!betas) return "warning";
    return fault.betas.some((beta) => hasBeta(betas, beta)) ? undefined : "error";
  }
  if (fault.removedIn) {
    if (!apiVersion) return "warning";
    return apiVersion < fault.removedIn ? undefined : "error";
  }
  return "error";
}
