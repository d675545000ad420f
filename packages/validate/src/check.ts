import type { CheckResult, Diagnostic } from "./diagnostic.ts";
import { type Found, inspect } from "./inspect.ts";
import type { CheckOptions } from "./options.ts";

/** Finds every reason for which the API would refuse a request. It never throws. */
export function check(request: unknown, options: CheckOptions = {}): CheckResult {
  return resultOf(inspect(request, options));
}

export function resultOf(found: Found[]): CheckResult {
  const diagnostics = found.map(
    ({ rule, base, at, path = at.join("."), message, hint, severity, details }): Diagnostic => ({
      rule: rule.id,
      severity: severity ?? "error",
      path: (path ? [...base, path] : base).join("."),
      message,
      hint: hint ?? rule.cure,
      status: rule.status ?? 400,
      location: [...base, ...at],
      ...(details && { details }),
    }),
  );
  return { valid: diagnostics.every(({ severity }) => severity !== "error"), diagnostics };
}
