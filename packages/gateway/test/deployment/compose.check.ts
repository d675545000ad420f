import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { expectToServe, run, SECRETS } from "./support.ts";

const PORTS = { redis: 6379, postgres: 5432 };
/** What the comments in the config tell a user to do for each option. */
const EDITS = {
  redis: (text) => text.replace("# store:", "store:"),
  postgres: (text) => text.replace(/^database:.*\n/m, "").replace("# database:", "database:"),
};

/** Has Compose check and resolve a copy of the files, with these options and this `.env`. */
function resolve(options, secrets = SECRETS) {
  const lines = Object.entries(secrets).map(([name, value]) => `${name}=${value}\n`);
  const cwd = tempDir({ ".env": lines.join("") });
  for (const path of ["compose.yaml", "config/zerolayer.yaml", ...options.map(fileOf)]) {
    cpSync(join(ROOT, "deploy/compose", path), join(cwd, path));
  }
  const files = ["compose.yaml", ...options.map(fileOf)].flatMap((file) => ["-f", file]);
  const env = { PATH: process.env.PATH, HOME: cwd };
  const args = [...files, "--profile", "cli", "config"];
  return parse(run("docker-compose", args, { cwd, env })).services;
}

const fileOf = (option) => `compose.${option}.yaml`;

test.each([[[]], [["redis"]], [["postgres"]], [["redis", "postgres"]]])(
  "Compose accepts the options %j, and the gateway serves their config",
  async (options) => {
    const { gateway, cli, ...servers } = resolve(options);
    expect(Object.keys(servers).sort()).toEqual(options.toSorted());
    expect(gateway).toMatchObject({ read_only: true, environment: SECRETS });
    const mount = gateway.volumes.find(({ target }) => target === "/etc/zerolayer");
    expect(mount.read_only).toBe(true);

    const file = join(mount.source, "zerolayer.yaml");
    const text = options.reduce((text, name) => EDITS[name](text), readFileSync(file, "utf8"));
    writeFileSync(file, text);
    const { store, database, drain_seconds } = parse(text);
    expect([Boolean(store), database.url.startsWith("postgres:")]).toEqual(
      ["redis", "postgres"].map((name) => options.includes(name)),
    );
    expect(gateway.stop_grace_period).toBe(`${drain_seconds + 15}s`);
    const hosts = options.map((name) => `${name}:${PORTS[name]}`);
    await expectToServe({ file, hosts, dataFolder: tempDir() });
  },
);

test.each(["redis", "postgres"])("%s does not start without a password", (option) => {
  expect(() => resolve([option], {})).toThrow(`Set ${option.toUpperCase()}_PASSWORD in .env`);
});
