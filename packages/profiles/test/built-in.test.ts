import { type Param, render } from "@zerolayer/profiles";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { everything, setOf } from "./support.ts";

const set = setOf();

/** Several values that the param takes. */
function samplesOf({ schema, accepts }: Param) {
  const tries = [true, false, 0, 1, 2, 3, 100, 200, "DE", "FR", "2025"];
  return schema.enum ?? tries.filter(accepts);
}

describe.each(set.all)("$id", (profile) => {
  const textOf = (given: object) => render(profile, given, everything).text;

  test("has a short rendering", () => {
    expect(textOf({ low_context: true }).length).toBeLessThan(textOf({}).length * 0.7);
  });

  test("uses each param that is only an instruction, and leaves no stray lines", () => {
    for (const param of profile.params.values()) {
      const texts = samplesOf(param).map((value) => textOf({ [param.name]: value }));
      if (!param.enforced)
        expect(new Set([textOf({}), ...texts]).size, param.name).toBeGreaterThan(1);
      for (const text of texts) expect(text).not.toMatch(/\n{3}| \n|[{}]/);
    }
  });

  test("lists a JSON Schema that its defaults meet", () => {
    const ajv = new Ajv({ keywords: ["x-restricted"] });
    expect(ajv.validate(set.describe(profile).params, { ...render(profile).params })).toBe(true);
  });
});

// Users' locks hold these hashes. After a release, add a version instead of updating one here.
test("the built-in versions do not change", () => {
  expect(Object.fromEntries(set.all.map(({ id, hash }) => [id, hash]))).toMatchSnapshot();
});
