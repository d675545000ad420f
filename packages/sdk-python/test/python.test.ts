import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, ROOT, runCli, startCli, tempDir } from "@zerolayer/testing";
import { noPython, PYTHON_SDK, PYTHON_TIMEOUT, python, runPython } from "@zerolayer/testing/python";
import { beforeAll, describe, expect, test } from "vitest";

const env = { ZEROLAYER_COMMAND: `"${process.execPath}" "${CLI}"` };
const CONFIG = join(PYTHON_SDK, "pyproject.toml");
const MYPY = ["-m", "mypy", "--strict", `--cache-dir=${join(PYTHON_SDK, ".mypy_cache")}`];

async function passes(args, options = {}) {
  const { status, output } = await runPython(args, { cwd: PYTHON_SDK, env, ...options });
  expect(status, output).toBe(0);
  return output;
}

describe.skipIf(noPython)("the Python SDK (needs Python 3.10+)", { timeout: 180_000 }, () => {
  beforeAll(python, PYTHON_TIMEOUT);

  test.each(["check", "format --check"])("ruff %s", async (command) => {
    const elsewhere = [
      "examples/files",
      "examples/typed",
      "tools/conformance",
      "tools/bench",
      "tools/release/wheel",
    ].map((dir) => join(ROOT, dir));
    await passes(["-m", "ruff", ...command.split(" "), "--config", CONFIG, ".", ...elsewhere]);
  });

  test("mypy strict", () => passes([...MYPY, "src"]));

  test("pytest", () => passes(["-m", "pytest", "-q"]));

  test("the wheel has the types, and imports by itself without protobuf", async () => {
    const cwd = tempDir();
    await passes(["-m", "hatchling", "build", "--target", "wheel", "--directory", cwd]);
    const code = `import sys, importlib.resources
sys.path.insert(0, sys.argv[1])
sys.modules["google.protobuf"] = None
import zerolayer.params, zerolayer.testing
assert ".whl" in zerolayer.__file__
assert importlib.resources.files("zerolayer").joinpath("py.typed").is_file()
try: import zerolayer.envelope
except ImportError as error: print(error)`;
    const output = await passes(["-c", code, join(cwd, readdirSync(cwd)[0])], { cwd });
    expect(output).toContain("zerolayer[envelope]");
  });

  test("the manual's examples pass mypy, and run", async () => {
    const page = readFileSync(join(ROOT, "docs/guides/sdk-python.md"), "utf8");
    const blocks = [...page.matchAll(/^```python\n(.*?)^```/gms)].map(([, code]) => code);
    const { url } = await startCli(["serve"]);
    const cwd = tempDir({
      "profiles.py": (await runCli(["profiles", "types", "--lang", "python"])).stdout,
      "test_manual.py": blocks.join("\n").replaceAll("http://127.0.0.1:4000", url),
    });
    await passes([...MYPY, "test_manual.py"], { cwd });
    expect(await passes(["-m", "pytest", "-q"], { cwd })).toContain("1 passed");
  });

  test("mypy takes only right requests, profile names and params", async () => {
    const ask = (fields) => `client.messages.create(model="m", max_tokens=1, ${fields})`;
    const right = [
      `profile("help", tone="dry", depth=2, ratio=0.5)`,
      `profile("help@2,debug-verbose", tone='say "hi"')`,
      `profile("help@1", retired=True)`,
      ask(`messages=[], **profile("bare")`),
      `client.messages.create(model="m", messages=[], **profile("bare"))`,
      ask(`messages=[answer, {"role": "assistant", "content": answer.content}]`),
    ];
    const wrong = [
      `profile("halp")`,
      `profile("help")`,
      `profile("help", tone="loud")`,
      `profile("help", tone="dry", dept=2)`,
      `profile("bare", tone="dry")`,
      `profile("help@1", bool=3)`,
      ask(`messages=[{"role": "user"}]`),
      ask(`messages=[], stream=True`),
      ask(`messages=[], stop_sequences="end"`),
      "answer.content[0].text",
      "answer.usage.input_tokenz",
    ];
    const file = (name, version, params) =>
      `---\n${JSON.stringify({ name, version, description: 'Ends in """ a \\ "quote"', params })}\n---\nHello.\n`;
    const properties = {
      tone: { enum: ["dry", 'say "hi"'], description: "type: two\nlines" },
      depth: { type: "integer" },
      ratio: { enum: [0.5, 1] },
      class: { type: "boolean" },
    };
    const head = [
      "from profiles import profile",
      "from zerolayer import Client, types",
      "client: Client; answer: types.Message",
    ];
    const dir = tempDir({
      "help-1.md": file("help", 1, {
        properties: { bool: { enum: [1, 2] }, retired: { type: "boolean" } },
      }),
      "help-2.md": file("help", 2, { properties, required: ["tone"] }),
      "bare.md": file("bare", 1),
    });
    const types = await runCli(["profiles", "types", "--lang", "python", "--dir", dir]);
    expect(types.status, types.stderr).toBe(0);
    const cwd = tempDir({
      "profiles.py": types.stdout,
      "app.py": [...head, ...right, ...wrong].join("\n"),
    });

    const { output } = await runPython([...MYPY, "app.py"], { cwd });
    const first = head.length + right.length + 1;
    expect([...new Set(output.match(/^\S+:\d+(?=: error)/gm))], output).toEqual(
      wrong.map((_, index) => `app.py:${first + index}`),
    );
  });
});
