import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { hasChromium, launchChromium, ROOT, tempDir } from "@zerolayer/testing";

const MODULES = join(ROOT, "tools/runtimes/engines/node_modules");

async function run(program, args, files) {
  const cwd = tempDir(files);
  const env = { HOME: cwd, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  return JSON.parse((await promisify(execFile)(program, args, { cwd, env })).stdout);
}

const printing = (url) => `console.log(JSON.stringify(await smoke(${JSON.stringify(url)})))`;

/** Install scripts are off, so a program is found in its platform's own package. */
function programOf(scope, path) {
  const folder = join(MODULES, ".pnpm/node_modules", scope);
  return join(folder, existsSync(folder) ? readdirSync(folder).sort()[0] : "absent", path);
}

function script(name, program, flags = []) {
  const start = (bundle, url) =>
    run(program, [...flags, "main.mjs"], {
      "smoke.mjs": bundle,
      "main.mjs": `import { smoke } from "./smoke.mjs"; ${printing(url)}`,
    });
  return { name, present: existsSync(program), start };
}

const WORKERD_CONFIG = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (services = [
  (name = "main", worker = (compatibilityDate = "2025-01-01", globalOutbound = "loopback", modules = [
    (name = "main.mjs", esModule = embed "main.mjs"),
    (name = "smoke.mjs", esModule = embed "smoke.mjs"),
  ])),
  (name = "loopback", network = (allow = ["local"])),
]);`;

const workerd = programOf("@cloudflare", "bin/workerd");

function inWorkerd(bundle, url) {
  return run(workerd, ["test", "config.capnp"], {
    "config.capnp": WORKERD_CONFIG,
    "smoke.mjs": bundle,
    "main.mjs": `import { smoke } from "./smoke.mjs"; export default { async test() { ${printing(url)} } }`,
  });
}

/** The server has the bundle too, so that the page and the API share an origin. */
async function inChromium(_, url) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`${url}/smoke.mjs`);
    return await page.evaluate(`import("/smoke.mjs").then(({ smoke }) => smoke(location.origin))`);
  } finally {
    await browser.close();
  }
}

const platform = `${process.platform}-${process.arch}`;

export const engines = [
  ...[20, 22, 24].map((major) =>
    script(`Node ${major}`, join(MODULES, `node${major}-${platform}/bin/node`)),
  ),
  script("Bun", programOf("@oven", "bin/bun")),
  script("Deno", programOf("@deno", "deno"), ["run", "--allow-net=127.0.0.1"]),
  { name: "workerd", present: existsSync(workerd), start: inWorkerd },
  { name: "Chromium", present: hasChromium, start: inChromium },
];
