import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import {
  goModule,
  noGo,
  noPython,
  ROOT,
  readWorkload,
  startCli,
  tempDir,
} from "@zerolayer/testing";
import { publint } from "publint";
import { globSync } from "tinyglobby";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { manifestOf, PYTHON, packGoModule, packTarballs, packWheel } from "../src/packing.ts";

const INSTALL_MS = 400_000;
const { version } = manifestOf("packages/cli");
const packed = mkdtempSync(join(tmpdir(), "zerolayer-"));
const packedFiles = (ending) =>
  readdirSync(packed)
    .filter((file) => file.endsWith(ending))
    .map((file) => join(packed, file));
afterAll(() => rmSync(packed, { recursive: true }));

/** A user's shell has neither this repository's tools nor what npm tells its scripts. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_PATH$)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((dir) => !dir.includes("node_modules"))
    .join(delimiter),
};

async function sh(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
}

/** An application with these installed, and what the CLI's jobs need. */
async function appWith(...specs) {
  const app = tempDir({
    "package.json": '{ "type": "module" }',
    "request.json": readWorkload("agent"),
    "src/app.py":
      'import anthropic\nanthropic.Anthropic().messages.create(model="claude-sonnet-5-5", max_tokens=9, system="Talk of tides.", messages=m)\n',
  });
  await sh(app, "npm", "install", "--prefer-offline", ...specs);
  return app;
}

async function expectWorkingCli(app) {
  const cli = join(app, "node_modules/.bin/zerolayer");
  expect(await sh(app, cli, "--version")).toBe(version);
  expect(
    JSON.parse(await sh(app, cli, "check", "--format", "json", "request.json")).results,
  ).toMatchObject([{ valid: true }]);
  expect(await sh(app, cli, "migrate", "--format", "json", "src")).toContain("Talk of tides.");

  await sh(app, cli, "init");
  const { url } = await startCli(["serve"], { cli, cwd: app });
  const headers = { "x-api-key": "dummy", "anthropic-version": "20241022" };
  const answer = await fetch(`${url}/v1/messages`, {
    method: "POST",
    headers,
    body: readWorkload("small"),
  });
  expect(await answer.json()).toMatchObject({ type: "message", content: expect.any(String) });
  const usage = JSON.parse(await sh(app, cli, "usage", "--format", "json"));
  expect(usage.rows).toMatchObject([{ requests: 1 }]);
}

/**
 * Each module of an installed package that its `exports` or the manual names, with the values that
 * the manual's examples import from it.
 */
