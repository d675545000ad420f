import {
  apiErrorTypes,
  type Explanation,
  errorCodes,
  mockRules,
} from "@zerolayer/schema/error-table";
import { type Blocks, code, table } from "./markdown.ts";

function tableOf(section: Record<string, Explanation>): string {
  const rows = Object.entries(section).map(([name, { status, by, cause, cure }]) => {
    return [code(name), status, by.join(", "), cause, cure];
  });
  return table(["Code", "Status", "From", "Cause", "What to do"], rows);
}

export function errorsPage(): Blocks {
  return [
    "# Errors",
    "Every error has a code that names its cause. Branch on the code; the message is for people. Over HTTP the code is `error.details.error_code`, and in the SDKs it is the error's `code`. `zerolayer explain CODE` prints an entry of this page.",
    "A request that breaks one of [the checker's rules](rules.md) is refused with the rule's id as its code. An SDK passes on any code that a server sends, so expect some that are not listed here.",
    "Once a tool has run or an answer has been paid for, the gateway sends any error with `x-should-retry: false`, and turns a 429 or 5xx into a 422, because many clients retry by the status alone. The code stays the same. After a stream has begun, an error comes as an `error` event.",
    "## Codes",
    tableOf(errorCodes),
    "## Rules that only the mock applies",
    "The API enforces these too. The checker cannot, because they depend on earlier answers or on a count of tokens.",
    tableOf(mockRules),
    "## The API's error types",
    "Where an error has no code, its type stands in. The mock sends these when a script or chaos asks for a failure.",
    tableOf(apiErrorTypes),
  ];
}
