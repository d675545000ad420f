import { combinePolicies, render } from "@zerolayer/profiles";
import { expect, test } from "vitest";
import { everything, failure, file, params, setOf } from "./support.ts";

function policy(name: string, head: string) {
  return render(setOf(file(name, "", head)).get(name)).policy;
}

const gdpr = (given: object) => render(setOf().get("gdpr-strict"), given, everything).policy;

test.each([
  [0, []],
  [0.01, ["email", "phone", "card", "iban"]],
  [0.5, ["email", "phone", "card", "iban", "national_id", "ip_address"]],
])("a redaction level of %d detects %j", (level, detectors) => {
  const { guards, allowUnscanned } = gdpr({ pii_redaction_level: level });
  expect(guards.flatMap(({ detect }) => detect)).toEqual(detectors);
  expect(allowUnscanned).toBe(level === 0);
});

test("consent is lacking until it is given or waived", () => {
  expect(gdpr({}).lacksConsent).toBe("gdpr-strict@1");
  expect(gdpr({ user_consent: true }).lacksConsent).toBeUndefined();
  expect(gdpr({ consent_required: false }).lacksConsent).toBeUndefined();
});

test("two profiles add up, and neither loosens the other", () => {
  const loose = policy(
    "loose",
    `${params({ max_context_window: { default: 900 }, pii_redaction_level: { default: 0.1 } })}
allow_unscanned: true
exempt_tools: [mail]
tools: [mail]
guards: [{ name: codes, patterns: [X1], action: restart, instruction: No codes. }]`,
  );
  const fast = render(setOf().get("low-latency")).policy;
  expect(combinePolicies(loose, fast)).toMatchObject({
    allowUnscanned: true,
    maxContextWindow: 900,
  });
  for (const both of [combinePolicies(loose, gdpr({})), combinePolicies(gdpr({}), loose)]) {
    expect(both).toMatchObject({
      allowUnscanned: false,
      lacksConsent: "gdpr-strict@1",
      tools: ["mail"],
    });
    expect(both.guards).toMatchObject([
      { name: "pii_redaction_level", detect: { length: 6 }, exemptTools: [] },
      { name: "codes", direction: "output", exemptTools: ["mail"], profile: "loose@1" },
    ]);
  }
  expect(combinePolicies(loose, loose)).toEqual(loose);
});

test.each([
  [params({ output_format: { default: "json" } }), params({ output_format: { default: "text" } })],
  [
    "guards: [{ name: g, detect: [card], action: block }]",
    "guards: [{ name: g, detect: [card], action: redact }]",
  ],
])("%s conflicts with %s", (a, b) => {
  const error = failure(() => combinePolicies(policy("a", a), policy("b", b)));
  expect(error).toMatchObject({ status: 400, message: expect.stringContaining("`a@1` and `b@1`") });
});