function documentedImports(app) {
  const imports = new Map();
  const installed = readdirSync(join(app, "node_modules/@zerolayer"));
  const add = (specifier, names = []) =>
    imports.set(specifier, [...(imports.get(specifier) ?? []), ...names]);

  for (const name of installed) {
    const folder = join(app, "node_modules/@zerolayer", name);
    const { exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    for (const [path, target] of Object.entries(exports)) {
      const [before, after] = (target.default ?? target).slice(2).split("*");
      const stems =
        after === undefined
          ? [""]
          : globSync(`${before}**/*${after}`, { cwd: folder }).map((file) =>
              file.slice(before.length, file.length - after.length),
            );
      expect(stems, `${name} ${path}`).not.toEqual([]);
      for (const stem of stems) add(`@zerolayer/${name}${path.slice(1).replace("*", stem)}`);
    }
  }

  for (const page of globSync(["README.md", "docs/**/*.md"], { cwd: ROOT })) {
    const text = readFileSync(join(ROOT, page), "utf8");
    for (const [, specifier, name] of text.matchAll(/[`"](@zerolayer\/([a-z-]+)[a-z./-]*)[`"]/g))
      if (installed.includes(name) && !specifier.endsWith("...")) add(specifier);
    for (const [, list, from] of text.matchAll(/^import \{([^}]+)\} from "(@zerolayer\/.+)"/gm))
      add(from, list.match(/(?<=(^|,)\s*)\w+(?=\s*(,|$| as ))/g) ?? []);
  }
  // It registers hooks as it loads, so it runs only inside Vitest, where the mock's tests load it.
  imports.delete("@zerolayer/mock/vitest");
  return [...imports];
}

async function expectWorkingImports(app) {
  const imports = documentedImports(app);
  expect(imports).toContainEqual(["@zerolayer/mock", expect.arrayContaining(["createMock"])]);
  writeFileSync(
    join(app, "imports.js"),
    `import { createRequire } from "node:module";
    import { statSync } from "node:fs";
    const require = createRequire(import.meta.url);
    statSync(require.resolve("@zerolayer/mock/vitest"));
    for (const [specifier, names] of ${JSON.stringify(imports)}) {
      const module = specifier.endsWith(".json") ? require(specifier) : await import(specifier);
      for (const name of names) if (!(name in module)) console.log(specifier, "lacks", name);
    }`,
  );
  expect(await sh(app, process.execPath, "imports.js")).toBe("");
}

test("every package has one version", () => {
  for (const name of readdirSync(join(ROOT, "packages")))
    expect(manifestOf(`packages/${name}`).version, name).toBe(version);
  expect(readFileSync(join(ROOT, "packages/sdk-python/pyproject.toml"), "utf8")).toContain(
    `version = "${version}"`,
  );
  expect(manifestOf(".").version).toBe(version);
});

describe("the tarballs", () => {
  beforeAll(() => packTarballs(packed));

  test("are clean by publint", async () => {
    expect(packedFiles(".tgz").length).toBeGreaterThan(5);
    for (const file of packedFiles(".tgz")) {
      const { messages } = await publint({
        pack: { tarball: new Uint8Array(readFileSync(file)).buffer },
        level: "warning",
      });
      expect(messages, file).toEqual([]);
    }
  });

  test("install, and the CLI and the libraries work", { timeout: INSTALL_MS }, async () => {
    const app = await appWith(...packedFiles(".tgz"));
    await expectWorkingCli(app);
    await expectWorkingImports(app);
    writeFileSync(
      join(app, "main.js"),
      `import { createClient } from "@zerolayer/client";
      import { createGateway } from "@zerolayer/gateway";
      import { createMock } from "@zerolayer/mock";
      import { check } from "@zerolayer/validate";
      const request = ${readWorkload("small")};
      const mock = await createMock({ reply: "High water." });
      const gateway = await createGateway({ upstream: mock.url });
      const client = createClient({ baseURL: gateway.url, apiKey: "dummy" });
      const message = await client.messages.stream({ ...request, context_profile: "default" }).finalMessage();
      console.log(check(request).valid, message.content[0].text);
      await gateway.close();
      await mock.close();`,
    );
    expect(await sh(app, process.execPath, "main.js")).toBe("true High water.");
  });
});

test.runIf(process.env.ZEROLAYER_TEST_GIT_INSTALL === "true")(
  "the CLI installs from a git URL (only for a release: it builds the last commit again)",
  { timeout: INSTALL_MS },
  async () => {
    await expectWorkingCli(await appWith(`git+${pathToFileURL(ROOT)}`));
  },
);

test.skipIf(noPython)(
  "the wheel installs and calls the mock (needs Python)",
  { timeout: INSTALL_MS },
  async () => {
    packWheel(packed);
    const { url } = await startCli(["mock", "--reply", "High water."]);
    const app = tempDir({
      "main.py": `from zerolayer import Client
client = Client(base_url="${url}", api_key="dummy")
print(client.messages.create(**${readWorkload("small")}).content[0].text)`,
    });
    await sh(app, PYTHON, "-m", "venv", "venv");
    await sh(app, "venv/bin/pip", "install", "--no-compile", ...packedFiles(".whl"));
    expect(await sh(app, "venv/bin/python", "main.py")).toBe("High water.");
  },
);

test.skipIf(noGo())(
  "the Go module builds and calls the mock (needs Go)",
  { timeout: INSTALL_MS },
  async () => {
    packGoModule(packed);
    const { url } = await startCli(["mock", "--reply", "High water."]);
    const app = tempDir({
      "go.mod": goModule(`./zerolayer-go-${version}`),
      "main.go": `package main
import ("context"; "fmt"; "zerolayer")
func main() {
  client, _ := zerolayer.NewClient("${url}", zerolayer.WithAPIKey("dummy"))
  turns := []zerolayer.MessageParam{zerolayer.UserText("Tide?")}
  message, err := client.Messages.Create(context.Background(), zerolayer.MessageCreateParams{Model: "claude-sonnet-5-5", MaxTokens: 99, Messages: turns})
  if err != nil { panic(err) }
  fmt.Println(message.Text())
}`,
    });
    await sh(app, "tar", "-xzf", ...packedFiles(".tar.gz"));
    await sh(app, "go", "mod", "tidy");
    expect(await sh(app, "go", "run", ".")).toBe("High water.");
  },
);
