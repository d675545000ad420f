import { check, formatExample, repair, rules } from "@zerolayer/validate";
import { describe, expect, test } from "vitest";

test("no two rules share an id", () => {
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
});

describe.each(rules)("$id", ({ id, status, repairable, failing, passing }) => {
  test("finds its failing example", () => {
    const { diagnostics } = check(failing.request, failing.options);
    expect(diagnostics[0]).toMatchObject({ rule: id, status });
    expect(formatExample(failing).length).toBeLessThan(2500);
  });

  test("finds nothing in its passing example", () => {
    expect(check(passing.request, passing.options).diagnostics).toEqual([]);
  });

  test(repairable ? "is repaired" : "is left alone by repair", () => {
    const { request, changes, valid } = repair(failing.request, failing.options);
    if (repairable) expect([changes[0]?.rule, valid]).toEqual([id, true]);
    else expect(request).toBe(failing.request);
  });
});
