import { describeRange, describeUse, type Param, render } from "@zerolayer/profiles";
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

test("the reference is up to date (`vitest run -u` rewrites it)", async () => {
  const row = (...cells: unknown[]) =>
    `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  const sections = set
    .latest()
    .toSorted((a, b) => Number(b.name === "default") - Number(a.name === "default"))
    .map((profile) => {
      const { id, description, parent, defaults } = profile;
      const own = [...profile.params.values()].filter(({ name }) => !parent?.params.has(name));
      const settings = Object.entries(defaults).map(
        ([key, value]) => `\`${key}: ${JSON.stringify(value)}\``,
      );
      const table = own.map((param) =>
        row(
          `\`${param.name}\``,
          describeRange(param.schema),
          describeUse(param),
          param.schema.description,
        ),
      );
      return [
        `## ${id}`,
        parent
          ? `${description} It extends \`${parent.id}\`, and takes its params too.`
          : description,
        settings.length > 0 && `Request defaults: ${settings.join(", ")}.`,
        own.length > 0 &&
          [row("Param", "Values", "Use", "Meaning"), "|---|---|---|---|", ...table].join("\n"),
      ];
    });
  const page = [
    "<!-- biome-ignore-all format: packages/profiles/test/built-in.test.ts generates this page. -->",
    "# Built-in profiles",
    "These are starting points to read and extend. They are not legal, tax or financial advice, and using one does not make an application comply with any law or safe for children. `zerolayer profiles show NAME` prints a profile's instructions, and [Profiles](profiles.md) says how to write your own.",
    "An **instruction** param only changes what the model is told, and the model may not follow it. The gateway acts on an **enforced** one. Only a key that was granted a **restricted** param may set it. [Request defaults](profiles.md#defaults) apply only where the model accepts them.",
    ...sections.flat().filter(Boolean),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/built-in-profiles.md");
});
