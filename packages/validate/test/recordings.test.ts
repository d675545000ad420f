import { noRecordings, readRecordings } from "@zerolayer/testing";
import { check } from "@zerolayer/validate";
import { describe, expect, test } from "vitest";

describe.skipIf(noRecordings)("recorded traffic (needs ZEROLAYER_RECORDINGS)", () => {
  test("no request that got a 200 has an error", () => {
    const accepted = readRecordings().filter(({ status }) => status === 200);
    const errors = accepted.flatMap(({ source, path, request }) => {
      const route = path.includes("count_tokens") ? "countTokens" : "createMessage";
      const { diagnostics } = check(request, {
        route,
        apiVersion: "2023-06-01",
        asOf: "2025-01-01",
      });
      return diagnostics
        .filter(({ severity }) => severity === "error")
        .map((each) => ({ source, ...each }));
    });
    expect(accepted.length).toBeGreaterThan(0);
    expect(errors).toEqual([]);
  });
});
